"""The Discord client: what it opens at the start, keeps going, and finishes at the end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from random import Random, SystemRandom
from typing import Any

import discord
from discord.ext import tasks

from bot.store.database import Database
from bot.ui.courier import Courier
from bot.ui.routes import CommandTree, press
from bot.ui.sweep import sweep
from bot.ui.visit import Interaction

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

_SECONDS_TO_FINISH = 5

# The bot has no voice, so the warnings about voice libraries would only mislead a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.Client):
    db: Database

    def __init__(self, open_database: Callable[[], Awaitable[Database]]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = CommandTree(self)
        self.courier = Courier(self)
        self.rng: Random = SystemRandom()
        self._open_database = open_database
        self._work: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        """Open the database. A host does this before logging in, since logins are rationed."""
        if not hasattr(self, "db"):
            self.db = await self._open_database()

    async def setup_hook(self) -> None:
        await self.open()
        await self.tree.sync()
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Invite the bot with %s", invite)

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        if not self.sweeper.is_running():
            self.sweeper.start()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await press(interaction)

    @tasks.loop(seconds=15)
    async def sweeper(self) -> None:
        try:
            await sweep(self)
        except Exception:
            # An error would end the loop, and with it every deadline and retry.
            log.exception("The sweep failed; the next one will try again")

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Do something in the background, so that nobody waits for it."""
        self.finish_before_closing(asyncio.create_task(_logged(work)))

    def finish_before_closing(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._work.add(task)
            task.add_done_callback(self._work.discard)

    async def close(self) -> None:
        self.sweeper.cancel()
        if self._work:
            await asyncio.wait(self._work, timeout=_SECONDS_TO_FINISH)
        for task in self._work:
            task.cancel()
        await super().close()
        if hasattr(self, "db"):
            await self.db.close()


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except Exception:
        log.exception("Unexpected error in the background")
