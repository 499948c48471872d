import pytest

from bot.engine.outcome import Ending
from bot.model.clock import CLOCKS, DAY, HOUR
from tests.support import simulator

SWEEP = 16


def news(world, table):
    return [message.text.split("**")[1] for message in world.messages(table.channel)[1:]]


@pytest.mark.parametrize("clock", ["1 hour", "1 day", "3 days", "7 days"])
async def test_a_deadline_reminders_on_long_clocks_then_the_offer_to_claim(world, clock):
    table, seconds = await world.table(clock=clock), CLOCKS[clock].seconds
    assert f"<t:{int(world.env.now().timestamp()) + seconds}:R>" in table.board.text
    await world.wait(seconds - SWEEP)
    reminders = ["Your opponent is waiting."] * (1 + (seconds >= 3 * DAY))
    assert news(world, table) == reminders
    assert table.board.pings == {table.mover.id}
    await world.wait(2 * SWEEP)
    assert news(world, table) == [*reminders, "Time is up."]
    assert table.board.pings == {world.ada.id, world.bob.id}
    assert table.board.labels[-2:] == ["Give more time", "Claim the win"]


async def late_table(world, moves=2):
    table = await world.table(clock="1 hour")
    for _ in range(moves):
        await table.move()
    await world.wait(HOUR + SWEEP)
    return table


async def test_only_the_waiting_player_can_claim_and_it_is_rated(world):
    table = await late_table(world)
    await world.restart()
    assert "your own time" in (await table.mover.press(table.board, "Claim the win")).text
    assert "not playing" in (await world.cy.press(table.board, "Claim the win")).text
    await table.waiter.deblockle("board", at=table.channel)
    result = await table.waiter.press(table.board, "Claim the win")
    assert f"<@{table.mover.id}> ran out of time" in result.text
    assert "(+105)" in result.text


async def test_a_late_move_counts_until_the_claim(world):
    table = await late_table(world)
    offer, claim = table.board, table.board.id_of("Claim the win")
    assert not (await table.move()).private
    assert offer.labels == []
    assert "nothing to claim" in (await table.mover.forge(offer, claim)).text


async def test_the_waiting_player_may_give_more_time_once_for_each_board(world):
    table = await late_table(world)
    late, more = table.board, table.board.id_of("Give more time")
    assert "Only" in (await table.mover.press(late, "Give more time")).text
    board = await table.waiter.press(late, "Give more time")
    assert (board.pings, "Claim the win" in board.labels) == ({table.mover.id}, False)
    assert (await table.refresh()).clock.deadline == world.env.now().timestamp() + HOUR
    assert "earlier board" in (await table.waiter.forge(late, more)).text


async def test_a_claim_before_time_is_up_is_refused(world):
    table = await world.table()
    assert (
        "nothing to claim"
        in (await table.waiter.forge(table.board, f"claim:{table.game.id}:0")).text
    )


async def test_never_making_a_first_move_counts_as_giving_up_early(world):
    first = await late_table(world, moves=0)
    assert "never moved" in (await first.waiter.press(first.board, "Claim the win")).text
    # The winner now moves first, and the same member again never moves.
    second = await late_table(world, moves=1)
    assert second.mover is first.mover
    assert "(-105)" in (await second.waiter.press(second.board, "Claim the win")).text


async def test_a_game_that_both_leave_is_closed_unrated_after_30_days(world):
    table = await world.table()
    await table.move()
    await table.move()
    await world.wait(30 * DAY - 100)
    assert not (await table.refresh()).outcome
    await world.wait(100 + SWEEP)
    assert (await table.refresh()).outcome.ending is Ending.ABANDONED
    assert "nobody has moved for 30 days" in table.challenge.text
    assert await world.query("SELECT * FROM standings") == []


async def test_a_reminder_reopens_an_archived_thread(world):
    table = await world.table(clock="1 hour")
    simulator.set_thread(world.env, table.channel, archived=True)
    await world.wait(HOUR - 100)
    assert not world.bot.get_channel(table.channel.id).archived


async def machine_sleeps(world, seconds):
    world.env.backend.advance_clock(seconds)
    await world.env.settle()


async def gateway_drops(world, seconds):
    simulator.dispatch_event(world.env, "shard_disconnect", 0)
    await world.wait(seconds)
    simulator.dispatch_event(world.env, "shard_resumed", 0)
    await world.env.settle()


async def process_stops(world, seconds):
    await world.restart(downtime=seconds)


@pytest.mark.parametrize("outage", [process_stops, gateway_drops, machine_sleeps])
async def test_time_while_the_bot_was_down_is_given_back(world, outage):
    table = await world.table(clock="10 minutes")
    await table.move()
    await table.move()
    await world.wait(300)
    await outage(world, HOUR)
    await world.wait(300 - SWEEP)
    assert not (await table.refresh()).outcome
    await world.wait(4 * SWEEP)
    assert "ran out of time" in table.board.text


@pytest.mark.parametrize(("clock", "downtime"), [("2 minutes", 20), ("1 hour", 3 * HOUR)])
async def test_after_an_outage_the_board_shows_the_deadline_that_holds(world, clock, downtime):
    table = await world.table(clock=clock)
    board = await table.move()
    await world.restart(downtime)
    await world.wait(1)
    deadline = (await table.refresh()).clock.deadline
    assert (f"<t:{deadline}:R>" in board.text, "played" in board.text) == (True, True)
    assert (table.board.id, bool(board.file), bool(board.controls)) == (board.id, True, True)
