"""Stops a second bot process from using the same SQLite file."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.backends.sqlite_files import cannot_open


class FileLease:
    """A lock on an empty file beside the database. It is SQLite's, so it ends with the process."""

    def __init__(self, path: Path) -> None:
        self._path, self.lock_file = path, Path(f"{path.resolve()}.lock")
        self._connection: sqlite3.Connection | None = None
        self.name = str(path)

    async def take(self) -> bool:
        try:
            self.lock_file.parent.mkdir(parents=True, exist_ok=True)
            self._connection = self._connection or sqlite3.connect(self.lock_file, timeout=0)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return False
            raise cannot_open(self._path, error) from error
        return True

    async def is_held(self) -> bool:
        try:
            uri = f"{self.lock_file.as_uri()}?mode=ro"
            with closing(sqlite3.connect(uri, uri=True, timeout=0)) as connection:
                connection.execute("SELECT 1 FROM sqlite_master")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        return False

    async def until_lost(self) -> None:
        await asyncio.Future()

    async def release(self) -> None:
        if self._connection:
            self._connection.close()
