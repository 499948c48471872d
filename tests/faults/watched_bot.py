"""The real process at its real pace, on a fake with Discord's delays and limits.

With SOAK set, a round is full size and its times are held to their bounds. Without, it is short
and checks only what a loaded machine cannot upset.
"""

import asyncio
import os
import re
import sys
import time
from collections import Counter, deque
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.processes import megabytes
from tests.support.stock import query
from tests.support.watched_launcher import STALL

SOAK = bool(os.environ.get("SOAK"))
DATABASE = Path("deblockle.db")
"""In the test's own folder."""
SERVER, OTHER_SERVER = 1 << 22, 2 << 22

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

_LOG = Path("bot.log")


async def until(what, condition, seconds=60):
    """Returns the condition's value, once it is true."""
    give_up_at = time.perf_counter() + seconds
    while not (value := condition()):
        assert time.perf_counter() < give_up_at, f"not within {seconds} s: {what}"
        await asyncio.sleep(0.02)
    return value


def count(rows, *values):
    """`rows` is what follows FROM."""
    return query(DATABASE, f"SELECT COUNT(*) FROM {rows}", *values)[0][0]


def deadline_of(game):
    return query(DATABASE, "SELECT deadline FROM games WHERE id = ?", game.id)[0][0]


def slow_discord(servers=None):
    return FakeDiscord(servers, latency=True, channel_limits=True, threads=True).serving()


async def launch(discord, **settings):
    settings |= {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": f"sqlite:///{DATABASE.resolve()}"}
    with _LOG.open("ab") as log:
        program = "tests.support.watched_launcher"
        process = await discord.launch("run", log=log, program=program, **settings)
    return WatchedBot(discord, process)


class WatchedBot:
    def __init__(self, discord, process):
        self.discord, self.process = discord, process

    @property
    def log(self):
        return _LOG.read_text()

    async def ready(self):
        def ready_or_ended():
            return STALL in self.log or self.process.returncode is not None

        await until("the shard is ready", ready_or_ended, 120)
        assert self.process.returncode is None, self.log
        return self

    def board_of(self, game):
        """The first message in its channel to show it as it began."""
        name = f"game-{game.number}-0.png"
        shown = self.discord.channels[game.where[1]]
        return next((said for said in shown if said.file_name == name), None)

    def arrivals(self, server_id):
        """When each message in a server's channels arrived."""
        channels = self.discord.channels
        return [said.at for each in self.discord.servers[server_id] for said in channels[each]]

    async def start_game(self, where, gold, blue):
        """Returns when Accept was pressed, and the list that its thread's messages will be in."""
        asked = await self.discord.command(where, gold, "deblockle challenge", opponent=blue)
        challenge = await asked.answered()
        assert challenge, "the challenge is answered"
        [accept] = (control for control in challenge.controls if control.startswith("accept:"))
        pressed_at = time.time()
        await self.discord.press(where, blue, accept, message_id=challenge.id)
        return pressed_at, self.discord.channels[challenge.id]

    @asynccontextmanager
    async def playing(self, games, *, rate):
        """Moves go on at a steady rate. Afterwards the counter says what became of them."""
        idle, fates, moves = deque(games), Counter(), []

        async def move(game):
            fates[(await game.move(self.discord))[1]] += 1
            if not game.is_over:
                idle.append(game)

        async def keep_moving():
            while True:
                if idle:
                    moves.append(asyncio.create_task(move(idle.popleft())))
                await asyncio.sleep(1 / rate)

        moving = asyncio.create_task(keep_moving())
        try:
            yield fates
        finally:
            moving.cancel()
            await asyncio.gather(*moves)

    def report(self, figures):
        """Print a round's figures. Call it before judging them, so that a failure shows them."""
        stall, cpu = self._longest_stall()
        print(
            f"\n{figures}; longest stall {1000 * stall:.0f} ms ({1000 * cpu:.0f} ms of CPU); "
            f"peak memory {megabytes(self.process, 'VmHWM'):.0f} MB; "
            f"{self._answers_of_429()} answers of 429"
        )

    def check(self):
        """What holds in every round."""
        assert self.process.returncode is None
        assert re.findall(".*(?:ERROR|Traceback).*", self.log) == []
        assert not self._answers_of_429(), "no 429 of the bot's own making"
        stall, cpu = self._longest_stall()
        assert cpu < 0.3, "nothing long runs on the event loop"
        if SOAK:
            assert stall < 0.1
            assert megabytes(self.process, "VmHWM") < 120

    def _longest_stall(self):
        return tuple(map(float, re.findall(f"{STALL}: (.+) s, (.+) s of CPU", self.log)[-1]))

    def _answers_of_429(self):
        return self.discord.counts["over the limit"] + self.discord.counts["over a channel's limit"]
