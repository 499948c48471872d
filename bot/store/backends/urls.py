"""Opens, locks and inspects the database that a URL names, whether SQLite or PostgreSQL."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from bot.extras import require
from bot.model import Shard
from bot.store.backends import sqlite_files
from bot.store.backends.sqlite import SqliteDatabase
from bot.store.backends.sqlite_lease import FileLease
from bot.store.database import Database, Lease, Session

SQLITE = "sqlite:///"
POSTGRES = ("postgresql://", "postgres://")


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(SQLITE)).expanduser() if url.startswith(SQLITE) else None


def database_at(url: str) -> Database:
    """Return the database at this URL, without opening it."""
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
    """Return, without taking it, the lock that stops two processes serving the same shards.

    For SQLite, it covers the whole file.
    """
    if path := sqlite_path(url):
        return FileLease(path)
    require("postgres")
    from bot.store.backends.postgres_lease import ShardLease

    return ShardLease(url, shards)


def name_of(url: str) -> str:
    """Name the database for a message, without a PostgreSQL URL, which holds the password."""
    path = sqlite_path(url)
    return f"the database {path.resolve()}" if path else "the PostgreSQL database"


async def inspect(url: str) -> tuple[int, int]:
    """Read the database's format version and number of games, or raise a StoreError."""
    if path := sqlite_path(url):
        return sqlite_files.inspect(path)
    require("postgres")
    from bot.store.backends import postgres

    return await postgres.inspect(url)


async def round_trip(url: str) -> float | None:
    """The seconds that PostgreSQL takes to answer the simplest query, or None for SQLite."""
    if sqlite_path(url):
        return None
    from bot.store.backends import postgres

    return await postgres.round_trip(url)


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[Session]:
    """Open a session for reading. It never creates or upgrades the database."""
    if path := sqlite_path(url):
        with sqlite_files.reading(path) as sql:
            yield sql
        return
    require("postgres")
    from bot.store.backends import postgres

    async with postgres.reading(url) as sql:
        yield sql
