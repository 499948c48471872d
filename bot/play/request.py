"""Who is asking, where and when."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from bot import store
from bot.model.exercise import Exercise
from bot.model.member import Member, Preferences
from bot.model.place import NO_SERVER, Place
from bot.model.server import Availability, Server
from bot.play import outages
from bot.play.errors import Reason, RefusalError
from bot.play.services import Asker, Services, Transaction
from bot.store.database import Session, UnavailableError


@dataclass(frozen=True, slots=True)
class Request:
    """One command or press."""

    id: int
    member: Member
    place: Place
    now: int
    sent_at: int
    """When Discord stamped it."""
    server: Server
    preferences: Preferences
    exercise: Exercise | None
    """The lesson or puzzle that the member has in hand in this channel."""
    services: Services

    @classmethod
    async def load(
        cls,
        services: Services,
        id_: int,
        member: Member,
        place: Place,
        sent_at: int | None = None,
        *,
        has_bot: bool = True,
    ) -> "Request":
        """This also brings the name and language of a member whom we know up to date.

        `has_bot` says whether the bot is a member of the place's server.
        """
        stored, now = (
            await store.requests.load(services.db.read, place.server_id, member),
            services.now(),
        )
        member = replace(member, language=stored.preferences.language or member.language)
        exercise, server = stored.exercise, stored.server
        if not has_bot:
            server = replace(server, left_at=server.left_at or now)
        elif server.left_at:
            await outages.set_availability(services, server.id, Availability.AVAILABLE)
            server = replace(server, left_at=None, paused_at=None)
        if exercise and not (exercise.channel_id == place.channel_id and now < exercise.until):
            exercise = None
        request = cls(
            id_,
            member,
            place,
            now,
            min(now, sent_at or now),
            server,
            stored.preferences,
            exercise,
            services,
        )
        if stored.member and (stored.has_left or not member.is_unchanged_from(stored.member)):
            await request.refresh([member])
        return request

    async def refresh(self, present: Sequence[Member], gone: Sequence[Member] = ()) -> None:
        """Store what Discord has just told of members. If that fails, it will tell us again."""
        with suppress(UnavailableError):
            async with self.transaction() as tx:
                await store.members.set_left(tx.sql, self.server.id, gone)
                for member in present:
                    # Unless they have been forgotten meanwhile.
                    if await store.members.is_known(tx.sql, self.server.id, member):
                        await store.members.remember(tx.sql, self.server.id, member)

    async def is_known_to_have_left(self, member: Member) -> bool:
        return await store.members.has_left(self.read, self.server.id, member)

    async def on_the_clock_at(self, sql: Session) -> int:
        """The moment to hold against a clock: its stamp, or the start of an outage that is still
        to be given back."""
        until = self.services.clocks_true_until.items()
        is_true = any(shard.serves(self.server.id) and self.now <= end for shard, end in until)
        served_until = None if is_true else await store.heartbeats.last_for(sql, self.server.id)
        return min(filter(None, (self.sent_at, served_until, self.server.paused_at)))

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, UTC).date()

    @property
    def takes_posts(self) -> bool:
        return self.server.takes_posts

    def reaches(self, place: Place) -> bool:
        """Whether what is done now could be shown there."""
        return place.server_id == self.server.id and (self.takes_posts or place.is_at(self.place))

    def refuse_without_bot(self) -> None:
        if not self.takes_posts:
            raise RefusalError(Reason.NEEDS_THE_BOT)

    async def servers_in_view(self, sql: Session) -> list[int]:
        """Whose games the member's own lists have: this server's or, away from any, all."""
        mine = [] if self.takes_posts else await store.members.servers_of(sql, self.member)
        return list(dict.fromkeys([self.server.id, *mine]))

    @property
    def allowed_here(self) -> bool:
        return self.server.allows(self.place)

    def refuse_if_not_allowed_here(self) -> None:
        if not self.allowed_here:
            raise RefusalError(Reason.NOT_IN_THIS_CHANNEL, server=self.server)

    @property
    def read(self) -> Session:
        return self.services.db.read

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self.services.transaction(
            self.server.id, asker=Asker(self.id, self.member)
        ) as tx:
            if self.server.left_at and self.server.id != NO_SERVER:
                await outages.note_play_without_bot(tx, self.server.id)
            yield tx
            # Whoever acts in a game has turned away from their lesson or puzzle.
            if self.exercise and tx.events:
                await store.members.set_exercise(tx.sql, self.server.id, self.member, None)
            if self.server.id == NO_SERVER:
                await store.members.seen_outside_servers(tx.sql, self.member, tx.now)
