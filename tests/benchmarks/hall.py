"""The real process on the fake Discord, with a database full of games to play in."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile

from tests.support.fake_discord import ROOT, TOKEN, FakeDiscord
from tests.support.stock import stocking


def stock_games(path, *, servers, running, finished=0):
    """Spread evenly over the servers. Returns the running ones, which have a channel each."""
    server_ids = [(number + 1) << 22 for number in range(servers)]
    with stocking(path) as stock:
        games = [stock.running(server_ids[n % servers], 10**6 + n) for n in range(running)]
        for server_id in server_ids if finished else ():
            stock.finished(server_id, server_id + 1, finished // servers)
    return games


async def copy_to_postgres(path, url):
    command = (sys.executable, "-m", "bot", "copy-database", str(path), url)
    copy = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=asyncio.subprocess.PIPE)
    await copy.communicate()
    assert copy.returncode == 0


@asynccontextmanager
async def running_bot(url, games, checkout=None):
    servers = {}
    for server_id, channel_id in (game.where for game in games):
        servers.setdefault(server_id, []).append(channel_id)
    with NamedTemporaryFile() as log:
        async with FakeDiscord(servers).serving() as discord:
            settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": url}
            process = await discord.launch("run", log=log, checkout=checkout, **settings)
            while "is ready" not in (text := Path(log.name).read_text()):
                assert process.returncode is None, text
                await asyncio.sleep(0.1)
            # What it does once it is ready is not part of any timing.
            await asyncio.sleep(1)
            yield RunningBot(discord, process, games)


class RunningBot:
    def __init__(self, discord, process, games):
        self.discord, self.process, self.games, self._rng = discord, process, games, Random(2)

    def any_game(self):
        while (game := self._rng.choice(self.games)).is_over:
            pass
        return game

    async def seconds_of_a_move(self):
        asked, fate = await self.any_game().move(self.discord)
        assert fate == "played", fate
        return asked.seconds


async def seconds_of(asking):
    """Until the first answer or, if that only defers, until what follows it."""
    asked = await asking
    said = await asked.answered()
    assert said
    assert "busy" not in said.text
    if not asked.deferred:
        return asked.seconds
    async with asyncio.timeout(30):
        while not asked.later:
            await asyncio.sleep(0.002)
    return asked.seconds + asked.later[0].at - said.at
