"""A folder of daily copies of a SQLite file."""

import re
from datetime import date
from pathlib import Path

from bot.store.backends import sqlite_files
from bot.store.database import StoreError

_COPIES_KEPT = 7


def make_daily_copy(path: Path, folder: Path, day: date) -> Path | None:
    """Back up the database for this day, then prune old copies. None if the day has its copy."""
    copy = folder / f"{path.stem}-{day}.db"
    if copy.exists():
        return None
    if folder.is_file():
        raise StoreError(f"{folder} is a file, not a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    sqlite_files.back_up(path, copy)
    name = re.compile(rf"{re.escape(path.stem)}-\d{{4}}-\d\d-\d\d\.db(\.partial)?")
    ours = sorted(file for file in folder.iterdir() if name.fullmatch(file.name) and file != copy)
    whole = [file for file in ours if file.suffix == ".db"]
    for old in set(ours) - set(whole[1 - _COPIES_KEPT :]):
        old.unlink()
    return copy
