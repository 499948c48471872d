"""Who is asking, where and when."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

from bot.store import members
from bot.store.database import Database, Session
from bot.store.members import Member

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass(frozen=True, slots=True)
class Request:
    """One command or press, with the database, clock and dice that serve it."""

    id: int
    server_id: int
    channel_id: int
    member: Member
    now: int
    db: Database
    rng: Random

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self.db.transaction(self.server_id) as sql:
            await members.remember(sql, self.server_id, self.member)
            yield sql
