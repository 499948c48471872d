"""History, the viewer, retrying mistakes and sharing."""

import re
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot.ai.proof import Prover
from bot.ai.routes import distance_after
from bot.engine import Position, Side
from bot.model.member import COMPUTER_ID
from renderer import layout
from tests.support.world import Table
from tests.ui.test_teaching import THROWN_AWAY


async def thrown_away(world):
    table = await world.table(start=THROWN_AWAY)
    await table.move("d5 right slide left")
    return table, await table.move("d3 down star")


async def test_history_pages_through_a_members_games_and_opens_one(world):
    assert "no game" in (await world.cy.deblockle("history", member=world.ada)).text
    await (await world.table()).lose(world.bob)
    for _ in range(9):
        await (await world.against_computer(first="me")).resign(world.ada)
    await world.table()
    page = await world.cy.deblockle("history", member=world.ada)
    assert page.private
    assert "- Game 10: lost to Computer (rookie) · <t:" in page.text
    await world.cy.press(page, "Next")
    assert page.text.splitlines()[:2] == [
        "### Ada's games",
        "- Game 1: **won** against Bob · <t:1767225601:d> · +105",
    ]
    assert "Review of game 1" in (await world.cy.press(page, "Game 1")).text


async def test_the_viewer_steps_through_a_game_with_the_engines_verdicts(world):
    table, end = await thrown_away(world)
    assert end.labels == ["Rematch", "Review", "Replay"]
    viewer = await world.cy.press(end, "Review")
    assert "100% at the start and 0% at the end" in viewer.alt_text
    await world.cy.press(viewer, "① Move 1")
    assert viewer.text.splitlines()[:6] == [
        "🟨 Ada played **d5 right slide left**, to a5.",
        "⁉️ A blunder. Ada's chances: 100% → 0%.",
        "That gave Bob a forced win on the next move.",
        "Better was **d5 up star**, to d6.",
        "- It would have won on the spot.",
        "- The move played leaves this block 4 from scoring; d5 up star scores it.",
    ]
    seen = []
    for label in ("Show better", "Back", "⏭", "◀", "⏮", "▶", "Overview"):
        await world.cy.press(viewer, label)
        seen.append(viewer.text.splitlines()[-1][-11:])
    assert seen[1:-1] == [f"move {number} of 2" for number in (1, 2, 1, 0, 1)]
    assert len(world.private_messages(table.channel)) == 1


async def test_analysis_is_worked_out_once_and_stepping_needs_no_worker(world, monkeypatch):
    _, end = await thrown_away(world)
    viewer = await world.ada.press(end, "Review")
    await world.restart()
    monkeypatch.setattr("bot.ai.review.review", None)
    stepped = await world.ada.actor.click(viewer.handle, label="▶")
    assert (stepped.deferred, world.bot.workers.for_extras.is_started) == (False, False)
    assert (await world.bob.press(end, "Review")).file


async def test_the_engine_is_silent_on_running_games_and_near_their_positions(world):
    _, end = await thrown_away(world)
    viewer = await world.ada.press(end, "Review")
    running = await world.table(rated=False)
    for control in ("review:{}", "overview:{}", "view:{}:0:0", "retry:{}:1", "play_from:{}:0"):
        assert (
            "still being played"
            in (await world.cy.forge(end, control.format(running.game.id))).text
        )
    await running.set_position(THROWN_AWAY)
    assert "too near" in (await world.ada.press(viewer, "Retry my mistakes")).text
    assert "too near" in (await world.ada.press(end, "Review")).text
    await world.ada.press(viewer, "▶")
    assert ("No verdict" in viewer.text, "d5 up" in viewer.text) == (True, False)


async def test_a_review_has_at_most_three_turning_points(world):
    table = await world.table(start=THROWN_AWAY)
    for _ in range(30):
        await table.move()
    viewer = await world.ada.press(await table.resign(world.ada), "Review")
    assert [label[0] for label in viewer.rows[2]] == ["①", "②", "③"]


@pytest.mark.parametrize(("who", "side"), [("ada", "gold"), ("bob", "blue"), ("cy", "blue")])
async def test_play_from_here_keeps_the_position_and_the_players_side(world, who, side):
    old, person = await world.table(blocks=2, first="me"), getattr(world, who)
    await old.move()
    position = old.game.position
    viewer = await person.press(await old.resign(world.ada), "Review")
    await person.press(viewer, "▶")
    table = await Table.of(world, person, person, await person.press(viewer, "Play from here"))
    assert (table.game.start, table.game.side_of(table.game.mover)) == (position, side)
    assert table.game.player(table.game.side_to_act.other).id == COMPUTER_ID
    await table.move()
    await person.press(await table.resign(person), "Rematch")
    assert (await Table.of(world, person, person, None)).game.side_to_act == side


async def test_a_mistake_is_retried_by_tapping_or_typing(world):
    table, end = await thrown_away(world)
    assert "Retry my mistakes" not in (await world.bob.press(end, "Review")).labels
    screen, start = await world.ada.press(end, "Review"), Position.parse(THROWN_AWAY)
    await world.ada.press(screen, "Retry my mistakes")
    await world.ada.tap(screen, start.parse_move("d5 right slide left"))
    assert "is the move that was played" in screen.text
    await world.ada.tap(screen, start.parse_move("d5 right slide right"))
    assert "not good enough" in screen.text
    await world.ada.press(screen, "Show the line")
    assert ("What that move allows" in screen.text, "slide right" in screen.text) == (True, True)
    await world.ada.press(screen, "⏭")
    assert "Blue has won" in screen.text
    await world.ada.press(screen, "Back")
    typed = await world.ada.move("d5 up", at=table.channel)
    assert ("✅" in typed.text, "the last one" in typed.text) == (True, True)
    await world.ada.press(screen, "Show the answer")
    assert "Better was **d5 up star**" in screen.text
    await world.ada.press(screen, "Overview")
    assert "Review of game 1" in screen.text


async def test_the_overview_leads_with_the_players_own_mistakes_and_retries_them_in_order(world):
    table = await world.table(start=THROWN_AWAY)
    for _ in range(30):
        await table.move()
    screen = await world.bob.press(await table.resign(world.ada), "Review")
    listed = [int(number) for number in re.findall("[0-9]+", screen.text.splitlines()[1])]
    assert (len(listed) > 3, {number % 2 for number in listed}) == (True, {0})
    retried, label = [], screen.labels[0]
    assert label == "Retry my mistakes"
    while label in screen.labels:
        await world.bob.press(screen, label)
        retried.append(int(re.search("move ([0-9]+)", screen.text)[1]))
        await world.bob.press(screen, "Show the answer")
        label = "Next mistake"
    assert (retried, screen.labels[-1]) == (listed, "Overview")


async def test_each_step_goes_on_from_the_chances_that_the_last_one_gave(world):
    table = await world.table(blocks=2, first="me")
    await table.play_until_won_by(world.ada)
    viewer = await world.cy.press(table.board, "Review")
    golds = int(re.search("([0-9]+)% at the start", viewer.alt_text)[1])
    for _ in range(table.game.move_count):
        await world.cy.press(viewer, "▶")
        name, figures = re.search(r"(\w+)'s chances: (.+)\.", viewer.text).groups()
        *before, after = (
            int(n) if name == "Ada" else 100 - int(n) for n in re.findall("[0-9]+", figures)
        )
        assert before == [golds] if before else abs(after - golds) < 5
        golds = after
    assert golds == 100


async def test_a_mistake_has_the_line_that_explains_it_and_opens_on_the_analysis_board(world):
    _, end = await thrown_away(world)
    viewer = await world.ada.press(end, "Review")
    await world.ada.press(viewer, "⁉️ Move 1")
    assert "Your move leaves this block 4 from scoring" in viewer.text
    for label in ("Show the line", "▶"):
        await world.ada.press(viewer, label)
    assert "Blue plays **d3 down star** and scores.\n🏆 **Blue has won**" in viewer.text
    await world.ada.press(viewer, "Back")
    board = await world.ada.press(viewer, "Analyse")
    assert "`a5LT/d3CS blue`" in board.text
    await world.ada.press(board, "Undo")
    assert f"`{THROWN_AWAY}`" in board.text
    assert "A blunder" in viewer.text


async def test_a_review_from_an_earlier_release_is_worked_out_again(world):
    _, end = await thrown_away(world)
    viewer = await world.ada.press(end, "Review")
    async with world.bot.db.transaction() as sql:
        await sql("UPDATE reviews SET revision = NULL, verdicts = '[[0.5, 0.5, 0.5], [[], []]]'")
    await world.ada.press(viewer, "▶")
    assert "100% → 0%" in viewer.text


async def test_a_hint_has_its_line_and_is_noted_so_that_the_review_does_not_reproach_it(world):
    table = await world.against_computer(start="c5TC/a7CH gold")
    hint = await world.ada.press(table.board, "Hint")
    for label in ("Show the line", "⏭"):
        await world.ada.press(hint, label)
    assert "Gold has won" in hint.text
    assert await world.query("SELECT position, move FROM hints") == [("c5TC/a7CH gold", "c5c6d5")]
    # As if the hint had been as bad as can be.
    bad = max(table.game.position.legal_moves(), key=partial(distance_after, table.game.position))
    async with world.bot.db.transaction() as sql:
        await sql("UPDATE hints SET move = :move", move=bad.compact)
    await table.move(str(bad))
    assert "no mistake" in (await world.ada.press(await table.resign(world.ada), "Review")).text


async def test_a_position_the_review_and_the_replay_can_be_shared(world):
    table, end = await thrown_away(world)
    viewer = await world.cy.press(end, "Review")
    for label in ("Share review", "Share replay", "▶", "Share"):
        await world.cy.press(viewer, label)
    shared = world.messages(table.channel)[-3:]
    assert [each.file_name for each in shared] == ["review.png", "game-1.gif", "board.png"]
    assert all(each.text.endswith("Shared by Cy") and not each.pings for each in shared)
    assert Image.open(BytesIO(shared[1].file)).height > layout.HEIGHT, "it has its caption"

    await world.admin().manage(
        "channels", change="add", channel=world.server.create_text_channel("x")
    )
    assert "is played in" in (await world.cy.press(viewer, "Share")).text


async def test_a_slower_win_is_named_but_is_no_mistake(world):
    table = await world.table(start="c5TC/g1CH,g3CH gold")
    winning = partial(Prover(Side.GOLD, no_touch=False).winning_moves, table.game.position)
    await table.move(str(next(move for move in winning(3) if move not in winning(2))))
    viewer = await world.ada.press(await table.resign(world.bob), "Review")
    assert "no mistake" in viewer.text
    await world.ada.press(viewer, "▶")
    assert "It still wins, but there was a quicker way. Ada's chances: 100%." in viewer.text
