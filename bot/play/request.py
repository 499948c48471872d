"""Who is asking, where and when."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime

from bot import store
from bot.model.member import Member, Preferences
from bot.model.place import Place
from bot.model.server import Server
from bot.play.errors import Reason, RefusalError
from bot.play.services import Services, Transaction
from bot.store.database import Session


@dataclass(frozen=True, slots=True)
class Request:
    """One command or press."""

    id: int
    member: Member
    place: Place
    now: int
    server: Server
    preferences: Preferences
    services: Services

    @classmethod
    async def load(cls, services: Services, id_: int, member: Member, place: Place) -> "Request":
        server = await store.servers.get(services.db.read, place.server_id)
        preferences = await store.preferences.get(services.db.read, member.id)
        return cls(id_, member, place, services.now(), server, preferences, services)

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, UTC).date()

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
    async def transaction(self, *, as_player: bool = True) -> AsyncIterator[Transaction]:
        """A player's name is kept up to date by whatever they do. An admin's is not needed."""
        async with self.services.transaction(self.server.id, request_id=self.id) as tx:
            if as_player:
                await store.members.remember(tx.sql, self.server.id, self.member)
            yield tx
