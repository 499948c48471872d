"""The real process on the fake Discord, with a database full of games to play in."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile

from tests.support.fake_discord import ROOT, TOKEN, FakeDiscord
from tests.support.processes import cpu_seconds
from tests.support.stock import stocking


def stock_games(path, *, servers, running):
    """Store running games, spread evenly over the servers with a channel each, and return them."""
    server_ids = [(number + 1) << 22 for number in range(servers)]
    with stocking(path) as stock:
        return [stock.running(server_ids[n % servers], 10**6 + n) for n in range(running)]


async def copy_to_postgres(path, url):
    command = (sys.executable, "-m", "bot", "copy-database", str(path), url)
    copy = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=subprocess.PIPE)
    await copy.communicate()
    assert copy.returncode == 0


@asynccontextmanager
async def running_bot(url, games):
    """Start the bot on a fake Discord that has the games' channels, and wait until it is idle."""
    servers, dms = {}, {}
    for game in games:
        server_id, channel_id = game.where
        if server_id:
            servers.setdefault(server_id, []).append(channel_id)
        else:
            dms[channel_id] = game.players
    with NamedTemporaryFile() as log:
        async with FakeDiscord(servers).serving() as discord:
            discord.dms = dms
            settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": url}
            process = await discord.launch("run", log=log, **settings)
            while "is ready" not in (text := Path(log.name).read_text()):
                assert process.returncode is None, text
                await asyncio.sleep(0.1)
            # What it does once it is ready is not part of any timing.
            await until_idle(process)
            yield RunningBot(discord, process, games, Path(log.name))


async def until_idle(process):
    while True:
        before = cpu_seconds(process.pid)
        await asyncio.sleep(1)
        if cpu_seconds(process.pid) - before < 0.1:
            return


class RunningBot:
    def __init__(self, discord, process, games, log):
        self.discord, self.process, self.games, self._rng = discord, process, games, Random(2)
        self.log = log

    def any_game(self):
        while (game := self._rng.choice(self.games)).is_over:
            pass
        return game

    async def seconds_of_a_move(self):
        asked, fate = await self.any_game().move(self.discord)
        assert fate == "played", fate
        return asked.seconds


async def seconds_of(asked):
    """The seconds until an interaction's first answer or, if that defers, until what follows."""
    said = await asked.answered()
    assert said, f"no answer within 3 seconds to {asked.payload['data']}"
    assert "busy" not in said.text
    if not asked.deferred:
        return asked.seconds
    async with asyncio.timeout(30):
        while not asked.later:
            await asyncio.sleep(0.002)
    return asked.seconds + asked.later[0].at - said.at
