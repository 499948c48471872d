"""Copying a whole SQLite database into an empty PostgreSQL one."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

import asyncpg

from bot.store.backends import postgres, sqlite_copies
from bot.store.backends.sqlite_lease import FileLease
from bot.store.backends.urls import SQLITE, open_database
from bot.store.database import StoreError
from bot.store.schema import TABLES


async def copy_database(source: Path, url: str) -> dict[str, int]:
    """Copy a SQLite file to PostgreSQL in one transaction. Returns each table's number of rows."""
    lease = FileLease(source)
    try:
        # No lock file means that no bot has run on it here, and we would rather not leave one.
        if lease.lock_file.exists() and not await lease.take():
            raise StoreError(
                f"A bot is running on {source}. Stop it, or later moves would be lost."
            )
        return await _copy(source, url)
    finally:
        await lease.release()


async def _copy(source: Path, url: str) -> dict[str, int]:
    with TemporaryDirectory() as folder:
        # The copy is brought up to the present format, so that the source need not be.
        copy = Path(folder) / "copy.db"
        sqlite_copies.back_up(source, copy)
        await (await open_database(f"{SQLITE}{copy}")).close()
        with closing(sqlite3.connect(copy)) as old:
            async with postgres.connected(url) as new, new.transaction():
                await postgres.migrate(new)
                await _refuse_unless_empty(new)
                return {table: await _copy_table(old, new, table) for table in TABLES}


async def _refuse_unless_empty(new: asyncpg.Connection) -> None:
    # A bot that was only tried on it leaves heartbeats, and nothing worth keeping.
    await new.execute("DELETE FROM heartbeats")
    for table in TABLES:
        if await new.fetch(f"SELECT 1 FROM {table} LIMIT 1"):
            raise StoreError(f"{postgres.NAME} is not empty, and was left as it is. Use a new one.")


async def _copy_table(old: sqlite3.Connection, new: asyncpg.Connection, table: str) -> int:
    rows = old.execute(f"SELECT * FROM {table}")
    columns = [name for name, *_ in rows.description]
    await new.copy_records_to_table(table, records=rows, columns=columns)

    query = f"SELECT {', '.join(columns)} FROM {table}"
    count = difference = 0
    async for row in new.cursor(query, prefetch=5000):
        count, difference = count + 1, difference + _fingerprint(row)
    if difference != sum(map(_fingerprint, old.execute(query))):
        raise StoreError(f"The table {table} did not read back as written, so nothing was copied.")
    return count


def _fingerprint(row: Iterable[object]) -> int:
    """A hash of one row. The hashes of a table are summed, so that its order does not matter."""
    return int.from_bytes(blake2b(repr(tuple(row)).encode(), digest_size=16).digest())
