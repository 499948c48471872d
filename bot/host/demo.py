"""The real bot in SimCord's page on loopback, where one person plays both sides."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from tempfile import TemporaryDirectory

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.app import create_bot, until_stopped
from bot.model.server import Server
from bot.settings import Settings
from bot.store import servers
from bot.ui.core.app_ids import emoji_png
from bot.ui.core.catalogue import ENGLISH
from bot.ui.core.message import Message
from bot.ui.features.rules import first_steps

_PLAYERS = ("Player 1", "Player 2")

_WELCOME = """\
The demo is at {url}

Open it in a browser on this machine and press "Play the beginner". Or accept Player 2's challenge
and play both sides, switching with "Viewing as". Nothing is kept, and nothing reaches Discord.
Ctrl-C stops it."""


async def run_demo(port: int | None) -> None:
    async with demo_page(port) as page:
        print(_WELCOME.format(url=page.url), flush=True)
        await until_stopped(page.wait_closed(), then=page.close())


@asynccontextmanager
async def demo_page(port: int | None) -> AsyncIterator[Preview]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        # Built, not loaded: nothing in the host's own settings applies to the demo.
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{folder}/demo.db"))
        stack.push_async_callback(bot.close)
        env = await stack.enter_async_context(
            simcord.run(bot, check_errors=False, settle_timeout=60)
        )
        server = env.create_guild("Deblockle demo")
        channel = server.create_text_channel("deblockle")
        you, other = (server.add_member(env.create_user(name)) for name in _PLAYERS)
        # The page shows one channel, so a game in a thread would be out of sight.
        async with bot.db.transaction(server.id) as sql:
            await servers.save(sql, Server(server.id, threads=False))
        stack.callback(asyncio.create_task(_keep_time(env)).cancel)
        welcome = Message(ENGLISH("welcome"), controls=first_steps(ENGLISH))
        await welcome.send(bot.ids, bot.get_partial_messageable(channel.id).send)
        await other.slash(channel, "deblockle challenge", opponent=you, blocks=2)
        # SimCord keeps an emoji's name, but not its picture.
        faces = {
            f"{CDN_BASE}/emojis/{id_}.png": ("face.png", emoji_png(face))
            for face, id_ in bot.ids.emojis.items()
        }
        page = env.preview(channel, viewers=[you, other], layout="channel", port=port, assets=faces)
        yield await stack.enter_async_context(page)


async def _keep_time(env: simcord.Env) -> None:
    """SimCord's clock stands still unless moved, and limits that last a minute would never lift."""
    while True:
        await asyncio.sleep(1)
        env.backend.advance_clock(1)
