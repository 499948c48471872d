"""The store on a SQLite file. Every statement runs on one of aiosqlite's threads."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from secrets import randbelow
from typing import Any, cast

import aiosqlite

from bot.store import schema
from bot.store.backends import sqlite_copies, sqlite_files
from bot.store.database import Lock, Row, Session, UnavailableError, UncertainError

log = logging.getLogger(__name__)

# secure_delete, so that an erased name does not linger in the file's free pages.
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")

# Another program's lock is waited for only briefly, since every other write waits behind this one.
_SECONDS_FOR_THE_LOCK = 0.8
# Several, so that a slow read holds up no quick one.
_READERS = 3

_TEMPORARY_ERRORS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class SqliteDatabase:
    """A SQLite database, with one connection that writes and a few that read what is committed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened: AsyncExitStack | None = None
        self._readers: asyncio.LifoQueue[aiosqlite.Connection] = asyncio.LifoQueue()
        self._write_lock = asyncio.Lock()
        self._commit: asyncio.Task[None] | None = None
        self._scrub_wanted = False

    async def open(self) -> None:
        if self._opened:
            return
        try:
            version = await asyncio.to_thread(_prepare, self._path)
            async with AsyncExitStack() as stack:
                self._writer = await self._connect(stack)
                for pragma in _PRAGMAS:
                    await self._write(f"PRAGMA {pragma}")
                if script := schema.upgrade_script(version):
                    await self._writer.executescript(f"BEGIN IMMEDIATE; {script} COMMIT;")
                if not (await self._write("PRAGMA user_version"))[0]["user_version"]:
                    await self._write(f"PRAGMA user_version = {_new_identity()}")
                for _ in range(_READERS):
                    self._readers.put_nowait(await self._connect(stack))
                self._opened = stack.pop_all()
        except (sqlite3.Error, OSError, UnavailableError) as error:
            raise sqlite_files.cannot_open(self._path, error) from error

    async def read(self, sql: str, /, **values: Any) -> Sequence[Row]:
        reader = await self._readers.get()
        try:
            return await _execute(reader, sql, values)
        finally:
            self._readers.put_nowait(reader)

    @asynccontextmanager
    async def transaction(
        self,
        lock: Lock | None = None,  # noqa: ARG002 - SQLite has one lock for everything
        *,
        timeout: float | None = None,
    ) -> AsyncIterator[Session]:
        """Open a write transaction, waiting up to `timeout` seconds for the one before it.

        Transactions that queue up together share one commit, which is the costly part, and each
        waits for it before returning. `lock` is ignored, since only one writes at a time.
        """
        try:
            async with asyncio.timeout(timeout):
                await self._write_lock.acquire()
        except TimeoutError:
            raise UnavailableError("too many are waiting to write") from None
        try:
            async with self._savepoint() if self._commit else self._begin():
                yield self._write
            commit = self._commit = self._commit or self._queue_commit()
        finally:
            self._write_lock.release()
        await asyncio.shield(commit)

    async def scrub(self) -> None:
        self._scrub_wanted = True
        async with self.transaction():
            pass

    async def close(self) -> None:
        async with self._write_lock:
            if self._opened:
                await self._opened.aclose()

    @asynccontextmanager
    async def _begin(self) -> AsyncIterator[None]:
        async with self._rolled_back_on_error():
            await self._write("BEGIN IMMEDIATE")
            yield

    @asynccontextmanager
    async def _savepoint(self) -> AsyncIterator[None]:
        """Run a block inside the SQLite transaction that earlier writers have left uncommitted.

        It sets a savepoint, so that an error undoes only this block's writes and not theirs.
        """
        self._check_not_rolled_back()
        await self._write("SAVEPOINT latest")
        try:
            yield
        except BaseException:
            if self._writer.in_transaction:
                async with self._rolled_back_on_error():
                    await self._write("ROLLBACK TO latest")
            raise

    def _queue_commit(self) -> "asyncio.Task[None]":
        task = asyncio.create_task(self._commit_after_the_queue())
        # If all who share it are cancelled, nobody is left to hear that it failed.
        task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return task

    async def _commit_after_the_queue(self) -> None:
        async with self._write_lock:
            self._commit = None
            self._check_not_rolled_back()
            async with self._rolled_back_on_error():
                await self._write("COMMIT")
            if self._scrub_wanted:
                self._scrub_wanted = False
                # What is committed must not be reported as lost.
                with suppress(UnavailableError):
                    await self._write("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _rolled_back_on_error(self) -> AsyncIterator[None]:
        try:
            yield
        except BaseException:
            await self._writer.rollback()
            raise

    def _check_not_rolled_back(self) -> None:
        """Raise if SQLite has rolled the shared transaction back, as it does on a full disk."""
        if not self._writer.in_transaction:
            raise UnavailableError("another write in the same commit failed")

    async def _write(self, sql: str, /, **values: Any) -> Sequence[Row]:
        return await _execute(self._writer, sql, values)

    async def _connect(self, stack: AsyncExitStack) -> aiosqlite.Connection:
        opening = aiosqlite.connect(
            self._path.resolve(), timeout=_SECONDS_FOR_THE_LOCK, isolation_level=None
        )
        connection = await stack.enter_async_context(opening)
        connection.row_factory = sqlite3.Row
        return connection


def _prepare(path: Path) -> int:
    """Check the database file before opening it, and return its format version, or 0 if new.

    It creates a missing file, makes it readable only by its owner, and backs it up if it is about
    to be upgraded.
    """
    version = sqlite_files.format_version(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    sqlite_files.check_writable(path)
    if sqlite_files.has_log(path):
        log.warning(
            "The bot did not stop cleanly, and takes its last changes from %s. If you have copied "
            "another file over the database since, stop it and use: deblockle restore FILE",
            sqlite_files.log_of(path).name,
        )
    if not path.exists():
        path.touch(sqlite_copies.OWNER_ONLY)
    for side in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError, PermissionError):
            Path(f"{path.resolve()}{side}").chmod(sqlite_copies.OWNER_ONLY)
    if 0 < version < schema.FORMAT_VERSION:
        copy = sqlite_copies.keep_before_upgrade(path, version)
        log.info("The database is backed up in %s, and will be upgraded", copy)
    return version


def _new_identity() -> int:
    """Draw the tag that tells this database's backups from another's: six hex digits, never 0."""
    return 1 + randbelow(0xFFFFFF)


async def _execute(
    connection: aiosqlite.Connection, sql: str, values: dict[str, Any]
) -> Sequence[Row]:
    try:
        return cast("Sequence[Row]", await connection.execute_fetchall(sql, values))
    except sqlite3.OperationalError as error:
        if (code := error.sqlite_errorcode) & 0xFF not in _TEMPORARY_ERRORS:
            raise
        # A commit that was written whole, and failed only afterwards, is there after a restart.
        was_written = code & 0xFF == sqlite3.SQLITE_IOERR and code != sqlite3.SQLITE_IOERR_WRITE
        kind = UncertainError if sql == "COMMIT" and was_written else UnavailableError
        raise kind(str(error)) from error
