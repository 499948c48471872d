"""Checking and reading a SQLite file, without writing to it."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bot.store import schema
from bot.store.database import Row, Session, StoreError

# The first with RETURNING and DROP COLUMN.
_OLDEST_SQLITE = (3, 35)
# Bytes 18 and 19 of a file that the bot has not run on since it was copied.
_NOT_IN_WAL_MODE = b"\x01\x01"


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest changes until the bot stops cleanly."""
    return Path(f"{path.resolve()}-wal")


def has_log(path: Path) -> bool:
    return log_of(path).is_file() and log_of(path).stat().st_size > 0


def has_foreign_log(path: Path) -> bool:
    """Whether the write-ahead log beside this file belongs to another database.

    That happens when a backup is copied over a database by hand, and the old log is left.
    """
    if not has_log(path):
        return False
    with path.open("rb") as file:
        return file.read(20)[18:] == _NOT_IN_WAL_MODE


def format_version(path: Path) -> int:
    """Read the file's format version without writing to it. It is 0 if there is no database."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or later. "
            "Install a newer Python or system, or set DATABASE_URL to a PostgreSQL database."
        )
    if not path.is_file():
        return 0
    # SQLite takes a file of one byte for an empty database.
    if path.stat().st_size == 1:
        raise schema.not_ours(str(path))
    if has_foreign_log(path):
        raise StoreError(
            f"{path} is a copy that was put in place by hand, and {log_of(path).name} belongs to "
            f"the database that it replaced. Run: deblockle restore {path}"
        )
    with read_only(path) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
        rows = connection.execute(schema.READ_VERSION) if schema.VERSION_TABLE in tables else []
        return schema.checked_version(tables, [version for (version,) in rows], str(path))


def identity(path: Path) -> str:
    """The random tag that a database gets when it is first opened, and that its copies keep."""
    with read_only(path) as connection:
        return f"{connection.execute('PRAGMA user_version').fetchone()[0]:06x}"


def check_writable(path: Path) -> None:
    """Raise unless the file and its folder can be written. SQLite would fail only on a write."""
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    file_ok = not path.exists() or (path.is_file() and os.access(path, os.W_OK))
    if not (file_ok and folder.is_dir() and os.access(folder, os.W_OK)):
        raise cannot_open(path, "it, or its folder, cannot be written")


def check_whole(path: Path) -> None:
    """Read every page and index of the database, and raise if any is damaged."""
    with read_only(path) as connection:
        connection.text_factory = bytes
        is_whole = connection.execute("PRAGMA integrity_check").fetchall() == [(b"ok",)]
        if not is_whole or connection.execute("PRAGMA foreign_key_check").fetchone():
            raise _damaged(path)


def inspect(path: Path) -> tuple[int, int]:
    check_writable(path)
    if not (version := format_version(path)):
        return 0, 0
    check_whole(path)
    with read_only(path) as connection:
        return version, connection.execute(schema.COUNT_GAMES).fetchone()[0]


@contextmanager
def reading(path: Path) -> Iterator[Session]:
    schema.check_is_current(format_version(path), str(path.resolve()))
    check_whole(path)
    with read_only(path) as connection:
        connection.row_factory = sqlite3.Row

        async def run(sql: str, /, **values: Any) -> Sequence[Row]:
            return connection.execute(sql, values).fetchall()

        yield run


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    # Even a read-only connection leaves side files behind, so use one only if they are there.
    mode = "mode=ro" if log_of(path).exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code == sqlite3.SQLITE_NOTADB:
            raise schema.not_ours(str(path)) from error
        if code == sqlite3.SQLITE_CORRUPT:
            raise _damaged(path) from error
        raise cannot_open(path, error) from error


def cannot_open(path: Path, why: object) -> StoreError:
    return StoreError(
        f"Cannot use {path}: {why}. Check that DATABASE_URL names a file that this user may write, "
        "on a disk with room."
    )


def _damaged(path: Path) -> StoreError:
    return StoreError(
        f"{path} is damaged. Stop the bot, and put a backup in its place with: deblockle restore"
    )
