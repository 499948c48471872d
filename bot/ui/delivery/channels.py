"""The bot's own access to channels, outside any interaction."""

from contextlib import suppress

import discord

from bot.concurrency.fair_queue import BusyError
from bot.concurrency.tasks import Tasks
from bot.model import Place
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.messages.app_ids import AppIds
from bot.ui.messages.failures import SEND_FAILURES, best_effort, log_failure
from bot.ui.messages.permissions import missing_for_posts, stops_posts


class Channels:
    """Finds channels, checks the bot's permissions in them, and removes old buttons."""

    def __init__(
        self, client: discord.Client, rate_limiter: RateLimiter, ids: AppIds, tasks: Tasks
    ) -> None:
        self.client, self.rate_limiter, self.ids, self._tasks = client, rate_limiter, ids, tasks

    def at(self, place: Place) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(place.channel_id, guild_id=place.server_id)

    def missing_in(self, place: Place) -> list[str]:
        """List the permissions that the bot lacks for posting in a place, going by the cache.

        An archived thread is not cached, so its parent's permissions are used. The list is empty
        if the place is unknown.
        """
        guild = self.client.get_guild(place.server_id)
        if not (guild and guild.me):
            return []
        own = guild.get_channel_or_thread(place.channel_id)
        if not (channel := own or guild.get_channel(place.top_channel_id)):
            return []
        if isinstance(channel, discord.Thread) and not channel.parent:
            return ["view_channel"]
        permissions = channel.permissions_for(guild.me)
        if not own and not permissions.send_messages:
            # discord.py then denies files too, which says nothing about the threads below.
            permissions.attach_files = True
        return missing_for_posts(permissions, place)

    def remove_controls_soon(self, place: Place, message_id: int) -> None:
        """Remove a message's buttons in the background. Under load, this is skipped."""

        async def remove() -> None:
            with best_effort("take the buttons off an old board"), suppress(BusyError):
                async with self.rate_limiter.request(place.server_id):
                    await self.at(place).get_partial_message(message_id).edit(view=None)

        if self.rate_limiter.has_room():
            self._tasks.spawn(remove)

    async def unarchive(self, place: Place) -> bool:
        """Reopen an archived thread. Returns False if it is locked, or is no thread."""
        async with self.rate_limiter.request(place.server_id):
            thread = await self.client.fetch_channel(place.channel_id)
            if not isinstance(thread, discord.Thread) or thread.locked:
                return False
            await thread.edit(archived=False)
        return True

    async def is_shut(self, place: Place) -> bool:
        """Whether a channel is deleted, locked or closed to the bot."""
        channel = self.client.get_channel(place.channel_id)
        if channel is None:
            try:
                async with self.rate_limiter.request(place.server_id):
                    channel = await self.client.fetch_channel(place.channel_id)
            except (discord.NotFound, discord.Forbidden):
                return True
            except SEND_FAILURES as error:
                log_failure(f"look at channel {place.channel_id}", error)
                return False
        locked = isinstance(channel, discord.Thread) and channel.locked
        return locked or stops_posts(self.missing_in(place))
