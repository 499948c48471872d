"""Which board a typed move is for, when a member has both a game and an exercise.

A lesson, a puzzle or a retry prompts one member in one channel. Only time, another exercise in
that channel, or choosing the game when asked ends the prompt.
"""

import re

import pytest

from bot.features.puzzles.rules import Puzzle
from bot.model.clock import DAY, MINUTE
from tests.support.event import command
from tests.support.outside import Outside
from tests.support.tactics import key_move, todays_puzzle

LONE = "b2CH/e7CL gold"
QUESTION = "Which is it for?"


class Lesson:
    """Each exercise has the member's `block` and the `answer`."""

    name, block, answer = "Lesson 1", "d4CH", "d4 left"

    async def prepare(self, world):
        pass

    async def open(self, person, at=None):
        return await person.deblockle("learn", at)


class DailyPuzzle:
    name, block, answer = "Puzzle", "e3CT", "e3 down"

    async def prepare(self, world):
        assert str(key_move(todays_puzzle(world))).startswith(self.answer)

    async def open(self, person, at=None):
        return await person.deblockle("puzzle", at)


class Retry:
    name, block, answer = "Retry", "d5XT", "d5 up"

    async def prepare(self, world):
        table = await world.table(start="d5XT/d3CS gold")
        await table.move("d5 right slide left")
        await table.move("d3 down star")

    async def open(self, person, at=None):
        history = await person.deblockle("history", at)
        viewer = await person.press(history, history.labels[0])
        return await person.press(viewer, "Retry my mistakes")


@pytest.fixture(params=[Lesson, DailyPuzzle, Retry])
async def exercise(request, world):
    exercise = request.param()
    await exercise.prepare(world)
    return exercise


async def game_beside(world, exercise):
    """Ada is to move, and both the exercise's answer and `b2 left` are legal."""
    return await world.table(start=f"b2CH,{exercise.block}/a7CL,g7CL gold", clock="7 days")


async def moves_made(world):
    [(count,)] = await world.query("SELECT COUNT(*) FROM moves")
    return count


async def assert_asked(world, exercise, at=None):
    """Neither the right answer nor a wrong one is played in the game."""
    before = await moves_made(world)
    for text in (exercise.answer, "b2 left"):
        question = await world.ada.move(text, at)
        assert await moves_made(world) == before, f"{text} was played in the game"
        assert (question.private, QUESTION in question.text) == (True, True), question
        assert question.labels[0].startswith(exercise.name)


async def assert_played(world, person, text, at=None):
    before, answer = await moves_made(world), await person.move(text, at)
    assert await moves_made(world) == before + 1, answer


async def joining_a_tournament(world, table):
    card = await command(world.cy, "create", name="Cup", format="swiss")
    assert "You are in" in (await world.ada.press(card, "Join")).text


async def offering_a_draw(world, table):
    await world.ada.deblockle("draw")


async def declining_a_draw(world, table):
    await world.ada.press(await world.bob.deblockle("draw", table.channel), "Decline")


async def asking_for_the_board(world, table):
    await world.ada.deblockle("board")


async def a_game_starting_elsewhere(world, table):
    other = world.server.create_text_channel("other")
    await world.table(world.ada, world.cy, at=other)


async def a_puzzle_elsewhere(world, table):
    await world.ada.deblockle("puzzle", world.server.create_text_channel("other"))


async def a_lesson_elsewhere(world, table):
    await world.ada.deblockle("learn", world.server.create_text_channel("other"))


async def someone_elses_puzzle(world, table):
    await world.bob.deblockle("puzzle")


async def a_restart(world, table):
    await world.restart()


UNRELATED = [
    joining_a_tournament,
    offering_a_draw,
    declining_a_draw,
    asking_for_the_board,
    a_game_starting_elsewhere,
    a_puzzle_elsewhere,
    a_lesson_elsewhere,
    someone_elses_puzzle,
    a_restart,
]


@pytest.mark.parametrize("happen", UNRELATED)
async def test_nothing_unrelated_ends_a_prompt(world, exercise, happen):
    table = await game_beside(world, exercise)
    await exercise.open(world.ada)
    await assert_asked(world, exercise)
    await happen(world, table)
    await assert_asked(world, exercise)


@pytest.mark.parametrize("happen", UNRELATED)
async def test_nor_in_the_games_own_channel(world, happen):
    await world.admin().manage("threads", enabled=False)
    table = await game_beside(world, Lesson)
    await Lesson().open(world.ada)
    await assert_asked(world, Lesson)
    await happen(world, table)
    await assert_asked(world, Lesson)


@pytest.mark.parametrize("threads", [True, False], ids=["in a thread", "in place"])
async def test_a_prompt_outlasts_the_start_of_a_game(world, exercise, threads):
    await world.admin().manage("threads", enabled=threads)
    await exercise.open(world.ada)
    await game_beside(world, exercise)
    await assert_asked(world, exercise)


@pytest.mark.parametrize("threads", [True, False], ids=["in a thread", "in place"])
async def test_a_prompt_outlasts_a_move_tapped_under_the_games_board(world, threads):
    await world.admin().manage("threads", enabled=threads)
    table = await world.table(start="b2CH,d4CH,g1CH/a7CL gold")
    await Lesson().open(world.ada)
    await world.ada.tap(table.board, table.game.position.parse_move("g1 left"))
    await assert_played(world, world.bob, "a7 down slide down", table.channel)
    await assert_asked(world, Lesson)


async def test_a_prompt_is_for_one_member_in_one_channel(world, exercise):
    table = await game_beside(world, exercise)
    await exercise.open(world.ada)
    await assert_played(world, world.ada, "b2 left", table.channel)
    await assert_played(world, world.bob, "g7 down slide down")
    assert QUESTION in (await world.ada.move(exercise.answer)).text


async def test_each_chat_outside_a_server_has_its_own_prompt(world):
    chats = [Outside(world, "dm", world.ada, other).people for other in (world.bob, world.cy)]
    (here, bob), (there, _) = chats
    await bob.press(await here.challenge(bob, start="d4CH/a7CL gold"), "Accept")
    await here.deblockle("learn")
    await there.deblockle("puzzle")
    assert QUESTION in (await here.move(Lesson.answer)).text
    assert "works" in (await there.move(DailyPuzzle.answer)).text
    assert await moves_made(world) == 0


async def test_time_ends_a_prompt(world, exercise):
    await game_beside(world, exercise)
    await exercise.open(world.ada)
    await world.wait(DAY - MINUTE)
    await assert_asked(world, exercise)
    await world.wait(DAY + 2 * MINUTE)
    await assert_played(world, world.ada, "b2 left")


async def test_the_answer_to_a_puzzle_that_has_closed_is_not_played_in_the_game(world):
    await world.wait(DAY - int(world.env.now().timestamp()) % DAY - 2 * MINUTE)
    await world.table(start=LONE, clock="7 days")
    await world.ada.press(await world.ada.deblockle("puzzle"), "Yesterday's puzzle")
    await world.wait(3 * MINUTE)
    question = await world.ada.move("b2 left")
    assert "has closed" in question.text
    assert await moves_made(world) == 0
    await world.ada.press(question, *question.labels)
    assert await moves_made(world) == 1


@pytest.mark.parametrize(("first", "second"), [(Lesson, DailyPuzzle), (DailyPuzzle, Lesson)])
async def test_another_exercise_in_the_channel_takes_the_prompt(world, first, second):
    await first().open(world.ada)
    await second().open(world.ada)
    assert (await world.ada.move(first.answer)).text.startswith(f"**{second.name}:**")
    assert "✅" in (await world.ada.move(second.answer)).text


async def test_choosing_the_game_ends_the_prompt_of_that_channel_alone(world, exercise):
    table = await game_beside(world, exercise)
    await Lesson().open(world.ada, other := world.server.create_text_channel("other"))
    await exercise.open(world.ada)
    question = await world.ada.move("b2 left")
    await world.ada.press(question, question.labels[1])
    assert (await table.refresh()).move_count == 1
    await table.move("g7 down slide down")
    await assert_played(world, world.ada, exercise.answer)
    assert "✅" in (await world.ada.move(Lesson.answer, other)).text


async def test_choosing_the_exercise_keeps_the_prompt(world, exercise):
    await game_beside(world, exercise)
    await exercise.open(world.ada)
    question = await world.ada.move("b2 left")
    await world.ada.press(question, exercise.name)
    await assert_asked(world, exercise)


REFUSED = pytest.mark.parametrize(
    ("turn", "text", "why"),
    [
        ("gold", "b2 up x", "shows the Slider"),
        ("gold", "B2 g7", "g7"),
        ("blue", "b2 left", "not your turn"),
        ("blue", "b2 up x", "not your turn"),
    ],
)


@REFUSED
async def test_a_text_that_names_the_games_block_gets_the_games_refusal(
    world, exercise, turn, text, why
):
    await world.table(start=f"b2CH/e7CL {turn}")
    usual = await world.ada.move(text)
    assert why in usual.text
    await exercise.open(world.ada)
    assert (await world.ada.move(text)).text == usual.text
    assert "✅" in (await world.ada.move(exercise.answer)).text, "the prompt is still open"


@pytest.mark.parametrize("turn", ["gold", "blue"])
async def test_a_text_that_names_a_block_on_both_boards_gets_the_exercises_refusal(
    world, exercise, turn
):
    await world.table(start=f"b2CH,{exercise.block}/a7CL,g7CL {turn}")
    await exercise.open(world.ada)
    refusal = await world.ada.move(f"{exercise.block[:2]} left star")
    assert refusal.text.startswith(f"**{exercise.name}:**")


async def solve(person):
    """Returns the position before the winning move, and that move."""
    puzzle, screen = todays_puzzle(person.world), await person.deblockle("puzzle")
    while True:
        await person.tap(screen, move := key_move(puzzle))
        if "Solved!" in screen.text:
            return puzzle.position, move
        position = puzzle.position.play(move)
        if reply := re.search(r"answers \*\*(.+?)\*\*", screen.text):
            position = position.play(position.parse_move(reply[1]))
        puzzle = Puzzle(position, puzzle.moves - 1)


async def test_after_a_solved_puzzle_a_move_goes_to_the_game_at_once(world):
    await world.table(start=LONE)
    await solve(world.ada)
    await assert_played(world, world.ada, "b2 left")


@REFUSED
async def test_after_a_solved_puzzle_a_refusal_is_the_games(world, turn, text, why):
    await world.table(start=f"b2CH/e7CL {turn}")
    usual = await world.ada.move(text)
    await solve(world.ada)
    assert (await world.ada.move(text)).text == usual.text


@pytest.mark.parametrize("happen", [None, asking_for_the_board, a_restart])
async def test_the_winning_move_sent_again_is_not_played_in_the_game_for_a_minute(world, happen):
    table = await world.table(world.bob, world.ada, start="b2CH/e7CL blue")
    position, move = await solve(world.ada)
    last_block = re.search(r"/(\w+) blue", str(position))[1]
    await table.set_position(f"a7CL/{last_block},g7CL blue")
    if happen:
        await happen(world, table)
    for text in (str(move), move.compact):
        assert (await world.ada.move(text)).private
        assert await moves_made(world) == 0
    await world.wait(MINUTE + 1)
    await assert_played(world, world.ada, str(move))
