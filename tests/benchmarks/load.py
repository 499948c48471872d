"""How many moves a second the bot can play, what overload does to that, and its memory.

`python -m tests.benchmarks.load [PART ...] [--against COMMIT_OR_FOLDER] [--rate MOVES_A_SECOND]`
"""

import argparse
import asyncio
import gc
import time
from collections import Counter, deque
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.hall import running_bot, stock_games
from tests.benchmarks.measuring import milliseconds, ratio_line
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.fake_messages import DEADLINE
from tests.support.processes import megabytes
from tests.support.stock import query

MOVES_FOR_MEMORY = 50_000
NOT_SENT = "not sent: every game was waiting"

# Enough that the bot is never idle, and too few for it to answer "busy".
_MOVES_AT_ONCE = 32


class Driver:
    """Sends moves to each game in turn, and never two at once to the same."""

    def __init__(self, bot, *, moves_ahead):
        # The driver shares the cores with the bot, so its own work is done beforehand.
        for game in bot.games:
            game.plan(moves_ahead)
        gc.freeze()
        self.bot, self._idle = bot, deque(bot.games)
        self._begin()

    async def flat_out(self, seconds):
        """Each answer sets off the next move. Returns the moves played a second."""

        async def keep_moving():
            while self._idle and time.perf_counter() < self._began + seconds:
                await self._move(self._idle.popleft())

        self._begin()
        await asyncio.gather(*(keep_moving() for _ in range(_MOVES_AT_ONCE)))
        return self._played_a_second(seconds)

    async def at_rate(self, rate, seconds):
        """Whether or not the bot keeps up. Returns the moves played a second."""
        self._begin()
        async with asyncio.TaskGroup() as moves:
            for number in range(round(rate * seconds)):
                if (wait := self._began + number / rate - time.perf_counter()) > 0:
                    await asyncio.sleep(wait)
                if self._idle:
                    moves.create_task(self._move(self._idle.popleft()))
                else:
                    self.fates[NOT_SENT] += 1
            sent_for = max(seconds, time.perf_counter() - self._began)
            self.offered = (round(rate * seconds) - self.fates[NOT_SENT]) / sent_for
        return self._played_a_second(seconds)

    def check_stored(self, path):
        played = {request_id for game in self.bot.games for request_id in game.played}
        stored = [request_id for (request_id,) in query(path, "SELECT request_id FROM moves")]
        lost, untold = played - set(stored), set(stored) - played
        print(
            f"  {len(stored):,} moves stored; {len(lost)} lost; {len(untold)} stored but not told"
        )
        assert not lost, "every move that was played is stored"
        assert len(stored) == len(played), "a move that got busy or no answer changed nothing"
        assert query(path, "SELECT SUM(move_count) FROM games") == [(len(played),)]

    def _begin(self):
        self.fates, self.timings, self.slowest_played = Counter(), [], 0
        self._began = self._last_played_at = time.perf_counter()

    async def _move(self, game):
        asked, fate = await game.move(self.bot.discord)
        self.fates[fate] += 1
        self.timings.append(asked.seconds or DEADLINE)
        if fate == "played":
            self._last_played_at = time.perf_counter()
            self.slowest_played = max(self.slowest_played, asked.seconds)
        # After a refusal it is not where we thought, which `check_stored` will show.
        if fate != "refused" and not game.is_over:
            self._idle.append(game)

    def _played_a_second(self, seconds):
        return self.fates["played"] / max(seconds, self._last_played_at - self._began)


async def capacity(folder, options):
    """The most moves a second, in 1,000 games in 100 servers."""
    games, rates = stock_games(path := folder / "capacity.db", servers=100, running=1000), []
    async with running_bot(f"sqlite:///{path}", games) as bot:
        driver = Driver(bot, moves_ahead=15)
        await driver.flat_out(1)
        for _ in range(5):
            rates.append(await driver.flat_out(4))
            if set(driver.fates) != {"played"}:
                print(f"  It did not play them all: {dict(driver.fates)}")
        print(f"{median(rates):.0f} moves a second ({min(rates):.0f} to {max(rates):.0f})")
        driver.check_stored(path)


async def overload(folder, options):
    """Offered four times what it has just shown that it can play."""
    # An unanswered move holds its game for three seconds, so it takes this many to keep offering.
    games = stock_games(path := folder / "overload.db", servers=100, running=6000)
    async with running_bot(f"sqlite:///{path}", games) as bot:
        driver, shares = Driver(bot, moves_ahead=5), []
        await driver.flat_out(1)
        for _ in range(4):
            most = await driver.flat_out(4)
            played = await driver.at_rate(4 * most, 8)
            shares.append(played / most)
            print(
                f"can play {most:.0f} a second; offered {driver.offered:.0f}, played {played:.0f}: "
                f"{dict(driver.fates)}; the slowest played in {driver.slowest_played:.1f} s",
                flush=True,
            )
            await asyncio.sleep(1)
        ratio_line("played under overload, against its most", shares, "at least 0.75")
        # A move still in the bot's queues must not be stored after the check.
        bot.process.terminate()
        await bot.process.wait()
        driver.check_stored(path)


async def steady(folder, options):
    """One rate for a minute, across 1,000 games in 100 servers."""
    games = stock_games(path := folder / "steady.db", servers=100, running=1000)
    async with running_bot(f"sqlite:///{path}", games) as bot:
        driver = Driver(bot, moves_ahead=options.rate * 60 // len(games) + 2)
        await driver.at_rate(options.rate, 60)
        missed = driver.fates.total() - driver.fates["played"]
        print(f"{options.rate} a second for 60 s: {dict(driver.fates)}")
        print(f"  {milliseconds(driver.timings)}; {missed} late or turned away; target 0")
        print(f"  {bot.discord.counts['over the limit']} requests over the limit")
        driver.check_stored(path)


async def memory(folder, options):
    games = stock_games(path := folder / "memory.db", servers=100, running=1000)
    async with running_bot(f"sqlite:///{path}", games) as bot:
        driver, played, figures = Driver(bot, moves_ahead=0), 0, []
        for share in range(1, 6):
            while played < MOVES_FOR_MEMORY * share / 5:
                assert await driver.flat_out(2)
                played += driver.fates["played"]
            figures.append(f"{megabytes(bot.process):.1f} MB at {played:,}")
        peak = megabytes(bot.process, "VmHWM")
    print(f"memory by moves played: {', '.join(figures)}; peak {peak:.1f} MB; target under 120")


async def many_servers(folder, options):
    """What a process holds for 12,500 servers of 40 channels each, with nobody playing."""
    servers = {(n + 1) << 22: range(100 * n, 100 * n + 40) for n in range(12_500)}
    async with FakeDiscord(servers).serving() as discord:
        settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": f"sqlite:///{folder}/servers.db"}
        process = await discord.launch("run", **settings)
        await process.stdout.readuntil(b"is ready")
        print(f"memory with 12,500 servers: {megabytes(process):.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (capacity, overload, steady, memory, many_servers)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--rate", type=int, default=60, help="moves a second, for steady")
    options = parser.parse_args()
    for part in options.parts or parts:
        with TemporaryDirectory(dir=".") as folder:
            asyncio.run(parts[part](Path(folder).resolve(), options))
