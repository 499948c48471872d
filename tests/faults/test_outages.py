"""Discord, the network or the disk fails or crawls while the real process stays up."""

import asyncio
import resource
import time

import pytest

from tests.faults.watched_bot import (
    DATABASE,
    SERVER,
    SOAK,
    count,
    deadline_of,
    launch,
    needs_linux,
    slow_discord,
    until,
)
from tests.support.stock import MINUTE, query, stocking

pytestmark = needs_linux

HEARTBEAT = 15


@pytest.mark.parametrize(
    ("api", "gateway_is_silent"),
    [(503, False), ("silent", True), (None, True)],
    ids=["503", "a silent network", "a silent gateway"],
)
async def test_nobody_loses_on_time_in_an_outage(api, gateway_is_silent):
    left, outage = (40, 75) if SOAK else (5, 13)
    with stocking(DATABASE) as stock:
        game = stock.running(SERVER, 10, clock=2 * MINUTE, live=True)

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        await until("the first heartbeat", lambda: count("heartbeats"))
        query(DATABASE, "UPDATE games SET deadline = ?1, alarm_at = ?1", int(time.time()) + left)
        discord.faults.outage, discord.gateway.is_silent = api, gateway_is_silent
        await asyncio.sleep(outage)
        if SOAK:
            status = await discord.launch("status", DATABASE_URL=f"sqlite:///{DATABASE}")
            assert "Not serving" in (await status.communicate())[0].decode()
        await until("the outage is noticed", lambda: "does not answer" in bot.log)
        discord.faults.outage, discord.gateway.is_silent, over_at = None, False, time.time()
        await until("the time is given back", lambda: deadline_of(game) > over_at, 90)
        waited, kept = time.time() - over_at, deadline_of(game) - time.time()
        bot.report(f"given back {waited:.0f} s after the outage, with {kept:.0f} s of {left} left")
        assert not count("games WHERE ended_at IS NOT NULL")
        if SOAK:
            assert (waited < MINUTE, left - 2 <= kept <= left + HEARTBEAT) == (True, True)
            assert "given back" in (await until("a fresh board", lambda: bot.board_of(game))).text
            assert (await game.move(discord))[1] == "played"
        bot.check()


async def test_time_in_which_no_commit_worked_is_given_back():
    with stocking(DATABASE) as stock:
        game = stock.running(SERVER, 10, clock=2 * MINUTE, live=True)

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        await until("the first heartbeat", lambda: count("heartbeats"))
        query(DATABASE, "UPDATE games SET deadline = ?1, alarm_at = ?1", int(time.time()) + 12)
        usual = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        for _ in range(5):
            asked, _ = await game.move(discord)
            assert "**not** saved" in asked.answer.result().text
            await asyncio.sleep(2)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)
        await asyncio.sleep(7)
        assert (await game.move(discord))[1] == "played"


@pytest.mark.parametrize("sync_seconds", [0.8, 1.5, 4] if SOAK else [1.5])
async def test_every_move_is_acknowledged_on_a_slow_disk(sync_seconds):
    with stocking(DATABASE) as stock:
        members = iter(stock.members(SERVER))
        pairs = zip(members, members, strict=True)
        games = [stock.running(SERVER, 100 + n, players=pair) for n, pair in enumerate(pairs)]
    query(DATABASE, "UPDATE members SET name = 'a name that has changed since'")

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord, SYNC_SECONDS=str(sync_seconds))).ready()
        moves = []
        for game in games:
            move = str(game.plan(1)[0].move)
            moves.append(await discord.command(game.where, game.player, "move", move=move))
            await asyncio.sleep(0.2)
        answers = await asyncio.gather(*(asked.answered() for asked in moves))
        assert all(answers)
        await until("every board arrives", lambda: len(bot.arrivals(SERVER)) == len(games))
        slowest = max(asked.seconds for asked in moves)
        bot.report(f"{len(games)} moves played, each acknowledged within {slowest:.1f} s")
        assert count("moves") == len(games)
        bot.check()


@pytest.mark.parametrize("wait", [20, 240])
async def test_a_game_whose_thread_must_wait_is_played_in_its_channel(wait):
    with stocking(DATABASE) as stock:
        where, players = stock.channel(SERVER, 10), stock.members(SERVER)[:2]

    async with slow_discord(stock.servers) as discord:
        discord.faults.long_waits = {"threads": wait}
        bot = await (await launch(discord)).ready()
        pressed_at, _ = await bot.start_game(where, *players)
        [board] = await until("the board arrives", lambda: discord.channels[10][1:], 18)
        bot.report(f"the board came {board.at - pressed_at:.1f} s after Accept")
        assert board.file_name == "game-1-0.png"
        bot.check()
