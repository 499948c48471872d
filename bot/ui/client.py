"""The Discord client: what it opens at the start, keeps going, and finishes at the end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from random import Random, SystemRandom
from typing import Any

import discord
from discord.ext import tasks

from bot.play import presence
from bot.store.database import Database, UnavailableError
from bot.store.servers import Presence
from bot.store.shards import Shard
from bot.ui.channels import PERMISSIONS
from bot.ui.computer import Computer
from bot.ui.courier import Courier
from bot.ui.door import Door
from bot.ui.languages import Translator
from bot.ui.now import now
from bot.ui.pacer import Pacer
from bot.ui.routes import CommandTree, press
from bot.ui.sweep import sweep, take_roll
from bot.ui.visit import Interaction
from bot.workers import Workers

log = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 5

# The bot has no voice, so the warnings about voice libraries would only mislead a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.AutoShardedClient):
    def __init__(
        self, open_database: Callable[[], Awaitable[Database]], shards: Sequence[Shard]
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards[0].of,
            shard_ids=[shard.id for shard in shards],
        )
        self.tree = CommandTree(self)
        self.courier = Courier(self)
        self.computer = Computer(self)
        self.workers = Workers()
        self.door = Door()
        self.pacer = Pacer(share=len(shards) / shards[0].of)
        self.rng: Random = SystemRandom()
        self._open_database = open_database
        self._db: Database | None = None
        self._connected: set[Shard] = set()
        self._work: set[asyncio.Task[Any]] = set()

    @property
    def db(self) -> Database:
        assert self._db, "the database is opened before logging in"
        return self._db

    async def open(self) -> None:
        """Open the database. A host does this before logging in, since logins are rationed."""
        self._db = self._db or await self._open_database()

    async def setup_hook(self) -> None:
        await self.open()
        await self.tree.set_translator(Translator())
        # Commands are the whole bot's, so of several processes only one sends them.
        if 0 in (self.shard_ids or [0]):
            await self.tree.sync()
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Invite the bot with %s", invite)
        self.sweeper.start()

    async def on_shard_ready(self, shard_id: int) -> None:
        log.info("Shard %d is ready", shard_id)
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        if self.door.is_shut:
            return
        self.finish_before_closing(asyncio.current_task())
        shard = self._shard(shard_id)
        self._connected.add(shard)
        await _logged(take_roll(self, shard))
        await _logged(sweep(self, shard, outage_after=0))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(self._shard(shard_id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._note(guild, Presence.PRESENT)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._note(guild, Presence.REMOVED)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        # While a shard connects, every server comes this way, and one roll call covers them all.
        if self._shard(guild.shard_id) in self._connected:
            self._note(guild, Presence.PRESENT)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._note(guild, Presence.OUTAGE)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await press(interaction)

    @tasks.loop(seconds=15)
    async def sweeper(self) -> None:
        # After a long pause the loop runs once for each turn that it missed. Once is enough.
        if (due := self.sweeper.next_iteration) and due < discord.utils.utcnow():
            return
        # Missed sweeps are an outage too: the machine slept, or the database was away.
        outage_after = 3 * (self.sweeper.seconds or 0)
        for shard in list(self._connected):
            await _logged(sweep(self, shard, outage_after=outage_after))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Do something in the background, so that nobody waits for it."""
        self.finish_before_closing(asyncio.create_task(_logged(work)))

    def finish_before_closing(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._work.add(task)
            task.add_done_callback(self._work.discard)

    async def close(self) -> None:
        self.door.is_shut = True
        self.sweeper.cancel()
        if self._work:
            await asyncio.wait(self._work, timeout=_SECONDS_TO_FINISH)
        for task in self._work:
            task.cancel()
        self.workers.close()
        await super().close()
        if self._db:
            await self._db.close()

    def _note(self, guild: discord.Guild, found: Presence) -> None:
        # While closing it is left to the next start's roll call.
        if not self.door.is_shut:
            self.spawn(presence.note(self.db, guild.id, found, now()))

    def _shard(self, shard_id: int) -> Shard:
        return Shard(shard_id, self.shard_count or 1)


async def _logged(work: Awaitable[object]) -> None:
    try:
        await work
    except UnavailableError as error:
        log.warning("The database is unavailable: %s", error)
    except Exception:
        log.exception("Unexpected error in the background")
