"""The demo: the real bot in a simulated Discord page on loopback, for one person to try."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.app import FEATURES, create_bot, until_stopped
from bot.model import Server
from bot.play.services import Timer
from bot.settings import Settings
from bot.store import servers
from bot.ui.messages.app_ids import emoji_png
from bot.ui.messages.catalogue import ENGLISH
from bot.ui.screens.help import panel

_PLAYERS = ("Player 1", "Player 2", "Player 3", "Player 4")
_SECONDS_A_TICK = 1

_WELCOME = """\
The demo is at {url}

Open it in a browser on this machine and press "Play the computer". Or accept Player 2's challenge
and play both sides, switching with "Viewing as". Player 1 is the server's admin. Nothing is kept,
and nothing reaches Discord.

The page only imitates Discord. Clocks run, but a countdown changes only with the next message.
If the board is cut off or a press seems to do nothing, scroll down. Links lead to discord.com, a
download button may cover g7, and the date and the tools round the chat are the page's own.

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
        url = f"sqlite:///{folder}/demo.db"
        bot = create_bot(Settings.model_construct(database_url=url, backup_dir=Path("off")))
        stack.push_async_callback(bot.close)
        env = await stack.enter_async_context(
            simcord.run(bot, check_errors=False, settle_timeout=60)
        )
        env.backend.bot_user.name = "Deblockle"
        server = env.create_guild("Deblockle demo")
        channel = server.create_text_channel("deblockle")
        admins = server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        you = server.add_member(env.create_user(_PLAYERS[0]), roles=[admins])
        members = [you, *(server.add_member(env.create_user(name)) for name in _PLAYERS[1:])]
        other = members[1]
        # The page shows one channel, so a game in a thread would be out of sight.
        async with bot.db.transaction() as sql:
            await servers.save(sql, Server(server.id, threads=False))
        await panel(ENGLISH, FEATURES).send(bot.ids, bot.get_partial_messageable(channel.id).send)
        await other.slash(channel, "deblockle challenge", opponent=you, blocks=2)
        # SimCord keeps an emoji's name, but not its picture.
        faces = {
            f"{CDN_BASE}/emojis/{emoji.id}.png": ("face.png", emoji_png(face))
            for face, emoji in bot.ids.emojis.items()
        }
        page = env.preview(channel, viewers=members, layout="channel", port=port, assets=faces)
        await stack.enter_async_context(page)
        stack.callback(asyncio.create_task(_keep_time(env, bot.services.timer, page)).cancel)
        yield page


async def _keep_time(env: simcord.Env, timer: Timer, page: Preview) -> None:
    """Keep the simulated Discord's clock at real time, and wake the scheduler every second.

    It also refreshes the demo page when the bot posts something that no press caused.
    """
    loop = asyncio.get_running_loop()
    offset = env.now().timestamp() - loop.time()
    while True:
        seen = len(env.http_requests)
        env.backend.advance_clock(max(0, loop.time() + offset - env.now().timestamp()))
        # `advance_time` would end the scheduler's sleep too, but refuses presses while it runs.
        timer.wake()
        await asyncio.sleep(_SECONDS_A_TICK)
        paths = [request.path for request in env.http_requests[seen:] if request.method == "POST"]
        # Only for a post that no press caused: a press that crosses a refresh is thrown away.
        if paths and all(path.startswith("/channels/") for path in paths):
            # It refuses while a press is being served, which refreshes the page anyway.
            with suppress(simcord.SetupError):
                await page.refresh()
