"""Games that are lost on time with no claim."""

import pytest

from bot.engine.outcome import Ending
from bot.model.clock import GRACE, HOUR, MINUTE
from tests.support import simulator
from tests.support.tactics import quiet_move

LONE = "b2CH/e7CL gold"


def moment(world, seconds=0):
    return f"<t:{int(world.env.now().timestamp()) + seconds}:R>"


async def test_a_board_shows_both_clocks_and_each_move_adds_its_seconds(world):
    table = await world.table(start=LONE, clock="5+5")
    assert f"🟨 {moment(world, 300)} · 🟦 5:00" in table.board.text
    assert (
        f"first move by <t:{world.now + 180}:t> ({moment(world, 180)}), or you forfeit."
        in table.board.text
    )
    await world.wait(20)
    await table.move()
    await world.wait(61)
    assert f"🟨 {moment(world, 285)} · 🟦 4:04" in (await table.move()).text
    assert "Begin" not in table.board.text
    assert b"5+5 clock" in (await world.ada.deblockle("export", game=1)).file


@pytest.mark.parametrize(
    ("clock", "seconds"), [("5+5", 305), ("2 minutes", 120), ("10 minutes", 600)]
)
async def test_the_game_is_lost_within_five_seconds_with_no_claim(world, clock, seconds):
    table = await world.table(clock=clock)
    await table.move()
    await table.move()
    late = table.mover
    await world.wait(seconds - 1)
    assert not (await table.refresh()).outcome
    await world.wait(1 + GRACE)
    assert (await table.refresh()).outcome.ending is Ending.TIMEOUT
    assert (f"<@{late.id}> ran out of time" in table.board.text, table.game.unrated) == (True, None)


@pytest.mark.parametrize("moves", [0, 1])
async def test_whoever_makes_no_first_move_in_three_minutes_has_given_up(world, moves):
    table = await world.table(clock="20+20")
    for _ in range(moves):
        await table.move()
    await world.wait(3 * MINUTE + GRACE)
    assert "never moved" in table.board.text


@pytest.mark.parametrize(("thought", "left"), [(10, "4:55"), (179, "2:06"), (180, None)])
async def test_a_move_counts_from_discords_stamp_however_long_the_bot_takes(world, thought, left):
    table = await world.table(start=LONE, clock="5+5")
    await world.wait(thought)
    with simulator.holding_interactions(world.env) as held:
        await world.ada.actor.slash(table.channel, "move", move="b2 left")
    await world.wait(2.5)
    await simulator.deliver(world.env, held)
    assert left or "after your time had run out" in world.private_messages(table.channel)[-1].text
    await world.wait(GRACE)
    assert (f"🟨 {left} " if left else "ran out of time") in table.board.text


async def test_a_move_that_comes_before_an_outage_is_given_back_is_not_late(world):
    table = await world.table(start=LONE, clock="5+5")
    await world.wait(30)
    world.stop_scheduler()
    await world.wait(HOUR)
    assert "🟨 4:3" in (await table.move()).text


async def test_a_take_back_restores_both_clocks(world):
    table = await world.table(start=LONE, clock="5+5")
    for seconds in (10, 20, 30, 40):
        await world.wait(seconds)
        await table.move()
    await world.wait(50)
    await world.bob.press(await world.ada.deblockle("takeback", at=table.channel), "Allow it")
    assert f"🟨 {moment(world, 295)} · 🟦 4:45" in table.board.text


async def test_a_live_challenge_expires_after_a_quarter_of_an_hour(world):
    live, slow = (
        await world.ada.deblockle("open", clock="2 minutes"),
        await world.cy.deblockle("open"),
    )
    await world.wait(15 * MINUTE)
    assert ("expired" in live.text, slow.labels[:2]) == (True, ["Accept", "Cancel"])


async def test_against_the_computer_only_the_member_has_a_clock_and_a_rematch_keeps_it(world):
    table = await world.against_computer(start=LONE, clock="10+10")
    await world.ada.move(str(quiet_move(table.game.position, world.rng)), at=table.channel)
    assert f"⏱️ 🟨 {moment(world, 610)}\n" in table.board.text
    await world.wait(610 + GRACE)
    await world.ada.press(table.board, "Rematch")
    assert f"⏱️ 🟨 {moment(world, 600)}\n" in table.board.text


async def test_time_is_called_within_five_seconds_in_time_trouble_too(world):
    table = await world.table(start=LONE, clock="5+5")
    for seconds in (170, 0, 133, 1):
        await world.wait(seconds)
        await table.move()
    await world.wait(7 + GRACE)
    assert (await table.refresh()).outcome


async def test_a_short_freeze_loses_nobody_a_game(world):
    table = await world.table(clock="2 minutes")
    await world.wait(100)
    world.env.backend.advance_clock(25)
    await world.wait(6)
    assert not (await table.refresh()).outcome


async def test_three_minutes_do_not_bind_after_a_take_back_or_a_first_placing(world):
    table = await world.table(start=LONE, clock="20+20")
    await table.move()
    await world.bob.press(await world.ada.press(table.board, "Take back"), "Allow it")
    placing = await world.table(setup="rulebook", first="me", clock="20+20")
    await world.ada.press(await world.ada.press(placing.board, "Place the blocks"), "Place it")
    await world.wait(10 * MINUTE)
    assert ((await table.refresh()).outcome, (await placing.refresh()).outcome) == (None, None)


async def test_nobody_loses_on_a_board_that_could_not_be_posted(world):
    table = await world.table(start=LONE, clock="5+5")
    world.deny_bot(world.channel, "send_messages_in_threads")
    await world.ada.move("b2 left")
    await world.wait(HOUR)
    await world.bob.deblockle("board")
    await table.refresh()
    assert f"🟦 {moment(world, 300)}" in table.board.text


@pytest.mark.parametrize(
    ("clock", "first", "later"), [("2 minutes", 120, 120), ("10 minutes", 180, 600)]
)
async def test_a_deadline_of_minutes_says_what_happens(world, clock, first, later):
    def by(seconds):
        return f"by <t:{world.now + seconds}:t> ({moment(world, seconds)})"

    table = await world.table(clock=clock)
    assert f"Make your first move {by(first)}, or you forfeit." in table.board.text
    assert f"Make your first move {by(first)}, or you forfeit." in (await table.move()).text
    assert f"Move {by(later)}, or you lose on time." in (await table.move()).text
