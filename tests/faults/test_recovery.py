"""A single fault, in Discord or on the host, stops nothing for good and is made up for once."""

import asyncio
import os
import re
import shutil
import signal
import time
from pathlib import Path

from tests.faults.watched_bot import (
    DATABASE,
    OTHER_SERVER,
    SERVER,
    SOAK,
    count,
    deadline_of,
    launch,
    needs_linux,
    slow_discord,
    until,
)
from tests.support import processes
from tests.support.stock import MINUTE, query, stocking
from tests.support.watched_launcher import CLOCK_SET_BACK

pytestmark = needs_linux

# Longer than the bot gives a request, so it is the same in the short rounds.
LONG_WAIT = 12


async def test_channel_requests_resume_after_a_long_global_429():
    with stocking(DATABASE) as stock:
        stock.enqueue_first_board(game := stock.running(SERVER, 10))
        where, players = stock.channel(OTHER_SERVER, 20), stock.members(OTHER_SERVER)[:2]

    async with slow_discord(stock.servers) as discord:
        discord.faults.global_429 = LONG_WAIT
        bot = await (await launch(discord)).ready()
        await until("the 429 is given", lambda: not discord.faults.global_429)
        over_at = time.time() + LONG_WAIT
        await asyncio.sleep(LONG_WAIT)
        pressed_at, thread = await bot.start_game(where, *players)
        await until("a later board arrives", lambda: thread, 30)
        refused = await until("the refused board arrives", lambda: bot.board_of(game), 30)
        later = thread[0].at - pressed_at
        bot.report(
            f"the refused board came {refused.at - over_at:.1f} s after the wait, "
            f"and a new one in {later:.1f} s"
        )
        if SOAK:
            assert later < 2
        bot.check()


async def test_a_request_that_succeeds_and_empties_its_bucket_is_not_reported_as_timed_out():
    """discord.py sleeps until the bucket refills before it returns from such a request."""
    with stocking(DATABASE) as stock:
        games = [stock.running(SERVER, 10) for _ in range(5)]
        for game in games:
            stock.enqueue_first_board(game)

    async with slow_discord(stock.servers) as discord:
        limits = discord.faults.channel_limits
        limits.requests, limits.seconds = len(games), LONG_WAIT
        bot = await (await launch(discord)).ready()
        await until("the posts are settled", lambda: not count("outbox") or "WARNING" in bot.log)
        bot.report(f"{len(discord.channels[10])} boards arrived")
        assert all(map(bot.board_of, games))
        assert re.findall(".*WARNING.*", bot.log) == []
        assert not discord.counts["sent again"]
        bot.check()


async def test_clocks_ring_and_posts_are_retried_after_the_wall_clock_is_set_back():
    clock = 2 * MINUTE
    with stocking(DATABASE) as stock:
        retried = stock.running(SERVER, 10)
        timed = stock.running(SERVER, 11, clock=clock)

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        bot.process.send_signal(signal.SIGUSR1)
        await until("the clock is set back", lambda: CLOCK_SET_BACK in bot.log)
        await until("the deadlines follow", lambda: deadline_of(timed) < time.time() - 3000, 20)

        assert (await timed.move(discord))[1] == "played"
        runs_out_at = time.time() + clock
        assert (
            abs(
                int(re.search(r"<t:(\d+):R>", discord.channels[11][-1].text)[1])
                + 3600
                - runs_out_at
            )
            < 3
        )
        if not SOAK:
            await until("its board is settled", lambda: not count("outbox"))
            sooner = "UPDATE games SET deadline = deadline - ?1, alarm_at = alarm_at - ?1"
            query(DATABASE, f"{sooner} WHERE id = ?2", clock - 5, timed.id)
            runs_out_at -= clock - 5

        discord.expire_interactions, discord.faults.shut_channels = True, {10: (503, 0)}
        move = str(retried.plan(1)[0].move)
        await discord.command(retried.where, retried.player, "move", move=move)
        await until("the post fails", lambda: discord.counts["refused"])
        failed_at, discord.faults.shut_channels = time.time(), {}

        [board, *_] = await until("the post is retried", lambda: discord.channels[10], 40)
        seconds = runs_out_at - time.time() + 40
        [notice, *_] = await until("the clock rings", lambda: discord.channels[11][1:], seconds)
        late = notice.at - runs_out_at
        bot.report(f"retried after {board.at - failed_at:.1f} s; time called {late:.1f} s late")
        assert f"played **{move}**" in board.text
        assert "Time is up" in notice.text
        if SOAK:
            assert 0 <= late < 5
        bot.check()


async def test_a_stopped_worker_is_replaced_and_the_computer_moves():
    with stocking(DATABASE) as stock:
        first, game = (stock.running(SERVER, channel, level="master") for channel in (10, 11))

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        # Once the workers have started and gone idle, one that runs is thinking.
        await first.move(discord)
        await until("the computer moves", lambda: discord.channels[10][1:])
        workers = processes.descendants(bot.process.pid)

        def running():
            return [pid for pid in workers if processes.state(pid) == "R"]

        await until("the workers are idle", lambda: not running())
        moving = asyncio.create_task(game.move(discord))
        [worker, *_] = await until("a worker thinks", running)
        os.kill(worker, signal.SIGSTOP)
        try:
            stopped_at = time.time()
            await moving
            [reply] = await until("the computer moves again", lambda: discord.channels[11][1:], 40)
            bot.report(f"the computer moved {reply.at - stopped_at:.1f} s after its worker stopped")
            await until("the stopped worker is ended", lambda: not processes.state(worker), 10)
        finally:
            if processes.state(worker) == "T":
                os.kill(worker, signal.SIGKILL)
        assert reply.file_name == f"game-{game.number}-2.png"
        assert re.search("WARNING.*worker", bot.log, re.IGNORECASE)
        bot.check()


async def test_four_kills_in_a_migration_leave_one_backup():
    shutil.copy(Path(__file__).parent.parent / "data" / "format-1.db", DATABASE)
    moves = "SELECT game_id, number, move FROM moves ORDER BY game_id, number"
    before = query(DATABASE, moves)

    async with slow_discord() as discord:
        for _ in range(4):
            # Late in the second migration, which is released and so never changes.
            bot = await launch(discord, KILL_AT_SQL="DROP TABLE standings")
            assert await asyncio.wait_for(bot.process.wait(), 60) == -signal.SIGKILL
        bot = await (await launch(discord)).ready()
        backups = sorted(path.name for path in Path().glob(f"{DATABASE}.format-*"))
        bot.report(f"backups after four kills: {len(backups)}")
        assert backups == [f"{DATABASE}.format-1.bak"]
        assert query(backups[0], "SELECT version FROM deblockle_format") == [(1,)]
        assert query(backups[0], moves) == query(DATABASE, moves) == before
        bot.check()


async def test_a_servers_outage_that_overlaps_the_bots_is_given_back_once():
    still_out = 3 << 22
    now = int(time.time())
    bot_left_at, servers_left_at = now - 1000, now - 1500
    with stocking(DATABASE) as stock:
        deadline = now + 10 * MINUTE
        games = [
            stock.running(server_id, 10 + number, clock=10 * MINUTE, deadline=deadline)
            for number, server_id in enumerate([SERVER, OTHER_SERVER, still_out])
        ]
        stock.heartbeat(bot_left_at)
        stock.paused(OTHER_SERVER, since=servers_left_at)
        stock.paused(still_out, since=servers_left_at)
    away = [now - left_at for left_at in (bot_left_at, servers_left_at, servers_left_at)]

    def extra():
        """For each game, what it was given beyond the time that it had lost by the start."""
        return [deadline_of(game) - deadline - lost for game, lost in zip(games, away, strict=True)]

    async with slow_discord(stock.servers) as discord:
        discord.gateway.unavailable.add(still_out)
        bot = await (await launch(discord)).ready()
        await until("the time is given back", lambda: min(extra()[:2]) >= 0)
        await discord.gateway.end_outage(still_out)
        await until(
            "every server has resumed",
            lambda: min(extra()) >= 0 and not count("servers WHERE paused_at IS NOT NULL"),
        )
        bot.report(f"given back beyond the outages: {extra()} s")
        bot.check()
        # Stopping finishes whatever was under way.
        bot.process.terminate()
        await bot.process.wait()
        assert max(extra()) <= time.time() - now + 1
