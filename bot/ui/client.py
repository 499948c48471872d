"""The Discord client, which passes gateway events to the router and the scheduler."""

import logging
from collections.abc import Sequence
from functools import partial

import discord

from bot.model import Shard
from bot.model.server import Availability
from bot.play import Services, admin
from bot.play.scheduling.scheduler import Scheduler
from bot.ui import portal
from bot.ui.delivery.rate_limiter import add_rate_limit
from bot.ui.interactions.commands import CommandTree
from bot.ui.interactions.router import Router
from bot.ui.messages.app_ids import AppIds, Links
from bot.ui.messages.failures import time_limit_trace
from bot.ui.messages.permissions import PERMISSIONS

log = logging.getLogger(__name__)

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)

# The bot has no voice, so the warnings about voice libraries would only mislead a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.AutoShardedClient):
    def __init__(self, shards: Sequence[Shard]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards[0].of,
            shard_ids=[shard.id for shard in shards],
            # A longer wait raises RateLimited, and so holds up no other post. This is the least.
            max_ratelimit_timeout=30,
            http_trace=add_rate_limit(time_limit_trace()),
        )
        self._unconfirmed: dict[int, discord.Guild] = {}
        """The servers that Discord has not mentioned since their shard lost its connection."""

    def listen(self, services: Services, router: Router, scheduler: Scheduler) -> None:
        self._services, self._router, self._scheduler = services, router, scheduler

    async def publish(self, tree: CommandTree, ids: AppIds, links: Links) -> None:
        # Commands belong to the whole bot, so only the process with shard 0 uploads them.
        ids.store_command_ids(
            await portal.publish_commands(tree, send=0 in (self.shard_ids or [0]))
        )
        self._services.tasks.spawn(partial(ids.load_emojis, self))
        assert self.application
        links.invite = discord.utils.oauth_url(self.application.id, permissions=PERMISSIONS)
        if self.application.user_integration_config:
            for_account = discord.utils.oauth_url(
                self.application.id, scopes=["applications.commands"]
            )
            links.install = f"{for_account}&integration_type=1"
        links.privacy = links.privacy or self.application.privacy_policy_url
        log.info("Invite the bot with %s", links.invite)
        if lacking := portal.missing_settings(self.application):
            log.info("The Developer Portal still lacks %s", "; ".join(lacking))

    def availability_of(self, server_id: int) -> Availability:
        if not (guild := self.get_guild(server_id)):
            return Availability.REMOVED
        return Availability.OUTAGE if guild.unavailable else Availability.AVAILABLE

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await self._router.press(interaction)

    async def on_shard_ready(self, shard_id: int) -> None:
        log.info("Shard %d is ready", shard_id)
        # discord.py never drops a server that the bot left while it was disconnected, so do it.
        for guild in self._unconfirmed.values():
            if guild.shard_id == shard_id and self.get_guild(guild.id) is guild:
                self._connection._remove_guild(guild)
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._unconfirmed = {k: v for k, v in self._unconfirmed.items() if v.shard_id != shard_id}
        self._scheduler.connect(Shard(shard_id, self.shard_count or 1))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._unconfirmed |= {each.id: each for each in self.guilds if each.shard_id == shard_id}
        self._scheduler.disconnect(Shard(shard_id, self.shard_count or 1))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._unconfirmed.pop(guild.id, None)
        self._scheduler.server_changed(guild.id)

    on_guild_remove = on_guild_unavailable = on_guild_available

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        may_post = [
            each.id
            for each in channels
            if guild.me and each.permissions_for(guild.me).send_messages
        ]
        if may_post:
            self._services.tasks.spawn(partial(admin.welcome, self._services, guild.id, may_post))
