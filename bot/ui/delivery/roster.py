"""Asks Discord who is still in a server, and which channels they can open.

Without the privileged members intent, Discord sends no event when a member leaves.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.concurrency.fair_queue import BusyError, FairQueue
from bot.concurrency.tasks import Tasks
from bot.model import Member, Place
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.messages.failures import best_effort
from bot.ui.places import viewer_of

MOST_IN_ONE_QUERY = 100

_UNKNOWN_MEMBER = 10007
# The interaction must still be answered within its three seconds.
_SECONDS_TO_WAIT = 0.8


class LeftError(Exception):
    """The member is no longer in the server."""


class Roster:
    def __init__(self, client: discord.Client, rate_limiter: RateLimiter, tasks: Tasks) -> None:
        self._client, self._rate_limiter, self._tasks = client, rate_limiter, tasks
        # A gateway connection may send 120 messages a minute, its heartbeats included.
        self.query_quota = FairQueue(
            slots=90, slots_each=20, waiting=90, waiting_each=1, cooldown=60
        )

    async def find(
        self, guild: discord.Guild | None, member: Member, seconds: float | None = _SECONDS_TO_WAIT
    ) -> discord.Member | None:
        """Fetch a server's member from Discord. Raise LeftError if they have left the server.

        Return None if there is no server, they are not a person, or the request fails or takes
        longer than `seconds`.
        """
        if not (guild and member.is_person):
            return None
        # Never cancelled, since that can leave discord.py's rate limiter locked.
        self._tasks.track(asking := asyncio.create_task(self._fetch(guild, member)))
        await asyncio.wait([asking], timeout=seconds)
        found = asking.result() if asking.done() else None
        if isinstance(found, LeftError):
            raise found
        return found

    async def present(
        self, guild: discord.Guild | None, members: Sequence[Member]
    ) -> list[discord.Member] | None:
        """Return those members who are in the server, or None if Discord does not say in time."""
        if guild and members and self.query_quota.has_room_for(guild.id):
            ids = [member.id for member in members]
            with suppress(BusyError, TimeoutError), best_effort("ask who is in a server"):
                async with asyncio.timeout(_SECONDS_TO_WAIT), self.query_quota.turn(guild.id):
                    return await guild.query_members(user_ids=ids, limit=len(ids), cache=False)
        return None

    async def who_has_left(self, server_id: int, members: Sequence[Member]) -> list[Member]:
        gone = []
        for some in discord.utils.as_chunks(members, MOST_IN_ONE_QUERY):
            if (found := await self.present(self._client.get_guild(server_id), some)) is not None:
                gone += [each for each in some if each.id not in {there.id for there in found}]
        return gone

    async def can_open(self, user: discord.Member, place: Place) -> bool:
        """Whether a member can view a channel or thread. For a private thread, Discord is asked."""
        viewer = viewer_of(self._client, Place(place.server_id), user)
        thread = user.guild.get_thread(place.channel_id)
        if not (thread and thread.parent and thread.is_private()):
            return viewer.may_see(place)
        if not thread.permissions_for(user).manage_threads:
            try:
                async with self._rate_limiter.request(place.server_id):
                    await thread.fetch_member(user.id)
            except discord.NotFound:
                return False
        return viewer.may_see(Place(place.server_id, thread.parent_id))

    async def _fetch(
        self, guild: discord.Guild, member: Member
    ) -> discord.Member | LeftError | None:
        with suppress(BusyError), best_effort("look a member up"):
            try:
                async with self._rate_limiter.request(guild.id):
                    return await guild.fetch_member(member.id)
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MEMBER:
                    raise
                return LeftError()
        return None
