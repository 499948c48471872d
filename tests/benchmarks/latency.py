"""`/move` beside a bare handler; with many games beside few; and while the computer thinks."""

import asyncio
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.ui.pictures import board_png
from tests.benchmarks.hall import copy_to_postgres, running_bot, seconds_of, stock_games
from tests.benchmarks.measuring import milliseconds, ratio_line
from tests.support import postgres
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.processes import cpu_seconds

ROUNDS = 5
MOST_AGAINST_BARE = {"/move on SQLite": 2.4, "/move on PostgreSQL": 3.2}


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


async def beside_bare(folder):
    async with AsyncExitStack() as stack:
        games = stock_games(folder / "ours.db", servers=10, running=50)
        databases = {"/move on SQLite": (f"sqlite:///{folder}/ours.db", games)}
        if postgres.SERVER:
            url = await stack.enter_async_context(postgres.new_database())
            games = stock_games(folder / "copied.db", servers=10, running=50)
            await copy_to_postgres(folder / "copied.db", url)
            databases["/move on PostgreSQL"] = url, games
        contenders = {}
        for name, (url, games) in databases.items():
            bot = await stack.enter_async_context(running_bot(url, games))
            contenders[name] = bot.seconds_of_a_move

        (folder / "board.png").write_bytes(board_png(games[0].start))
        fake = await stack.enter_async_context(FakeDiscord().serving())
        bare = {"program": "tests.benchmarks.bare_bot", "log": subprocess.DEVNULL}
        await fake.launch(str(folder), DISCORD_TOKEN=TOKEN, **bare)
        await fake.gateway.connected()
        contenders["bare"] = lambda: seconds_of(fake.command((1 << 22, 10), 5, "move", move="b2"))
        rounds = await alternately(contenders, 100)
    print(f"bare: {milliseconds([each for timings in rounds['bare'] for each in timings])}")
    for name in databases:
        compare(rounds, name, "bare", f"at most {MOST_AGAINST_BARE[name]}")


async def tapped(folder):
    """In the bot's CPU time, since a tapped move is two interactions and what follows them."""
    games = stock_games(path := folder / "tapped.db", servers=10, running=50)
    async with running_bot(f"sqlite:///{path}", games) as bot:
        costs = {"move": [], "tap": []}
        for _ in range(ROUNDS + 1):
            for way, seconds in costs.items():
                before = cpu_seconds(bot.process.pid)
                for _ in range(150):
                    await getattr(bot.any_game(), way)(bot.discord)
                    # Slow enough that every old board loses its buttons, as it usually does.
                    await asyncio.sleep(0.035)
                seconds.append((cpu_seconds(bot.process.pid) - before) / 150)
    typed, taps = (seconds[1:] for seconds in costs.values())
    print(
        f"CPU for a move: typed {1000 * median(typed):.1f} ms, tapped {1000 * median(taps):.1f} ms"
    )
    ratio_line(
        "  tapped against typed", [a / b for a, b in zip(taps, typed, strict=True)], "at most 1.8"
    )


def works(bot):
    def command(name):
        def measure():
            game = bot.any_game()
            return seconds_of(bot.discord.command(game.where, game.player, name))

        return measure

    def autocomplete():
        game = bot.any_game()
        return seconds_of(bot.discord.autocomplete(game.where, game.player, ""))

    return {
        "/move": bot.seconds_of_a_move,
        "autocomplete": autocomplete,
        "leaderboard": command("deblockle leaderboard"),
        "profile": command("deblockle profile"),
    }


async def at_scale(folder):
    async with AsyncExitStack() as stack:
        sizes = {}
        for stored in (10_000, 100_000):
            path = folder / f"{stored}.db"
            games = stock_games(path, servers=100, running=stored // 10, finished=stored * 9 // 10)
            bot = await stack.enter_async_context(running_bot(f"sqlite:///{path}", games))
            sizes[stored] = works(bot)
        for work in sizes[100_000]:
            many, few = f"{work} with 100,000 games", "10,000"
            rounds = await alternately({many: sizes[100_000][work], few: sizes[10_000][work]}, 20)
            compare(rounds, many, few, "at most 2")
        print(f"that database: {(folder / '100000.db').stat().st_size / 1e6:.0f} MB")


async def while_thinking(folder):
    games = stock_games(path := folder / "thinking.db", servers=1, running=50)
    async with running_bot(f"sqlite:///{path}", games) as bot:
        discord, server_id = bot.discord, games[0].where[0]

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
                people.append(await bot.seconds_of_a_move())
            thinking += crowd.result()
    print(f"master alone answers within {max(alone):.2f} s, from a cold start included")
    print(f"with 20 thinking at once it answers within {max(thinking):.2f} s")
    print(f"  and people's moves take {milliseconds(people)}, at most {1000 * max(people):.0f} ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (beside_bare, tapped, at_scale, while_thinking)}
    for part in sys.argv[1:] or parts:
        with TemporaryDirectory(dir=".") as folder:
            asyncio.run(parts[part](Path(folder).resolve()))
