"""Discord, the database or the machine's clock fails while the bot stays up."""

from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta

import discord
import pytest

from bot.engine.outcome import Ending
from bot.model.clock import GRACE, HOUR, MINUTE
from bot.store.database import UnavailableError
from tests.support.event import Event

HEARTBEAT = 15


@contextmanager
def discord_down(world, status=503):
    world.env.inject_error("*", "*", status=status, times=None)
    yield
    world.env.backend.faults.clear()


async def rated_live_game(world):
    table = await world.table(clock="2 minutes")
    await table.move()
    await table.move()
    return table


async def seconds_left(table):
    return (await table.refresh()).clock.deadline - table.world.env.now().timestamp()


@pytest.mark.parametrize("status", [503, 429])
@pytest.mark.parametrize("presses", [0, 5])
@pytest.mark.parametrize("left", [2, 40, 115])
async def test_a_live_game_goes_on_with_a_fresh_board(world, left, presses, status):
    table = await rated_live_game(world)
    await world.wait(120 - left)
    old = table.board
    with discord_down(world, status):
        for _ in range(presses):
            await table.mover.actor.click(old.handle, label=old.tips[0])
            await world.wait(1)
        await world.wait(3 * MINUTE)
    await world.wait(HEARTBEAT)
    assert left - HEARTBEAT <= await seconds_left(table) <= left + HEARTBEAT
    if left > HEARTBEAT:
        assert "time has been given back" in table.board.text
        assert (table.board.pings, old.tips) == ({table.mover.id}, [])
        assert not (await table.move()).private


async def test_a_fresh_board_comes_though_the_id_of_the_last_is_unknown(world):
    table = await rated_live_game(world)
    await world.query("UPDATE games SET board_id = NULL")
    with discord_down(world):
        await world.wait(3 * MINUTE)
    await world.wait(HEARTBEAT)
    assert "time has been given back" in table.board.text


async def test_time_is_still_called_after_an_outage_that_was_given_back(world):
    table = await rated_live_game(world)
    with discord_down(world):
        await world.wait(5 * MINUTE)
    await world.wait(2 * MINUTE + 2 * HEARTBEAT + GRACE)
    assert (await table.refresh()).outcome.ending is Ending.TIMEOUT


async def test_a_short_outage_that_a_player_meets_is_given_back(world):
    table = await rated_live_game(world)
    await world.wait(109)
    with discord_down(world):
        await table.mover.actor.click(table.board.handle, label=table.board.tips[0])
        await world.wait(8)
    await world.wait(8)
    assert not (await table.move()).private


async def test_one_missed_answer_brings_no_fresh_board(world):
    table = await rated_live_game(world)
    board = table.board
    world.env.inject_error("GET", "/users/*", status=503)
    await world.wait(MINUTE)
    assert (table.board.id, world.env.backend.faults) == (board.id, [])


async def test_a_clock_that_starts_during_an_outage_gets_only_what_it_lost(world):
    table = await rated_live_game(world)
    with discord_down(world):
        await world.wait(HOUR + 1)
    await table.move()
    await world.wait(HEARTBEAT)
    assert 120 - HEARTBEAT <= await seconds_left(table) <= 120


async def test_a_tournament_game_and_an_arena_get_their_time_back(world):
    event = await Event.start(world, "arena", 2, clock="1 hour", minutes=60)
    [table] = await event.tables()
    await table.move()
    await table.move()
    with discord_down(world):
        await world.wait(75 * MINUTE)
    await world.wait(MINUTE)
    assert await seconds_left(table) >= HOUR - MINUTE
    assert f"<t:{table.game.clock.deadline}:R>" in table.board.text
    await table.resign(world.ada)
    await world.wait(MINUTE)
    assert len(await event.tables()) == 1, "the arena still pairs"


@pytest.mark.parametrize("minutes", [7, 45])
async def test_a_round_that_begins_in_an_outage_has_its_boards_within_a_minute(world, minutes):
    event = await Event.open(world, "swiss", rounds=1)
    with discord_down(world):
        await world.ada.actor.click(event.card.handle, label="Start")
        await world.wait_busily(minutes)
    await world.wait(MINUTE)
    tables = await event.tables()
    assert [(each.channel.is_thread, bool(each.board.tips)) for each in tables] == [
        (True, True)
    ] * 2
    for table in tables:
        await table.move()
        await table.move()

    await tables[0].resign(tables[0].gold)
    question = await tables[1].gold.deblockle("resign", at=tables[1].channel)
    with discord_down(world):
        await tables[1].gold.actor.click(question.handle, label=question.labels[0])
        await world.wait_busily(minutes)
    await world.wait(MINUTE)
    assert len([each for each in event.said("🥇") if each.id != event.card.id]) == 1
    assert await world.query("SELECT * FROM outbox") == []


async def test_time_in_which_moves_could_not_be_saved_is_given_back(world, monkeypatch):
    @asynccontextmanager
    async def failing(*lock, **options):
        raise UnavailableError("disk I/O error")
        yield

    table = await rated_live_game(world)
    await world.wait(108)
    with monkeypatch.context() as patch:
        patch.setattr(world.bot.db, "transaction", failing)
        for _ in range(5):
            assert "**not** saved" in (await table.move()).text
            await world.wait(2)
    await world.wait(8)
    assert not (await table.move()).private
    assert not table.game.outcome


async def test_deadlines_follow_a_clock_that_is_set_back(world, monkeypatch):
    table = await rated_live_game(world)
    slow = await world.table(world.cy, world.join("Di"))
    before = [each.game.clock.deadline for each in (table, slow)]
    utcnow = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() - timedelta(hours=1))
    await world.wait(HEARTBEAT + 1)
    for each, deadline in zip((table, slow), before, strict=True):
        shifted = (await each.refresh()).clock.deadline
        assert 0 <= shifted - (deadline - HOUR) <= HEARTBEAT + 1
        assert (f"<t:{shifted}:R>" in each.board.text, "given back" in each.board.text) == (
            True,
            False,
        )
    await world.wait(2 * MINUTE + GRACE)
    assert (await table.refresh()).outcome.ending is Ending.TIMEOUT
