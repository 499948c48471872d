import sqlite3
from contextlib import closing

import pytest

from bot.store.backends.urls import open_database
from bot.store.database import StoreError
from bot.store.schema import FORMAT_VERSION, MIGRATIONS


def open_file(path):
    return open_database(f"sqlite:///{path}")


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("name", ["new.db", "a folder/é #1?.db"])
async def test_the_file_is_created_on_first_start_and_opens_again(tmp_path, name):
    for _ in range(2):
        db = await open_file(tmp_path / name)
        [row] = await db.read("SELECT version FROM deblockle_format")
        async with db.transaction() as sql:
            pragmas = [(await sql(f"PRAGMA {p}"))[0][0] for p in ("journal_mode", "synchronous")]
        await db.close()
        assert (row["version"], pragmas) == (FORMAT_VERSION, ["wal", 2])
    assert (tmp_path / name).exists()


async def test_a_newer_file_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / "newer.db"
    await (await open_file(path)).close()
    run(path, "UPDATE deblockle_format SET version = version + 1")
    before = contents(tmp_path)
    with pytest.raises(StoreError, match="newer release"):
        await open_file(path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "make",
    [
        lambda path: run(path, "CREATE TABLE games (title TEXT)"),
        lambda path: run(path, "PRAGMA journal_mode = WAL; CREATE TABLE notes (text TEXT)"),
        lambda path: path.write_text("Dear diary, " * 100),
        lambda path: path.write_text("\n"),
    ],
    ids=["other tables", "other tables in WAL mode", "text", "one byte"],
)
async def test_a_file_that_is_not_ours_is_refused_and_left_untouched(tmp_path, make):
    make(tmp_path / "theirs.db")
    before = contents(tmp_path)
    with pytest.raises(StoreError, match="not a Deblockle database"):
        await open_file(tmp_path / "theirs.db")
    assert contents(tmp_path) == before


async def test_a_folder_is_refused_with_the_way_forward(tmp_path):
    with pytest.raises(StoreError, match="Check that DATABASE_URL"):
        await open_file(tmp_path)


async def test_a_first_migration_that_fails_leaves_nothing_behind(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.schema.MIGRATIONS", (*MIGRATIONS, "NOT SQL"))
        with pytest.raises(StoreError):
            await open_file(tmp_path / "new.db")
    await (await open_file(tmp_path / "new.db")).close()
