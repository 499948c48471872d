"""The interface that both database backends implement, and helpers for writing SQL."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from secrets import randbits
from typing import Any, NamedTuple, Protocol

Row = Mapping[str, Any]

DAYS_TO_KEEP_COPIES = 7
"""How long any copy that the bot makes is kept, and with it whoever has been erased since."""


class StoreError(Exception):
    """The database cannot be used. The text tells the host why and what to do."""


class UnavailableError(StoreError):
    """The database cannot be used just now, as when the disk is full.

    Nothing was written, unless this is an UncertainError.
    """


class UncertainError(UnavailableError):
    """The commit itself failed, so the transaction may or may not have been kept."""


class Lock(NamedTuple):
    """What a transaction locks: the server or DM with the id `key`, or else the whole shard."""

    shard_id: int
    key: int | None = None


class Session(Protocol):
    async def __call__(self, sql: str, /, **values: Any) -> Sequence[Row]:
        """Run one statement with `:name` parameters, and return its rows."""


class Database(Protocol):
    async def open(self) -> None:
        """Connect to the database, creating or upgrading it as need be, unless it is open."""

    @property
    def read(self) -> Session:
        """A session that reads what is committed, without waiting for any transaction."""

    def transaction(
        self, lock: Lock | None = None, *, timeout: float | None = None
    ) -> AbstractAsyncContextManager[Session]:
        """Open a transaction that holds the lock, and commits unless its block raises.

        Raises UnavailableError if it cannot begin within `timeout` seconds.
        """

    async def scrub(self) -> None:
        """Remove what is left of deleted rows from the database's files, as far as possible."""

    async def close(self) -> None: ...


class Lease(Protocol):
    """One process's sole right to serve some servers from a database."""

    name: str

    async def take(self) -> bool:
        """Take the lease. Returns False if another process holds it."""

    async def is_held(self) -> bool:
        """Whether any process holds the lease. Asking does not take it."""

    async def until_lost(self) -> None: ...

    async def release(self) -> None: ...


def new_id() -> int:
    return randbits(59)


async def insert(sql: Session, table: str, /, **values: Any) -> None:
    await sql(_insertion(table, values), **values)


async def update(sql: Session, table: str, row_id: int, /, **values: Any) -> None:
    await sql(f"UPDATE {table} SET {assignments(values)} WHERE id = :id", id=row_id, **values)


async def upsert(sql: Session, table: str, key: Mapping[str, Any], /, **values: Any) -> None:
    """Insert the row with this key, or update it."""
    updates = ", ".join(f"{column} = excluded.{column}" for column in values)
    conflict = f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {updates}"
    await sql(f"{_insertion(table, [*key, *values])} {conflict}", **key, **values)


def assignments(columns: Iterable[str]) -> str:
    """SQL that sets each column to the parameter of the same name."""
    return ", ".join(f"{column} = :{column}" for column in columns)


def integers(values: Iterable[int]) -> str:
    """The values as a SQL list, for `IN (...)`."""
    return ", ".join(f"{value:d}" for value in values) or "NULL"


def _insertion(table: str, columns: Collection[str]) -> str:
    """The text of an INSERT. The names must come from our own code, never from a user."""
    parameters = ", ".join(f":{column}" for column in columns)
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({parameters})"
