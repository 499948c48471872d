"""One server's or one member's load does not become anybody else's."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median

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
from tests.support.stock import DAY, MINUTE, stocking

pytestmark = needs_linux


async def test_a_backlog_of_posts_delays_no_other_server_and_drains():
    backlog, channels = (2000, 100) if SOAK else (240, 40)
    with stocking(DATABASE) as stock:
        games = [stock.running(SERVER, 100 + number % channels) for number in range(backlog)]
        for game in games:
            stock.enqueue_first_board(game)
        where, players = stock.channel(OTHER_SERVER, 10), stock.members(OTHER_SERVER)[:2]

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        began = time.time()
        pressed_at, thread = await bot.start_game(where, *players)
        [board, *_] = await until("the new game's board arrives", lambda: thread)
        ahead = sum(pressed_at < at < board.at for at in bot.arrivals(SERVER))
        bot.report(f"a board in {board.at - pressed_at:.1f} s, behind {ahead} of {backlog} posts")
        assert board.file_name == "game-1-0.png"
        assert ahead < backlog / 2
        if SOAK:
            assert board.at - pressed_at < 2

        await until(
            "the backlog drains", lambda: len(bot.arrivals(SERVER)) >= backlog, 60 + backlog / 10
        )
        bot.report(f"drained in {time.time() - began:.0f} s")
        assert all(map(bot.board_of, games))
        bot.check()


async def test_a_clock_runs_from_the_arrival_of_a_board_that_was_kept_waiting():
    # The long round waits on the limit for the whole bot, the short one on that for a channel.
    backlog, channels = (1100, 1100) if SOAK else (7, 1)
    clock = 2 * MINUTE
    with stocking(DATABASE) as stock:
        games = [stock.running(SERVER, 100 + n % channels, clock=clock) for n in range(backlog)]
        for game in games:
            stock.enqueue_first_board(game)

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        began = time.time()
        await until("every board is delivered", lambda: not count("outbox"), 60 + backlog / 10)
        latest = max(bot.arrivals(SERVER)) - began
        lost = max(bot.board_of(game).at + clock - deadline_of(game) for game in games)
        bot.report(f"boards up to {latest:.0f} s late cost a player at most {lost:.1f} s")
        # Deadlines are in whole seconds.
        assert lost < 2
        assert max(map(deadline_of, games)) <= time.time() + clock + 1
        bot.check()


async def test_a_server_whose_channels_all_hang_delays_no_other_servers_backlog():
    with stocking(DATABASE) as stock:
        for number in range(60):
            stock.enqueue_first_board(stock.running(SERVER, 100 + number))
        due_at = int(time.time()) + 6
        game = stock.running(OTHER_SERVER, 10, deadline=due_at + DAY // 4)

    async with slow_discord(stock.servers) as discord:
        discord.faults.stuck_channels = set(stock.servers[SERVER])
        bot = await (await launch(discord)).ready()
        reminder = await until("the reminder arrives", lambda: bot.board_of(game))
        bot.report(f"a reminder {reminder.at - due_at:.1f} s after it fell due")
        assert "Could not post" not in bot.log, "it did not have to wait for one to time out"
        bot.check()


async def test_many_reminders_do_not_delay_a_clock_that_runs_out_in_another_server():
    reminders = 5000 if SOAK else 800
    with stocking(DATABASE) as stock:
        due_at = int(time.time()) + (15 if SOAK else 6)
        # Each is for another member, since one member's would share a message.
        *movers, rival = stock.members(SERVER, reminders + 1)
        for number, mover in enumerate(movers):
            channel, deadline = 100 + number % 500, due_at + DAY // 4
            stock.running(SERVER, channel, players=(mover, rival), deadline=deadline)
        deadline = due_at + 1
        game = stock.running(OTHER_SERVER, 10, clock=2 * MINUTE, deadline=deadline)

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        await until(
            "time is called, or a quarter of the reminders arrive",
            lambda: bot.board_of(game) or len(bot.arrivals(SERVER)) >= reminders / 4,
            180,
        )
        notice, ahead = bot.board_of(game), len(bot.arrivals(SERVER))
        late = (notice.at if notice else time.time()) - deadline
        bot.report(f"{'called' if notice else 'not called'} after {late:.1f} s, {ahead} reminders")
        assert notice, "time is called before a quarter of the reminders have arrived"
        assert "Time is up" in notice.text
        if SOAK:
            assert 0 <= late < 5

        wanted = reminders if SOAK else ahead + 20
        await until(
            "reminders go on", lambda: len(bot.arrivals(SERVER)) >= wanted, 60 + wanted / 10
        )
        bot.report(f"{wanted} reminders in {time.time() - due_at:.0f} s")
        shown = [said for each in stock.servers[SERVER] for said in discord.channels[each]]
        assert all("Your opponent is waiting" in said.text for said in shown)
        bot.check()


async def test_every_move_is_answered_while_another_server_is_erased():
    erased = 50_000 if SOAK else 10_000
    with stocking(DATABASE) as stock:
        stock.finished(SERVER, 10, erased)
        stock.removed(SERVER, since=int(time.time()) - 31 * DAY)
        games = [stock.running(OTHER_SERVER, 100 + number) for number in range(40)]

    def is_erased():
        first_row = "(SELECT 1 FROM {} WHERE server_id = ? LIMIT 1)"
        tables = ("servers", "games", "members", "standings")
        return not any(count(first_row.format(table), SERVER) for table in tables)

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        began = time.time()
        async with bot.playing(games, rate=6) as fates:
            await asyncio.sleep(1)
            await until("the server is erased", is_erased, 300)
        bot.report(f"{erased:,} games erased in {time.time() - began:.1f} s; moves {dict(fates)}")
        assert set(fates) == {"played"}
        left = count("games"), count("moves"), count("rating_changes")
        assert left == (len(games), fates["played"], 0)
        bot.check()


async def test_every_move_is_answered_while_the_daily_backup_is_made():
    stored = 50_000 if SOAK else 2000
    with stocking(DATABASE) as stock:
        stock.finished(SERVER, 10, stored)
        games = [stock.running(OTHER_SERVER, 100 + number) for number in range(40)]

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord, BACKUP_DIR="copies")).ready()
        began = time.time()
        async with bot.playing(games, rate=6) as fates:
            await asyncio.sleep(1)
            await until("the copy is made", lambda: list(Path("copies").glob("*.db")), 120)
        bot.report(f"{stored:,} games copied in {time.time() - began:.1f} s; moves {dict(fates)}")
        assert set(fates) == {"played"}
        bot.check()


@asynccontextmanager
async def repeating(ask, rate):
    """Yields the interactions so far."""
    asked = []

    async def keep_asking():
        began = time.perf_counter()
        while True:
            asked.append(await ask())
            await asyncio.sleep(began + len(asked) / rate - time.perf_counter())

    asking = asyncio.create_task(keep_asking())
    try:
        yield asked
    finally:
        asking.cancel()


async def first_answers(interactions):
    def kind(asked, said):
        if not said:
            return "unanswered"
        return "deferred" if asked.deferred else "busy" if "busy" in said.text else "done at once"

    answers = await asyncio.gather(*(asked.answered() for asked in interactions))
    return Counter(map(kind, interactions, answers))


def with_file(asked):
    return next((said for said in asked.later if said.file_name), None)


async def test_others_do_not_notice_a_member_who_asks_for_30_profiles_a_second():
    with stocking(DATABASE) as stock:
        stock.finished(SERVER, 10, 2000)
        flooder, other, *players = stock.members(SERVER)
        pairs = zip(players[::2], players[1::2], strict=True)
        games = [stock.running(SERVER, 100 + n, players=pair) for n, pair in enumerate(pairs)]

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()

        def profile(member=flooder):
            return discord.command((SERVER, 10), member, "deblockle profile")

        async with repeating(profile, 30) as flood, bot.playing(games, rate=5) as fates:
            await asyncio.sleep(30 if SOAK else 3)
            theirs, asked_at = await profile(other), time.time()
            if await theirs.answered() and theirs.deferred:
                await until("another member's profile arrives", lambda: with_file(theirs))
            waited = time.time() - asked_at
        answers = await first_answers(flood)
        bot.report(f"profiles {dict(answers)}; moves {dict(fates)}; another's in {waited:.1f} s")
        assert set(fates) == {"played"}
        assert theirs.deferred
        assert not answers["done at once"], "costly work is acknowledged first"
        await until(
            "every deferral is followed up",
            lambda: all(asked.later for asked in flood if asked.deferred),
        )
        assert any(map(with_file, flood))
        if SOAK:
            assert waited < 3
        bot.check()


async def longest_job(bot, has_ended):
    """The seconds, and those of CPU, for which a worker ran without handing anything back."""
    began, longest, workers = {}, (0, 0), processes.descendants(bot.process.pid)

    def look():
        nonlocal longest
        for pid in workers:
            with suppress(*processes.GONE):
                written, now = processes.bytes_written(pid), time.perf_counter()
                if processes.state(pid) not in ("R", "D"):
                    began.pop((pid, written), None)
                    continue
                cpu = processes.cpu_seconds(pid)
                began_at, cpu_before = began.setdefault((pid, written), (now, cpu))
                longest = max(longest, (now - began_at, cpu - cpu_before))
        return has_ended()

    await until("the computer moves", look)
    return longest


async def test_the_computer_keeps_its_time_while_a_member_asks_for_5_hints_a_second():
    with stocking(DATABASE) as stock:
        members = iter(stock.members(SERVER))

        def against_master(channel_id):
            return stock.running(SERVER, channel_id, players=(next(members), 0), level="master")

        hinted, *others = map(against_master, range(10, 22 if SOAK else 14))
        pairs = zip(members, members, strict=False)
        games = [stock.running(SERVER, 100 + n, players=pair) for n, pair in enumerate(pairs)]

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()

        def hint():
            return discord.command(hinted.where, hinted.player, "deblockle hint")

        async def thinking_in(game):
            shown = discord.channels[game.where[1]]
            moving = asyncio.create_task(game.move(discord))
            job = await longest_job(bot, lambda: len(shown) >= 2)
            assert (await moving)[1] == "played"
            return job

        async with repeating(hint, 5) as flood, bot.playing(games, rate=3) as fates:
            # The first is not counted, since a worker may have to be started for it.
            _, *jobs = [await thinking_in(game) for game in others]
            await until("a hint arrives", lambda: any(asked.later for asked in flood))
        answers, (seconds, cpu) = await first_answers(flood), zip(*jobs, strict=True)
        bot.report(
            f"hints {dict(answers)}; moves {dict(fates)}; master thought for {min(seconds):.2f} "
            f"to {max(seconds):.2f} s, with {min(cpu):.2f} to {max(cpu):.2f} s of CPU"
        )
        assert set(fates) == {"played"}
        assert not answers["done at once"], "costly work is acknowledged first"
        # Alone it searches for about 1.5 s. A hint takes 1 s at most, so none can pass for it.
        assert max(seconds) > 1.15
        if SOAK:
            # It rightly stops early once it has found a forced win, so not every move counts.
            assert median(seconds) > 1.35
        bot.check()


async def test_review_and_then_replay_both_arrive():
    with stocking(DATABASE) as stock:
        [game_id] = stock.finished(SERVER, 10, 1)
        member = stock.members(SERVER)[0]

    async with slow_discord(stock.servers) as discord:
        bot = await (await launch(discord)).ready()
        began = time.time()
        review = await discord.press((SERVER, 10), member, f"review:{game_id}")
        assert await review.answered()
        replay = await discord.press((SERVER, 10), member, f"replay:{game_id}")
        assert await first_answers([review, replay]) == {"deferred": 2}
        await until("both are followed up", lambda: review.later and replay.later, 120)
        bot.report(f"Review and Replay followed up in {time.time() - began:.0f} s")
        assert "Review of game 1" in review.later[0].text
        assert replay.later[0].file_name == "game-1.gif", replay.later[0].text
        bot.check()
