"""`/move` beside a bare handler; tapped; beside analysis; under load.

`python -m tests.benchmarks.latency [PART ...] [--moves IN_A_ROUND]`
"""

import argparse
import asyncio
import subprocess
import time
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.ai.tools.selfplay import rolled_start
from bot.ui.pictures import board_png
from tests.benchmarks.hall import (
    copy_to_postgres,
    running_bot,
    seconds_of,
    stock_games,
)
from tests.benchmarks.measuring import milliseconds, ratio_line
from tests.support import postgres
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.processes import cpu_seconds
from tests.support.tactics import quiet_move

ROUNDS = 5


async def alternately(contenders, times):
    """For each contender, a list of its timings in each round."""
    rounds, rng = {name: [[] for _ in range(ROUNDS)] for name in contenders}, Random(1)
    for number in range(-1, ROUNDS):
        for _ in range(times if number >= 0 else 10):
            # In a new order each time, so that no contender always follows the same one.
            for name in rng.sample(list(contenders), len(contenders)):
                seconds = await contenders[name]()
                if number >= 0:
                    rounds[name][number].append(seconds)
                # Whatever follows an answer must not be billed to the next contender.
                await asyncio.sleep(0.01)
    return rounds


@asynccontextmanager
async def bot_on(database, path):
    """Run the bot with 50 games, on "SQLite" or "PostgreSQL"."""
    games, url = stock_games(path, servers=10, running=50), f"sqlite:///{path}"
    async with AsyncExitStack() as stack:
        if database == "PostgreSQL":
            url = await stack.enter_async_context(postgres.new_database())
            await copy_to_postgres(path, url)
        yield await stack.enter_async_context(running_bot(url, games))


@asynccontextmanager
async def bare_handler(folder):
    """Run the bare handler, and give a function that times one `/move` on it."""

    async def seconds_of_a_move():
        return await seconds_of(await discord.command((1 << 22, 10), 5, "move", move="b2"))

    (folder / "board.png").write_bytes(board_png(rolled_start(Random(1))))
    async with FakeDiscord().serving() as discord:
        bare = {"program": "tests.benchmarks.bare_bot", "log": subprocess.DEVNULL}
        await discord.launch(str(folder), DISCORD_TOKEN=TOKEN, **bare)
        await discord.gateway.connected()
        yield seconds_of_a_move


async def side_by_side(folder, options):
    """Time `/move` on each database, by turns with a bare handler."""
    bare, databases = "a bare handler", ["SQLite", "PostgreSQL"] if postgres.SERVER else ["SQLite"]
    async with AsyncExitStack() as stack:
        contenders = {bare: await stack.enter_async_context(bare_handler(folder))}
        for database in databases:
            bot = await stack.enter_async_context(bot_on(database, folder / f"{database}.db"))
            contenders[database] = bot.seconds_of_a_move
        rounds = await alternately(contenders, options.moves)
    for name, timings in rounds.items():
        print(f"/move, {name}: {milliseconds(list(chain(*timings)))}")
    for database in databases:
        pairs = zip(rounds[database], rounds[bare], strict=True)
        ratio_line(f"{database} against {bare}", [median(a) / median(b) for a, b in pairs])


async def tapped(folder, options):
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


async def analysis(folder, options):
    """Time each press of an analysis board that needs no search, by turns with `/move`."""
    games = stock_games(path := folder / "analysis.db", servers=10, running=50)
    async with running_bot(f"sqlite:///{path}", games) as bot:
        discord, where, rng = bot.discord, games[0].where, Random(1)

        def press(custom_id, member=9000):
            async def seconds():
                asked = await discord.press(where, member, custom_id, private=True)
                assert (await asked.answered()).file_name, custom_id
                return asked.seconds

            return seconds

        position = rolled_start(rng)
        opened = await discord.command(where, 9000, "deblockle analyse", position=str(position))
        board = (await opened.answered()).controls[0].split(":")[1]
        for count in range(1, 21):
            move, at = quiet_move(before := position, rng), f"{board}:{count}"
            land = f"analysis_land:{at}:{move.origin}:{move.tipped}:{move.end}"
            await press(land)()
            position = before.play(move)
        # A press names the step that it follows, so each can be repeated.
        presses = {
            "a tip": press(f"analysis_tip:{at}:{move.origin}:{move.tipped}"),
            "a landing": press(land),
            "Undo": press(f"analysis_undo:{board}:{count + 1}"),
            "Back": press(f"analysis:{at}"),
            "Route": press(f"analysis_route:{at}:{move.origin}"),
            "Edit": press(f"edit:{at}"),
            "removing a block": press(f"edit_remove:{at}:{move.origin}"),
            "Share": press(f"analysis_share:{at}"),
            "Try moves": press(f"try_moves:{games[0].id}", games[0].players[0]),
        }
        rounds = await alternately({"/move": bot.seconds_of_a_move, **presses}, 30)
    for name in presses:
        ratios = [median(a) / median(b) for a, b in zip(rounds[name], rounds["/move"], strict=True)]
        ratio_line(f"{name} on an analysis board against /move", ratios, "at most 2")


async def while_thinking(folder, options):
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
    parts = {part.__name__: part for part in (side_by_side, tapped, analysis, while_thinking)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--moves", type=int, default=100, help="in each round of side_by_side")
    options = parser.parse_args()
    for part in options.parts or parts:
        with TemporaryDirectory(dir=".") as folder:
            asyncio.run(parts[part](Path(folder).resolve(), options))
