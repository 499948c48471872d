"""What the rest of the store needs from a database."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from secrets import randbits
from typing import Any, Protocol

Row = Mapping[str, Any]


class StoreError(Exception):
    """The database cannot be used. The text tells the host why and what to do."""


class UnavailableError(StoreError):
    """For now: the disk is full, say, or someone else holds the lock. Nothing was written."""


class UncertainError(UnavailableError):
    """The connection broke while committing, so the transaction may or may not have been kept."""


class Session(Protocol):
    async def __call__(self, sql: str, /, **values: Any) -> Sequence[Row]:
        """Run one statement with `:name` parameters, and return its rows."""


class Database(Protocol):
    async def open(self) -> None:
        """Create or upgrade it as need be. Once it is open, this does nothing."""

    @property
    def read(self) -> Session:
        """For reading what is committed, without waiting for anyone's transaction."""

    def transaction(
        self, server_id: int, *, timeout: float | None = None, bulk: bool = False
    ) -> AbstractAsyncContextManager[Session]:
        """All or nothing, and one at a time within a server.

        `timeout` is seconds in the queue. `bulk` says that a statement may change many rows.
        """

    async def scrub(self) -> None:
        """Drop what the database still holds of deleted rows, as far as it lets us."""

    async def close(self) -> None: ...


class Lease(Protocol):
    """One process's sole right to serve some servers from a database."""

    name: str

    async def take(self) -> bool:
        """False if another process has it."""

    async def is_held(self) -> bool:
        """By anyone. Asking takes nothing."""

    async def until_lost(self) -> None: ...

    async def release(self) -> None: ...


def new_id() -> int:
    return randbits(59)


async def insert(sql: Session, table: str, /, **values: Any) -> None:
    await sql(_insertion(table, values), **values)


async def upsert(sql: Session, table: str, key: Mapping[str, Any], /, **values: Any) -> None:
    """Insert the row with this key, or update it."""
    updates = ", ".join(f"{column} = excluded.{column}" for column in values)
    conflict = f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {updates}"
    await sql(f"{_insertion(table, [*key, *values])} {conflict}", **key, **values)


def _insertion(table: str, columns: Collection[str]) -> str:
    """Table and column names come from our own code, never from a user."""
    parameters = ", ".join(f":{column}" for column in columns)
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({parameters})"
