"""The store on a SQLite file.

A statement that goes by a key takes microseconds, far less than a trip to a thread and back, so
it runs on the event loop. Whatever waits for a lock or for the disk, or turns out to be slow, runs
on one of aiosqlite's threads.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

import aiosqlite

from bot.store import schema
from bot.store.backends import sqlite_files
from bot.store.database import Row, Session, UnavailableError

# secure_delete, so that an erased name does not linger in the file's free pages.
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")

# Another program's lock is waited for only briefly: the player must hear within 3 seconds.
_SECONDS_FOR_THE_LOCK = 0.8
_SECONDS_ON_THE_LOOP = 0.002
_STEPS_BETWEEN_LOOKS_AT_THE_TIME = 1000

_TEMPORARY_ERRORS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class SqliteDatabase:
    """Reads have their own connections, so that they never see half a transaction."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened: AsyncExitStack | None = None
        self._write_lock = asyncio.Lock()
        self._commit: asyncio.Task[None] | None = None
        self._scrub_wanted = False

    async def open(self) -> None:
        if self._opened:
            return
        try:
            version = sqlite_files.prepare(self._path)
            async with AsyncExitStack() as stack:
                self._writing = self._connect(0)
                self._writer = await stack.enter_async_context(_threaded(self._writing))
                async with self._waiting_for_locks():
                    for pragma in _PRAGMAS:
                        await self._write_on_thread(f"PRAGMA {pragma}")
                    if script := schema.upgrade_script(version):
                        await self._writer.executescript(f"BEGIN IMMEDIATE; {script} COMMIT;")
                self._reading = self._connect(0)
                stack.callback(self._reading.close)
                slow = _threaded(self._connect(_SECONDS_FOR_THE_LOCK))
                self._slow_reader = await stack.enter_async_context(slow)
                self._opened = stack.pop_all()
        except (sqlite3.Error, OSError, UnavailableError) as error:
            raise sqlite_files.cannot_open(self._path, error) from error

    async def read(self, sql: str, /, **values: Any) -> Sequence[Row]:
        return await _select(self._reading, self._slow_reader, sql, values)

    @asynccontextmanager
    async def transaction(
        self,
        server_id: int,  # noqa: ARG002 - SQLite has one writer, whichever the server
        *,
        timeout: float | None = None,
        bulk: bool = False,
    ) -> AsyncIterator[Session]:
        """Those that queue up together are savepoints of one commit, which is the costly part."""
        try:
            async with asyncio.timeout(timeout):
                await self._write_lock.acquire()
        except TimeoutError:
            raise UnavailableError("too many are waiting to write") from None
        try:
            commit = await self._join_commit()
            await self._write("SAVEPOINT one")
            try:
                yield self._write_on_thread if bulk else self._write
            except BaseException:
                await self._undo_savepoint()
                raise
            await self._write("RELEASE one")
        finally:
            self._write_lock.release()
        await asyncio.shield(commit)

    async def scrub(self) -> None:
        self._scrub_wanted = True
        async with self.transaction(0):
            pass

    async def close(self) -> None:
        async with self._write_lock:
            if self._opened:
                await self._opened.aclose()

    async def _join_commit(self) -> "asyncio.Task[None]":
        if not self._commit:
            await self._begin()
            self._commit = asyncio.create_task(self._commit_after_the_queue())
            # If all who share it are refused, nobody is left to hear that it failed.
            self._commit.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._check_not_rolled_back()
        return self._commit

    async def _begin(self) -> None:
        """The lock is nearly always free, so it is first tried without waiting."""
        with suppress(UnavailableError):
            await self._write("BEGIN IMMEDIATE")
        if not self._writing.in_transaction:
            async with self._rolled_back_on_error(), self._waiting_for_locks():
                await self._write_on_thread("BEGIN IMMEDIATE")

    @asynccontextmanager
    async def _waiting_for_locks(self) -> AsyncIterator[None]:
        """The writer never waits otherwise, since a wait on the event loop holds everyone up."""
        await self._write(f"PRAGMA busy_timeout = {_SECONDS_FOR_THE_LOCK * 1000:.0f}")
        try:
            yield
        finally:
            # On the thread, where a cancelled statement may still be waiting.
            await self._write_on_thread("PRAGMA busy_timeout = 0")

    async def _commit_after_the_queue(self) -> None:
        async with self._write_lock:
            self._commit = None
            self._check_not_rolled_back()
            async with self._rolled_back_on_error():
                await self._write_on_thread("COMMIT")
            if self._scrub_wanted:
                self._scrub_wanted = False
                # What is committed must not be reported as lost.
                with suppress(UnavailableError):
                    async with self._waiting_for_locks():
                        await self._write_on_thread("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _rolled_back_on_error(self) -> AsyncIterator[None]:
        try:
            yield
        except BaseException:
            await self._writer.rollback()
            raise

    def _check_not_rolled_back(self) -> None:
        """SQLite does that by itself after some errors, such as a full disk."""
        if not self._writing.in_transaction:
            raise UnavailableError("another write in the same commit failed")

    async def _undo_savepoint(self) -> None:
        """On the thread, behind any statement that was cancelled there and is still running."""
        if self._writing.in_transaction:
            async with self._rolled_back_on_error():
                await self._write_on_thread("ROLLBACK TO one")

    async def _write(self, sql: str, /, **values: Any) -> Sequence[Row]:
        # Cutting any other statement short would roll the transaction back.
        if sql.lstrip().startswith("SELECT"):
            return await _select(self._writing, self._writer, sql, values)
        with _temporary_errors():
            return self._writing.execute(sql, values).fetchall()

    async def _write_on_thread(self, sql: str, /, **values: Any) -> Sequence[Row]:
        return await _on_thread(self._writer, sql, values)

    def _connect(self, timeout: float) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path.resolve(), timeout=timeout, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        return connection


def _threaded(connection: sqlite3.Connection) -> aiosqlite.Connection:
    return aiosqlite.Connection(lambda: connection, 64)


async def _select(
    direct: sqlite3.Connection, threaded: aiosqlite.Connection, sql: str, values: Mapping[str, Any]
) -> Sequence[Row]:
    stop_at = time.perf_counter() + _SECONDS_ON_THE_LOOP
    direct.set_progress_handler(
        lambda: time.perf_counter() > stop_at, _STEPS_BETWEEN_LOOKS_AT_THE_TIME
    )
    with _temporary_errors():
        try:
            return direct.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_BUSY):
                raise
        finally:
            direct.set_progress_handler(None, 0)
    return await _on_thread(threaded, sql, values)


async def _on_thread(
    connection: aiosqlite.Connection, sql: str, values: Mapping[str, Any]
) -> Sequence[Row]:
    with _temporary_errors():
        return cast("Sequence[Row]", await connection.execute_fetchall(sql, values))


@contextmanager
def _temporary_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in _TEMPORARY_ERRORS:
            raise UnavailableError(str(error)) from error
        raise
