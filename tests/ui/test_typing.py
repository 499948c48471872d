"""Typed moves that are not surely one move, or not surely for the game."""

import pytest

from bot.features.lessons.rules import LESSONS
from bot.model.clock import DAY
from tests.support import simulator
from tests.support.tactics import key_move, todays_puzzle

LONE = "b2CH/e7CL gold"


@pytest.mark.parametrize(
    "text", ["b2 up silde right", "b2 g3 gg", "b2 up slide rigth", "ok so b2 pu slide right lol 😀"]
)
async def test_a_slip_is_offered_and_never_played_unasked(world, text):
    table = await world.table(start=LONE)
    question = await table.move(text)
    assert (question.private, table.game.move_count) == (True, 0)
    assert "Did you mean **b2 up slide right**, to g3?" in question.text
    await world.ada.press(question, "Play b2 up slide right")
    assert str((await table.refresh()).position) == "g3LC/e7CL blue"


async def test_a_block_alone_is_asked_which_way(world):
    question = await (await world.table(start=LONE)).move("b2")
    assert question.text.startswith("Which way does **b2** tip?")


@pytest.mark.parametrize(
    ("locale", "text", "lands"),
    [
        ("fr", "b2 up d", None),
        ("fr", "b2 d b4", None),
        ("fr", "b2 h d", "g3"),
        ("de", "b2 u d", "b1"),
    ],
)
async def test_a_bare_d_is_asked_about_for_someone_who_speaks_french(world, locale, text, lands):
    simulator.speak(world.env, world.ada.id, locale)
    table = await world.table(start=LONE)
    answer = await table.move(text)
    assert (answer.private, bool(answer.controls)) == (not lands, True)
    assert str(table.game.position)[:2] == (lands or "b2")


async def test_a_typed_move_answers_the_lesson_in_hand_even_after_a_restart(world):
    await world.ada.deblockle("learn")
    await world.restart()
    assert "no block on a1" in (await world.ada.move("a1 up")).text
    assert "Not that one" in (await world.ada.move("d4 up slide left")).text
    assert [each["name"] for each in await world.ada.suggestions("d4 l")] == ["d4 left stop"]
    passed = await world.ada.move("d4 left")
    await world.ada.press(passed, "Next lesson")
    assert "✅" in (await world.ada.move("c4 down cross right")).text
    await world.wait(120)
    assert "no game running" in (await world.ada.move("c4 down cross right")).text


async def test_a_typed_move_answers_the_puzzle_and_leaves_the_game_alone(world):
    table = await world.table(start="a1CH/g7CL gold")
    await world.ada.deblockle("puzzle")
    assert "works" in (await world.ada.move(str(key_move(todays_puzzle(world))))).text
    assert (await table.refresh()).move_count == 0
    assert not (await table.move()).private, "in its own thread, a move is for the game"
    await world.wait(2 * DAY)
    assert "not your turn" in (await world.ada.move("a1 up")).text


@pytest.mark.parametrize("choice", [0, 1])
async def test_a_move_that_could_be_for_either_is_asked_about(world, choice):
    table = await world.table(start=str(LESSONS[0].position))
    await world.ada.deblockle("learn")
    question = await world.ada.move("d4 left")
    assert question.labels == ["Lesson 1: d4 left stop", "Game 1: d4 left stop"]
    assert (await table.refresh()).move_count == 0
    await world.ada.press(question, question.labels[choice])
    assert ((await table.refresh()).move_count, "✅" in question.text) == (choice, not choice)


async def test_a_wrong_answer_is_not_played_in_the_game_and_a_move_there_ends_the_asking(world):
    table = await world.table(start=LONE)
    await world.ada.deblockle("learn")
    question = await world.ada.move("b2 left")
    assert question.labels == ["Lesson 1", "Game 1: b2 left stop"]
    await world.ada.press(question, question.labels[1])
    await table.refresh()
    await table.move()
    await world.ada.move(str(table.game.position.legal_moves()[0]))
    assert (await table.refresh()).move_count == 3


async def test_a_finished_lesson_takes_only_its_own_move_again(world):
    table = await world.table(start=LONE)
    await world.ada.deblockle("learn")
    assert (await world.ada.move("a1 up")).text.startswith("**Lesson 1:** There is no block")
    for _ in range(2):
        assert "✅" in (await world.ada.move("d4 left")).text
    await world.ada.move("b2 left")
    assert (await table.refresh()).move_count == 1


@pytest.mark.parametrize(
    ("text", "offered"),
    [("b2 left → a2", True), ("b2 haut tout droit", False), ("not b2 up right", False)],
)
async def test_only_what_may_have_been_meant_is_offered(world, text, offered):
    answer = await (await world.table(start=LONE)).move(text)
    assert (answer.private, "Did you mean" in answer.text) == (True, offered)


@pytest.mark.parametrize(
    ("text", "buttons", "presses"),
    [
        ("b2 up silde", ["a3", "b1", "b7", "g3", "Back"], ["g3"]),
        ("b22", ["b2 ←", "b2 ↓", "b2 ↑"], ["b2 ↑", "g3"]),
    ],
)
async def test_a_slip_that_fits_several_moves_gets_their_buttons(world, text, buttons, presses):
    table = await world.table(start=LONE)
    question = await table.move(text)
    assert (text.split()[-1] in question.text, table.game.move_count) == (True, 0)
    assert sorted(question.tips + question.labels) == sorted(buttons)
    for label in presses:
        await world.ada.press(question, label)
    assert str((await table.refresh()).position) == "g3LC/e7CL blue"
