"""The analysis board, its editor, its routes and its lines."""

import re

import pytest

from bot.engine import Position
from bot.features.study import rules
from bot.model.clock import DAY
from tests.support import simulator
from tests.support.tactics import todays_puzzle
from tests.support.world import Table

LONE = "b2CH/e7CL gold"
MOST_TIPS = "b2SC,b5SC,f2SC,f5SC/a7CL,c7CL,e7CL,g7CL gold"
TOOLS = ["Undo", "Best move", "Route", "Play from here", "Share", "Edit"]


def shown(screen):
    return Position.parse(re.search("Position: `(.+)`", screen.text)[1])


async def move_on(person, screen, index=0):
    move = shown(screen).legal_moves()[index]
    await person.tap(screen, move)
    return move


async def test_one_member_moves_both_sides_in_one_private_message(world):
    screen = await world.ada.deblockle("analyse", position=LONE)
    assert (screen.private, screen.labels) == (True, TOOLS)
    first = await move_on(world.ada, screen)
    await world.restart()
    await move_on(world.ada, screen)
    assert "🟦 Blue plays" in screen.text
    await world.ada.press(screen, "Undo")
    assert shown(screen) == Position.parse(LONE).play(first)
    assert (len(world.private_messages()), world.messages()) == (1, [])
    assert await world.query("SELECT * FROM games") == []
    assert shown(await world.ada.deblockle("analyse")) == shown(screen)
    assert len(shown(await world.bob.deblockle("analyse")).gold) == 4


async def test_a_button_pressed_twice_acts_once_and_only_for_its_owner(world):
    screen = await world.ada.deblockle("analyse", position=LONE)
    await move_on(world.ada, screen)
    after_one = shown(screen)
    await move_on(world.ada, screen)
    undo = screen.id_of("Undo")
    for _ in range(2):
        await world.ada.forge(screen, undo)
    assert shown(screen) == after_one
    assert "no longer have" in (await world.bob.forge(await world.bob.deblockle("help"), undo)).text


async def test_the_fullest_board_has_every_button(world):
    table = await world.against_computer(start=MOST_TIPS)
    screen = await world.ada.press(table.board, "Try moves")
    for _ in range(2):
        await move_on(world.ada, screen)
    assert set(screen.labels) == {*TOOLS, "Play my first move"} - {"Play from here"}


async def test_a_board_is_erased_by_forget_me_and_after_a_month_unused(world):
    ada, bob, cy = [await each.deblockle("analyse") for each in world.members]
    await world.cy.press(await world.cy.deblockle("forget-me"), "Erase me")
    assert "no longer have" in (await world.cy.press(cy, "Edit")).text
    await world.wait(20 * DAY)
    await world.ada.press(ada, "Route")
    await world.wait(11 * DAY)
    assert await world.query("SELECT user_id FROM study_boards") == [(world.ada.id,)]
    assert "no longer have" in (await world.bob.press(bob, "Route")).text


async def test_a_members_boards_and_their_steps_are_bounded(world, monkeypatch):
    monkeypatch.setattr("bot.features.study.queries.MOST_BOARDS", 3)
    monkeypatch.setattr("bot.features.study.actions.boards.MOST_STEPS", 2)
    for _ in range(5):
        screen = await world.ada.deblockle("analyse", position=LONE)
    assert len(await world.query("SELECT id FROM study_boards")) == 3
    await move_on(world.ada, screen)
    assert "at most" in (await world.ada.tap(screen, shown(screen).legal_moves()[0])).text


async def test_the_best_move_has_a_line_to_the_win_and_can_be_tried(world):
    screen = await world.ada.deblockle("analyse", position="c5TC/a7CH gold")
    await world.ada.press(screen, "Best move")
    assert ("within 2" in screen.text, "Gold's chances: 100%" in screen.text) == (True, True)
    await world.ada.press(screen, "Show the line")
    seen = [screen.text]
    for label in ("▶", "▶", "◀"):
        await world.ada.press(screen, label)
        seen.append(screen.text)
    assert [text[-19:-13] for text in seen] == ["1 of 3", "2 of 3", "3 of 3", "2 of 3"]
    assert "Gold has won" in seen[2]
    for label in ("Back", "Best move", "Try it"):
        await world.ada.press(screen, label)
    assert shown(screen).gold[0].square == Position.parse("d5CH/a7CH gold").gold[0].square
    assert len(world.private_messages()) == 1


async def test_a_route_is_given_for_any_block(world):
    screen = await world.ada.deblockle("analyse", position="a1CH,b3HS/a2CH,b1CH gold")
    await world.ada.press(screen, "Route")
    assert "a1 has no way to score" in screen.text
    await world.ada.press(screen, "🟨 b3")
    assert screen.text.splitlines() == [
        "🟨 **b3 scores in 3**, if the other blocks stand still:",
        "1. Tip right for the Cross, and hop to c4.",
        "2. Tip right for the Slider, and slide to d7.",
        "3. Tip down for the Star, and score on d6.",
    ]
    await world.ada.press(screen, "🟦 a2")
    assert screen.text.endswith("score on d2.")


async def test_a_board_can_be_shared_and_played_from(world):
    screen = await world.ada.deblockle("analyse", position="b2CH/e7CL blue")
    await world.ada.press(screen, "Share")
    [shared] = world.messages()
    assert ("`b2CH/e7CL blue`" in shared.text, bool(shared.file)) == (True, True)
    await world.ada.press(screen, "Play from here")
    game = (await Table.of(world, world.ada, world.ada, None)).game
    assert (str(game.position), game.mover.id) == ("b2CH/e7CL blue", world.ada.id)


async def test_a_double_press_on_play_from_here_begins_one_game(world):
    screen = await world.ada.deblockle("analyse", position="b2CH/e7CL blue")
    await world.ada.press(screen, "Play from here")
    second = await world.ada.press(screen, "Play from here")
    assert "just begun [game 1]" in second.text
    assert len(await world.query("SELECT id FROM games")) == 1
    await world.wait(60)
    await world.ada.press(screen, "Play from here")
    assert len(await world.query("SELECT id FROM games")) == 2


async def test_try_moves_plays_the_first_move_only_when_asked(world):
    table = await world.table()
    mover, start = table.mover, table.game.position
    screen = await mover.press(table.board, "Try moves")
    first = await move_on(mover, screen)
    await move_on(mover, screen)
    assert (await table.refresh()).move_count == 0
    await mover.press(screen, "Play my first move")
    assert (await table.refresh()).position == start.play(first)


async def test_once_the_game_has_moved_on_no_press_is_a_real_move(world):
    table = await world.table()
    mover = table.mover
    screen = await mover.press(table.board, "Try moves")
    await move_on(mover, screen)
    await table.move(str(table.game.position.legal_moves()[-1]))
    await table.move()
    await mover.press(screen, "Play my first move")
    assert ("has moved on" in screen.text, "Play my first move" in screen.labels) == (True, False)
    await mover.press(screen, "Catch up")
    assert (shown(screen), table.game.move_count) == ((await table.refresh()).position, 2)


async def test_a_reply_that_was_prepared_in_the_opponents_turn_can_be_played(world):
    table = await world.table()
    waiter = table.waiter
    screen = await waiter.press(table.board, "Try moves")
    expected = await move_on(waiter, screen)
    assert "Play my first move" not in screen.labels
    await table.move(str(expected))
    await move_on(waiter, screen)
    await waiter.press(screen, "Play my first move")
    assert (await table.refresh()).move_count == 2


@pytest.mark.parametrize("rated", [True, False])
async def test_against_a_person_the_engine_is_off_however_the_position_is_reached(world, rated):
    table = await world.table(rated=rated)
    position = table.game.position
    tried, watched = [await each.press(table.board, "Try moves") for each in (world.ada, world.cy)]
    typed = await world.ada.deblockle("analyse", position=str(position))
    for person, screen in ((world.ada, tried), (world.cy, watched), (world.ada, typed)):
        for _ in range(4):
            await move_on(person, screen, -1)
        await person.press(screen, "Edit")
        for _ in range(3):
            await person.press(screen, next(each for each in screen.labels if "✕" in each))
        await person.press(screen, "Done")
        numbers = screen.id_of("Edit").removeprefix("edit")
        for control in ("best{}", "play{}", f"route{{}}:{shown(screen).gold[0].square}"):
            refusal = await person.forge(screen, "analysis_" + control.format(numbers))
            assert re.search("are off|too near", refusal.text)
    assert not {"Route", "Share"} & {*tried.labels, *watched.labels}
    for person, screen in ((world.ada, tried), (world.cy, watched)):
        copied = await person.deblockle("analyse", position=str(shown(screen)))
        assert "too near" in (await person.press(copied, "Best move")).text

    alone = await world.ada.deblockle("analyse", position=f"{position.gold[0]}/a4CH gold")
    await world.ada.press(alone, "Route")
    assert "won't draw its route" in alone.text
    await table.resign(world.bob)
    await world.ada.press(tried, "Undo")
    await world.ada.press(tried, "Best move")
    assert "Try **" in tried.text


async def test_the_engine_is_off_along_every_move_of_an_open_puzzle(world):
    screen = await world.ada.deblockle("analyse", position=str(todays_puzzle(world).position))
    for _ in range(2):
        assert "today's puzzle" in (await world.ada.press(screen, "Best move")).text
        await move_on(world.ada, screen, -1)
    for label in ("Edit", "Clear"):
        await world.ada.press(screen, label)
    await world.ada.fill(screen, "Add a block", "🟨 Gold", "a", "1", "Star", "X")
    await world.ada.fill(screen, "Add a block", "🟦 Blue", "g", "7", "Star", "X")
    for label in ("Done", "Best move"):
        await world.ada.press(screen, label)
    assert "Try **" in screen.text, "a cleared board has nothing to do with the puzzle"


@pytest.mark.parametrize("tool", ["Best move", "Route"])
async def test_help_on_a_game_against_the_computer_counts_as_help(world, tool):
    table = await world.against_computer(first="me")
    await world.bob.press(await world.bob.press(table.board, "Try moves"), tool)
    assert not (await table.refresh()).helped
    await world.ada.press(await world.ada.press(table.board, "Try moves"), tool)
    assert (await table.refresh()).helped


async def test_a_game_against_the_computer_is_helped_by_advice_on_a_copy_of_its_position(world):
    table = await world.against_computer(first="me")
    copied = await world.ada.deblockle("analyse", position=str(table.game.position))
    await world.ada.press(copied, "Best move")
    assert ((await table.refresh()).helped, len(await world.query("SELECT * FROM hints"))) == (
        True,
        1,
    )


async def test_an_older_message_acts_on_the_position_that_it_shows(world):
    old = await world.ada.deblockle("analyse", position=LONE)
    await move_on(world.ada, old)
    before, new = shown(old), await world.ada.deblockle("analyse")
    await world.ada.press(new, "Undo")
    await move_on(world.ada, new, -1)
    move = await move_on(world.ada, old)
    assert shown(old) == before.play(move)


async def test_a_real_board_is_entered_with_no_notation(world):
    screen = await world.ada.deblockle("analyse")
    await world.ada.press(screen, "Edit")
    assert "opposite of a real cube's sides" in screen.text
    await world.ada.press(screen, "Clear")
    assert ("add Gold's blocks" in screen.text, "opposite" in screen.text) == (True, False)
    await world.ada.press(screen, "Undo")
    assert sum("✕" in label for label in screen.labels) == 8
    await world.ada.press(screen, "Clear")
    await world.ada.fill(screen, "Add a block", None, "d", "5", "X", "Star")
    assert "add Blue's blocks" in screen.text
    await world.ada.fill(screen, "Add a block", "🟨 Gold", "g", "7", "Star", "X")
    await world.ada.fill(screen, "Add a block", "🟦 Blue", "a", "7", "Star", "Cross (+)")
    await world.ada.fill(screen, "Add a block", "🟦 Blue", "g", "7", "Star", "X")
    assert "It replaces" in screen.text
    for label in ("🟦 a7 ✕", "Let Blue move", "Let Gold move", "Forbid touching", "Done"):
        await world.ada.press(screen, label)
    assert str(shown(screen)) == "d5XT/g7SC gold no-touch"
    assert "d5 ↑" in screen.tips, "the Star faced the member, so tipping away brings it up"
    assert len(world.private_messages()) == 1


@pytest.mark.parametrize(
    ("wrong", "why", "mended"),
    [
        (("🟦 Blue", "a", "4", "Star", "Stop"), "underneath", (None, None, None, None, "X")),
        (("🟦 Blue", "d", "6", "Star", "X"), "d6 is a star", (None, "a", "4", None, None)),
        (("🟨 Gold", "a", "4", "Star", "X"), "four blocks", ("🟦 Blue", None, None, None, None)),
    ],
)
async def test_a_wrong_entry_says_why_and_is_kept_for_another_try(world, wrong, why, mended):
    screen = await world.ada.deblockle("analyse", position="a1CH,b1CH,c1CH,d1CH/g7CH gold")
    await world.ada.press(screen, "Edit")
    await world.ada.fill(screen, "Add a block", *wrong)
    assert why in screen.text
    await world.ada.fill(screen, "Try again", *mended)
    await world.ada.press(screen, "Done")
    assert str(shown(screen)).endswith("/a4SC,g7CH gold")


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("-/e7CL blue", "Gold has no block left"),
        ("a1CH/a2CH gold no-touch", "a1 can't stand beside"),
        ("d1LX,f1LT/e1HT,g1CT gold", "Neither side"),
        ("b2CQ/e7CL gold", "C Cross, X X, L Slider, H Hoops, S Star and T Stop"),
        ("b2CH" * 60, "longer than"),
    ],
    ids=lambda text: text[:20],
)
async def test_a_position_that_cannot_be_played_says_why(world, position, why):
    screen = await world.ada.deblockle("analyse", position=position)
    assert (why in screen.text, screen.tips, "Best move" in screen.labels) == (True, [], False)


async def test_a_side_that_cannot_move_is_skipped(world):
    screen = await world.ada.deblockle("analyse", position="a1CH/a2CH,b1CH gold")
    assert ("Gold is **Deblockle'd**" in screen.text, "Blue to move" in screen.text) == (True, True)
    await move_on(world.ada, screen)
    assert "Blue plays" in screen.text


def test_an_empty_board_keeps_its_turn_and_its_variant():
    board = rules.Board(1, rules.ANALYSIS, (rules.Step("-/- blue no-touch"),))
    assert str(board.position) == "-/- blue no-touch"


async def test_it_all_works_in_french_with_the_text_board(world):
    simulator.speak(world.env, world.ada.id, "fr")
    await world.ada.deblockle("preferences", text_board=True)
    screen = await world.ada.deblockle("analyse", position=MOST_TIPS)
    for label in ("Trajet", "Retour", "Meilleur coup", "Voir la suite", "⏭", "Retour", "Modifier"):
        await world.ada.press(screen, label)
        assert screen.text.endswith(screen.alt_text)
    await world.ada.fill(screen, "Ajouter un bloc", None, "a", "7", "Étoile", "X")
    assert "Posé en **a7**, avec l’Étoile dessus et le X vers toi" in screen.text
