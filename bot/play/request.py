"""A request: one command or press, with its member, place and time."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from bot import store
from bot.model import Member, Preferences, Viewer
from bot.model.prompt import Prompt
from bot.model.server import Availability
from bot.play import outages
from bot.play.errors import Reason, RefusalError
from bot.play.services import Origin, Services, Transaction
from bot.store.database import Session, UnavailableError

# A slow disk or a distant database is worth a wait, and the router tells Discord of it in time.
_SECONDS_IN_THE_QUEUE = 8
_SECONDS_FOR_A_NAME = 1
SECONDS_ONCE_DEFERRED = 30
"""How long a transaction may wait in work that the member expects to be slow."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Request(Origin):
    """One command or press, with what is stored about its member and its server."""

    now: int
    sent_at: int
    """When Discord received the command or press."""
    viewer: Viewer
    is_admin: bool
    preferences: Preferences
    prompt: Prompt | None
    """The exercise that the member has open in this channel."""
    services: Services

    @classmethod
    async def load(
        cls,
        services: Services,
        id_: int,
        viewer: Viewer,
        sent_at: int | None = None,
        *,
        is_admin: bool = False,
    ) -> "Request":
        """Build a request from what is stored about its member and its server.

        It also stores any change in a known member's name or language, and resumes a server that
        was recorded as having removed the bot but has it again.
        """
        member, place, now = viewer.member, viewer.here, services.now()
        assert member
        stored = await store.requests.load(services.read, place, member, now)
        member = replace(member, language=stored.preferences.language or member.language)
        server = stored.server
        if place.has_bot and server.left_at:
            async with services.transaction(place, timeout=_SECONDS_IN_THE_QUEUE) as tx:
                server = await outages.set_availability(tx, server.id, Availability.AVAILABLE)
        request = cls(
            id=id_,
            member=member,
            place=place,
            server=server,
            now=now,
            sent_at=min(now, sent_at or now),
            viewer=viewer,
            is_admin=is_admin,
            preferences=stored.preferences,
            prompt=stored.prompt,
            services=services,
        )
        if stored.member and (stored.has_left or not member.is_unchanged_from(stored.member)):
            await request.update_members([member])
        return request

    @property
    def read(self) -> Session:
        return self.services.read

    def transaction(
        self, timeout: float = _SECONDS_IN_THE_QUEUE
    ) -> AbstractAsyncContextManager[Transaction]:
        """Open a transaction that locks the request's server, or its DM.

        Raises UnavailableError if it cannot begin within `timeout` seconds.
        """
        return self.services.transaction(self.place, origin=self, timeout=timeout)

    async def update_members(self, present: Sequence[Member], gone: Sequence[Member] = ()) -> None:
        """Store the latest names of members who are present, and mark those who have left.

        A failure is ignored, since Discord will tell us again.
        """
        with suppress(UnavailableError):
            async with self.services.transaction(self.place, timeout=_SECONDS_FOR_A_NAME) as tx:
                await store.members.set_left(tx.sql, self.server.id, gone)
                for member in present:
                    # Unless they have been forgotten meanwhile.
                    if await store.members.is_known(tx.sql, self.server.id, member):
                        await store.members.remember(tx.sql, self.server.id, member)

    async def moment_for_clocks(self, sql: Session) -> int:
        """The time at which this request counts as made, for a game's clock.

        It is the earliest of when it was sent, when an ongoing outage of its shard began, and when
        its server was paused, so that the player loses no time to those.
        """
        is_serving = self.services.is_serving(shard := self.services.shard_of(self.place))
        served_until = None if is_serving else await store.heartbeats.last(sql, shard, self.now)
        return min(filter(None, (self.sent_at, served_until, self.server.paused_at)))

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, UTC).date()

    @property
    def gets_thread(self) -> bool:
        """Whether a game that begins here gets a thread of its own."""
        return self.server.threads and self.place.allows_threads

    async def servers_to_list(self, sql: Session) -> list[int]:
        """The ids of the servers whose games to list for the member.

        It is this server alone or, in a DM or a server without the bot, also all that know the
        member.
        """
        mine = [] if self.place.allows_posts else await store.members.servers_of(sql, self.member)
        return list(dict.fromkeys([self.server.id, *mine]))

    def refuse_unless_by(self, member_id: int) -> None:
        """Refuse the press of a control that was made for another member."""
        if member_id != self.member.id:
            raise RefusalError(Reason.UNKNOWN_CONTROL)

    def refuse_unless_posts_allowed(self) -> None:
        if not self.place.allows_posts:
            raise RefusalError(Reason.NEEDS_THE_BOT)

    def refuse_unless_games_allowed(self) -> None:
        """Refuse in a channel that the server's admins have not opened to games."""
        if not self.server.allows_games_in(self.place):
            raise RefusalError(Reason.NOT_IN_THIS_CHANNEL, server=self.server)
