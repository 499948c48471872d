"""What the bot can do in a channel, and doing it."""

from contextlib import suppress

import discord

from bot.concurrency.fair_queue import BusyError
from bot.concurrency.tasks import Tasks
from bot.model import Member, Place, Server, Viewer
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.messages import Catalogue, Message
from bot.ui.messages.app_ids import AppIds
from bot.ui.messages.failures import SEND_FAILURES, best_effort, log_failure
from bot.ui.messages.languages import spoken_in
from bot.ui.messages.markup import without_links
from bot.ui.messages.permissions import missing_for_posts, stops_posts
from bot.ui.messages.time_limit import time_limit
from bot.ui.places import viewer_of

_LONGEST_NAME = 100
_THREAD_EXISTS = 160004
_SEVEN_DAYS_IN_MINUTES: "discord.types.threads.ThreadArchiveDuration" = 10080


class Channels:
    """The bot's own requests to channels and threads. Callers wait their turn at the limiter."""

    def __init__(
        self, client: discord.Client, rate_limiter: RateLimiter, ids: AppIds, tasks: Tasks
    ) -> None:
        self._client, self.rate_limiter, self._ids, self._tasks = client, rate_limiter, ids, tasks

    def at(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(place.channel_id, guild_id=place.server_id)

    def cached(self, place: Place) -> object:
        return self._client.get_channel(place.channel_id)

    def everyone_in(self, place: Place) -> Viewer:
        """The viewer of a public message in this place."""
        return viewer_of(self._client, place)

    def language_of(self, server: Server, *players: Member | None) -> Catalogue:
        guild = self._client.get_guild(server.id)
        return spoken_in(
            server, Place(server.id), guild.preferred_locale if guild else None, players
        )

    def missing_in(self, place: Place) -> list[str]:
        """From the cache. An archived thread is not there, but has its parent's permissions."""
        guild = self._client.get_guild(place.server_id)
        if not (guild and guild.me):
            return []
        own = guild.get_channel_or_thread(place.channel_id)
        if not (channel := own or guild.get_channel(place.parent_id or place.channel_id)):
            return []
        if isinstance(channel, discord.Thread) and not channel.parent:
            return ["view_channel"]
        permissions = channel.permissions_for(guild.me)
        if not own and not permissions.send_messages:
            # discord.py then denies files too, which says nothing about the threads below.
            permissions.attach_files = True
        return missing_for_posts(permissions, place)

    async def send(self, place: Place, message: Message, nonce: str) -> int:
        """Discord drops a second message with the same nonce, so a retry cannot double a board."""
        async with time_limit():
            return (await message.send(self._ids, self.at(place).send, nonce=nonce)).id

    async def open_thread(self, place: Place, name: str) -> None:
        """A thread has the id of its message, so a second try finds the first one's thread."""
        assert place.parent_id
        try:
            # Not through a Message, which refuses until its server has reached the cache.
            async with time_limit():
                await self._client.http.start_thread_with_message(
                    place.parent_id,
                    place.channel_id,
                    name=without_links(name)[:_LONGEST_NAME],
                    auto_archive_duration=_SEVEN_DAYS_IN_MINUTES,
                )
        except discord.HTTPException as error:
            if error.code != _THREAD_EXISTS:
                raise

    async def open_thread_without_message(self, place: Place, name: str) -> int:
        """A second try finds the first one's thread by its name, which has the game's number."""
        name, channel = without_links(name)[:_LONGEST_NAME], self.cached(place)
        for thread in channel.threads if isinstance(channel, discord.TextChannel) else ():
            if thread.name == name and thread.owner_id == thread.guild.me.id:
                return thread.id
        async with time_limit():
            made = await self._client.http.start_thread_without_message(
                place.channel_id,
                name=name,
                auto_archive_duration=_SEVEN_DAYS_IN_MINUTES,
                type=discord.ChannelType.public_thread.value,
            )
        return int(made["id"])

    async def replace(self, place: Place, message_id: int, message: Message) -> None:
        async with time_limit():
            await message.put_in_place(
                self._ids, self.at(place).get_partial_message(message_id).edit
            )

    def remove_controls_soon(self, place: Place, message_id: int) -> None:
        """Take the buttons off a message in the background. Under load, this is left undone."""

        async def remove() -> None:
            with best_effort("take the buttons off an old board"), suppress(BusyError):
                async with self.rate_limiter.request(place.server_id):
                    await self.at(place).get_partial_message(message_id).edit(view=None)

        if self.rate_limiter.has_room():
            self._tasks.spawn(remove)

    def own_thread(self, place: Place) -> discord.Thread | None:
        """The place's thread, if the bot opened it and it is not archived."""
        thread = self.cached(place)
        if isinstance(thread, discord.Thread) and thread.owner_id == thread.guild.me.id:
            return thread
        return None

    async def rename(self, thread: discord.Thread, name: str) -> None:
        if thread.name != (name := without_links(name)[:_LONGEST_NAME]):
            async with time_limit():
                await thread.edit(name=name)

    async def reword(self, place: Place, message_id: int, message: Message) -> None:
        async with time_limit():
            await (
                self.at(place)
                .get_partial_message(message_id)
                .edit(content=message.content(self._ids))
            )

    async def archive(self, place: Place) -> None:
        if thread := self.own_thread(place):
            async with time_limit():
                await thread.edit(archived=True)

    async def is_shut(self, place: Place) -> bool:
        """Whether a channel is deleted, locked or closed to the bot."""
        channel = self._client.get_channel(place.channel_id)
        if channel is None:
            try:
                async with self.rate_limiter.request(place.server_id):
                    channel = await self._client.fetch_channel(place.channel_id)
            except (discord.NotFound, discord.Forbidden):
                return True
            except SEND_FAILURES as error:
                log_failure(f"look at channel {place.channel_id}", error)
                return False
        locked = isinstance(channel, discord.Thread) and channel.locked
        return locked or stops_posts(self.missing_in(place))
