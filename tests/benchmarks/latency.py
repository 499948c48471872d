"""`/move` beside a bare handler; with many games beside few; and while the computer thinks."""

import asyncio
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import Mock

from bot.store.backends.urls import open_database
from bot.store.shards import Shard
from bot.ui.pictures import board_png
from bot.ui.sweep import sweep
from tests.benchmarks.hall import furnish, open_hall, seconds_of
from tests.benchmarks.measuring import milliseconds, ratio_line
from tests.support import postgres
from tests.support.fake_discord import TOKEN, FakeDiscord

ROUNDS = 5


async def alternately(contenders, times):
    """For each contender, a list of its timings in each round."""
    rounds = {name: [[] for _ in range(ROUNDS)] for name in contenders}
    for number in range(-1, ROUNDS):
        for _ in range(times if number >= 0 else 10):
            for name, measure in contenders.items():
                seconds = await measure()
                if number >= 0:
                    rounds[name][number].append(seconds)
                # Whatever follows an answer must not be billed to the next contender.
                await asyncio.sleep(0.01)
    return rounds


def compare(rounds, name, base, target):
    print(f"{name}: {milliseconds([each for timings in rounds[name] for each in timings])}")
    ratios = [median(a) / median(b) for a, b in zip(rounds[name], rounds[base], strict=True)]
    ratio_line(f"  median against {base}", ratios, target)


def moving_in(hall):
    async def measure():
        seconds, fate = await hall.move(hall.any_seat())
        assert fate == "played"
        return seconds

    return measure


async def beside_bare(folder):
    urls = {"/move on SQLite": f"sqlite:///{folder}/ours.db"}
    async with AsyncExitStack() as stack:
        if postgres.SERVER:
            urls["/move on PostgreSQL"] = await stack.enter_async_context(postgres.new_database())
        contenders = {}
        for name, url in urls.items():
            seats = await furnish(url, servers=10, running=50)
            contenders[name] = moving_in(await stack.enter_async_context(open_hall(url, seats)))

        (folder / "board.png").write_bytes(board_png(seats[0].position))
        fake = await stack.enter_async_context(FakeDiscord().serving())
        bare = {"program": "tests.benchmarks.bare_bot", "log": subprocess.DEVNULL}
        await fake.launch(str(folder), DISCORD_TOKEN=TOKEN, **bare)
        await fake.gateway.connected()
        contenders["bare"] = lambda: seconds_of(fake.command((1 << 22, 10), 5, "move", move="b2"))
        rounds = await alternately(contenders, 100)
    print(f"bare: {milliseconds([each for timings in rounds['bare'] for each in timings])}")
    for name in urls:
        compare(rounds, name, "bare", "at most 4 on SQLite")


def works(hall, db):
    def command(name):
        def measure():
            seat = hall.any_seat()
            return seconds_of(hall.discord.command(seat.where, seat.player, name))

        return measure

    def autocomplete():
        seat = hall.any_seat()
        return seconds_of(hall.discord.autocomplete(seat.where, seat.player, ""))

    async def one_sweep():
        """With ten clocks due, whatever the size."""
        async with db.transaction(0) as sql:
            for seat in hall.rng.sample(hall.seats, 10):
                due = "UPDATE games SET alarm = 'remind', alarm_at = 0 WHERE id = :id"
                await sql(due, id=seat.game.id)
        began = time.perf_counter()
        await sweep(Mock(db=db), Shard(0, 1), outage_after=60)
        return time.perf_counter() - began

    return {
        "/move": moving_in(hall),
        "autocomplete": autocomplete,
        "leaderboard": command("deblockle leaderboard"),
        "profile": command("deblockle profile"),
        "sweep": one_sweep,
    }


async def at_scale(folder):
    async with AsyncExitStack() as stack:
        sizes = {}
        for stored in (10_000, 100_000):
            url = f"sqlite:///{folder}/{stored}.db"
            seats = await furnish(url, servers=100, running=stored // 10, finished=stored * 9 // 10)
            db = await open_database(url)
            stack.push_async_callback(db.close)
            sizes[stored] = works(await stack.enter_async_context(open_hall(url, seats)), db)
        for work in sizes[100_000]:
            many, few = f"{work} with 100,000 games", "10,000"
            rounds = await alternately({many: sizes[100_000][work], few: sizes[10_000][work]}, 20)
            compare(rounds, many, few, "at most 2")
        print(f"that database: {(folder / '100000.db').stat().st_size / 1e6:.0f} MB")


async def while_thinking(folder):
    url = f"sqlite:///{folder}/thinking.db"
    async with open_hall(url, await furnish(url, servers=1, running=50)) as hall:
        discord, server_id = hall.discord, hall.seats[0].game.server_id

        async def computer_game(number):
            where, began = (server_id, number), time.perf_counter()
            options = {"level": "master", "first": "opponent"}
            await discord.command(where, 9000 + number, "deblockle computer", **options)
            while not any("played" in said.text for said in discord.channels[number]):
                await asyncio.sleep(0.01)
            return time.perf_counter() - began

        alone = [await computer_game(number) for number in range(1, 4)]
        people, thinking = [], []
        for batch in range(1, 6):
            crowd = asyncio.gather(*(computer_game(100 * batch + number) for number in range(20)))
            while not crowd.done():
                people.append(await moving_in(hall)())
            thinking += crowd.result()
    print(f"master alone answers within {max(alone):.2f} s, from a cold start included")
    print(f"with 20 thinking at once it answers within {max(thinking):.2f} s")
    print(f"  and people's moves take {milliseconds(people)}, at most {1000 * max(people):.0f} ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (beside_bare, at_scale, while_thinking)}
    for part in sys.argv[1:] or parts:
        with TemporaryDirectory(dir=".") as folder:
            asyncio.run(parts[part](Path(folder).resolve()))
