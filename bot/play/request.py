"""Who is asking, where and when."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from random import Random

from bot.play.refusals import Reason, RefusalError
from bot.store import members
from bot.store.database import Database, Session
from bot.store.members import Member
from bot.store.servers import Server

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Seconds in the queue to write. Giving up leaves time to say so before Discord stops listening.
_PATIENCE = 1.5


@dataclass(frozen=True, slots=True)
class Request:
    """One command or press, with the database, clock and dice that serve it."""

    id: int
    server: Server
    channel_id: int
    parent_id: int | None
    """The channel above, if the request comes from a thread."""
    member: Member
    now: int
    db: Database
    rng: Random

    @property
    def server_id(self) -> int:
        return self.server.id

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, UTC).date()

    @property
    def allowed_here(self) -> bool:
        return self.server.allows(self.channel_id, self.parent_id)

    def refuse_if_not_allowed_here(self) -> None:
        if not self.allowed_here:
            raise RefusalError(Reason.NOT_IN_THIS_CHANNEL, server=self.server)

    @asynccontextmanager
    async def transaction(self, *, as_player: bool = True) -> AsyncIterator[Session]:
        """A player's name is kept up to date by whatever they do. An admin's is not needed."""
        async with self.db.transaction(self.server_id, timeout=_PATIENCE) as sql:
            if as_player:
                await members.remember(sql, self.server_id, self.member)
            yield sql
