"""From a URL to a database, of whichever kind."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from bot.extras import require
from bot.model.place import Shard
from bot.store.backends import sqlite_files
from bot.store.backends.sqlite import SqliteDatabase
from bot.store.backends.sqlite_lease import FileLease
from bot.store.database import Database, Lease, Session

SQLITE = "sqlite:///"
POSTGRES = ("postgresql://", "postgres://")


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(SQLITE)).expanduser() if url.startswith(SQLITE) else None


def database_at(url: str) -> Database:
    """Not yet opened."""
    if path := sqlite_path(url):
        return SqliteDatabase(path)
    require("postgres")
    from bot.store.backends.postgres import PostgresDatabase

    return PostgresDatabase(url)


async def open_database(url: str) -> Database:
    database = database_at(url)
    await database.open()
    return database


def lease(url: str, shards: Sequence[Shard]) -> Lease:
    """The right to serve these shards. A SQLite file has one process, whatever its shards."""
    if path := sqlite_path(url):
        return FileLease(path)
    require("postgres")
    from bot.store.backends.postgres_lease import ShardLease

    return ShardLease(url, shards)


def name_of(url: str) -> str:
    """For people to read, so never a PostgreSQL URL, which holds the password."""
    path = sqlite_path(url)
    return f"the database {path.resolve()}" if path else "the PostgreSQL database"


async def inspect(url: str) -> tuple[int, int]:
    """The format version and the number of games, changing nothing. Or a StoreError."""
    if path := sqlite_path(url):
        return sqlite_files.inspect(path)
    require("postgres")
    from bot.store.backends import postgres

    return await postgres.inspect(url)


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[Session]:
    """It neither makes nor upgrades the database, which a bot may be running on."""
    if path := sqlite_path(url):
        with sqlite_files.reading(path) as sql:
            yield sql
        return
    require("postgres")
    from bot.store.backends import postgres

    async with postgres.reading(url) as sql:
        yield sql
