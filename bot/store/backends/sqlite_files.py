"""Checking, inspecting and copying a SQLite file, without writing to it."""

import filecmp
import logging
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from bot.store import schema
from bot.store.database import Row, Session, StoreError

log = logging.getLogger(__name__)


def prepare(path: Path) -> int:
    """Check that the file can be used, and back it up if it is old. Returns its format version."""
    version = format_version(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    check_writable(path)
    if 0 < version < schema.FORMAT_VERSION:
        log.info("The database is backed up in %s, and will be upgraded", _keep_old(path, version))
    return version


def format_version(path: Path) -> int:
    """Read the file's format version without writing to it. It is 0 if there is no database."""
    if not path.is_file():
        return 0
    # SQLite takes a file of one byte for an empty database.
    if path.stat().st_size == 1:
        raise schema.not_ours(str(path))
    with _reading(path) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
        rows = connection.execute(schema.READ_VERSION) if schema.VERSION_TABLE in tables else []
        return schema.checked_version(tables, [version for (version,) in rows], str(path))


def check_writable(path: Path) -> None:
    """Raise unless the file and its folder can be written. SQLite would fail only on a write."""
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    file_ok = not path.exists() or (path.is_file() and os.access(path, os.W_OK))
    if not (file_ok and folder.is_dir() and os.access(folder, os.W_OK)):
        raise cannot_open(path, "it, or its folder, cannot be written")


def inspect(path: Path) -> tuple[int, int]:
    check_writable(path)
    if not (version := format_version(path)):
        return 0, 0
    with _reading(path) as connection:
        if connection.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise _damaged(path)
        return version, connection.execute(schema.COUNT_GAMES).fetchone()[0]


@contextmanager
def reading(path: Path) -> Iterator[Session]:
    schema.check_is_current(format_version(path), str(path.resolve()))
    with _reading(path) as connection:
        connection.row_factory = sqlite3.Row

        async def run(sql: str, /, **values: Any) -> Sequence[Row]:
            return connection.execute(sql, values).fetchall()

        yield run


def back_up(path: Path, copy: Path) -> None:
    """Make a consistent, checked copy of the database, even while the bot writes to it."""
    if not format_version(path):
        raise StoreError(f"There is no database at {path}. Check DATABASE_URL and the folder.")
    if copy.exists():
        raise StoreError(f"{copy} already exists and was left as it is. Choose another name.")
    if not copy.parent.is_dir():
        raise StoreError(f"There is no folder {copy.parent}. Make it first, or choose another.")
    with _partial_copy(path, copy) as partial:
        with _reading(partial) as connection:
            is_whole = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if not is_whole or connection.execute("PRAGMA foreign_key_check").fetchone():
                raise _damaged(path)
        partial.replace(copy)


def _keep_old(path: Path, version: int) -> Path:
    """Copy the database before an upgrade, reusing an identical copy. Returns the copy's path."""
    names = (Path(f"{path}.format-{version}{f'.{n}' if n else ''}.bak") for n in count())
    copy = next(names)
    with _partial_copy(path, copy) as partial:
        while copy.exists() and not filecmp.cmp(partial, copy, shallow=False):
            copy = next(names)
        return partial.replace(copy)


@contextmanager
def _partial_copy(path: Path, copy: Path) -> Iterator[Path]:
    """Copy the database to a `.partial` file, which is deleted unless the caller renames it."""
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        partial.write_bytes(b"")
        partial.chmod(path.stat().st_mode)
        with _reading(path) as connection:
            connection.execute("VACUUM INTO ?", [str(partial)])
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        yield partial
    finally:
        if partial.is_file():
            partial.unlink()


def cannot_open(path: Path, why: object) -> StoreError:
    return StoreError(
        f"Cannot use {path}: {why}. Check that DATABASE_URL names a file that this user may write, "
        "on a disk with room."
    )


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    # Even a read-only connection leaves side files behind, so use one only if they are there.
    mode = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise schema.not_ours(str(path)) from error
        if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT:
            raise _damaged(path) from error
        raise cannot_open(path, error) from error


def _damaged(path: Path) -> StoreError:
    return StoreError(f"{path} is damaged. Stop the bot and put a backup in its place.")
