"""The store on a SQLite file."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, cast

import aiosqlite

from bot.store import schema, sqlite_files
from bot.store.database import Row, Session, UnavailableError

log = logging.getLogger(__name__)

# secure_delete, so that an erased name does not linger in the file's free pages.
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")

# Another program's lock is waited for only briefly: the player must hear within 3 seconds.
_SECONDS_FOR_THE_LOCK = 0.8

_PASSING_FAULTS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class SqliteDatabase:
    """One connection writes and another reads, so a read never sees half a transaction."""

    def __init__(self, path: Path) -> None:
        self._writing, reading = _connect(path), _connect(path)
        self._writer = aiosqlite.Connection(lambda: self._writing, 64)
        self._reader = aiosqlite.Connection(lambda: reading, 64)
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "SqliteDatabase":
        try:
            version = sqlite_files.format_version(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            sqlite_files.check_writable(path)
            if 0 < version < schema.FORMAT_VERSION:
                _back_up_before_migrating(path, version)
            database = cls(path)
            async with AsyncExitStack() as unless_opened:
                await unless_opened.enter_async_context(database._writer)
                await unless_opened.enter_async_context(database._reader)
                for pragma in _PRAGMAS:
                    await database._write(f"PRAGMA {pragma}")
                if version < schema.FORMAT_VERSION:
                    async with database.transaction(0) as sql:
                        await schema.migrate(sql, version)
                unless_opened.pop_all()
        except (sqlite3.Error, OSError, UnavailableError) as error:
            raise sqlite_files.cannot_open(path, error) from error
        return database

    async def read(self, sql: str, /, **values: Any) -> Sequence[Row]:
        with _passing():
            return cast("Sequence[Row]", await self._reader.execute_fetchall(sql, values))

    @asynccontextmanager
    async def transaction(
        self,
        server_id: int,  # noqa: ARG002 - SQLite has one writer, whichever the server
        *,
        patience: float | None = None,
    ) -> AsyncIterator[Session]:
        try:
            async with asyncio.timeout(patience):
                await self._turn.acquire()
        except TimeoutError:
            raise UnavailableError("too many are waiting to write") from None
        try:
            await self._write("BEGIN IMMEDIATE")
            yield self._within_transaction
            await self._write("COMMIT")
        except BaseException:
            await self._writer.rollback()
            raise
        finally:
            self._turn.release()

    async def scrub(self) -> None:
        async with self._turn:
            await self._write("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()

    async def _write(self, sql: str) -> None:
        """On aiosqlite's thread, for what may wait for a lock or for the disk."""
        with _passing():
            await self._writer.execute_fetchall(sql)

    async def _within_transaction(self, sql: str, /, **values: Any) -> Sequence[Row]:
        """Not on that thread: with the lock held a statement takes microseconds, far less than the
        trip there and back, during which every other writer would wait."""
        with _passing():
            return self._writing.execute(sql, values).fetchall()


def _back_up_before_migrating(path: Path, version: int) -> None:
    # An earlier try that failed may have left one, and the bot may have run on since.
    names = (Path(f"{path}.format-{version}{f'.{n}' if n else ''}.bak") for n in count())
    copy = next(name for name in names if not name.exists())
    sqlite_files.back_up(path, copy)
    log.info("Copied the database to %s before upgrading it", copy)


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path.resolve(), timeout=_SECONDS_FOR_THE_LOCK, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


@contextmanager
def _passing() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in _PASSING_FAULTS:
            raise UnavailableError(str(error)) from error
        raise
