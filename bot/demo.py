"""The real bot in SimCord's page on loopback, where one person plays both sides."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.app import create_bot, until_stopped
from bot.settings import Settings

_PLAYERS = ("Player 1", "Player 2")

_WELCOME = """\
The demo is at {url}

Open it in a browser on this machine. You play both sides: switch between them with
"Viewing as". Accept the waiting challenge as Player 2, then type /move. Nothing is kept, and
nothing reaches Discord. Ctrl-C stops it."""


async def run_demo(port: int | None) -> None:
    async with demo_page(port) as page:
        print(_WELCOME.format(url=page.url), flush=True)
        await until_stopped(page.wait_closed(), then=page.close())


@asynccontextmanager
async def demo_page(port: int | None) -> AsyncIterator[Preview]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        bot = create_bot(Settings(database_url=f"sqlite:///{folder}/demo.db"))
        stack.push_async_callback(bot.close)
        env = await stack.enter_async_context(simcord.run(bot, check_errors=False))
        server = env.create_guild("Deblockle demo")
        channel = server.create_text_channel("deblockle")
        gold, blue = (server.add_member(env.create_user(name)) for name in _PLAYERS)
        await gold.slash(channel, "deblockle challenge", opponent=blue)
        page = env.preview(channel, viewers=[blue, gold], layout="channel", port=port)
        yield await stack.enter_async_context(page)
