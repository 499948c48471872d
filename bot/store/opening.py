"""From a URL to an open database."""

from pathlib import Path

from bot.store.database import Database
from bot.store.sqlite import SqliteDatabase

SQLITE = "sqlite:///"


async def open_database(url: str) -> Database:
    return await SqliteDatabase.open(Path(url.removeprefix(SQLITE)))
