"""Daily backups, restoring one, damage, and who may read the files."""

import asyncio
import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.host import status
from bot.model.clock import DAY, HOUR
from bot.settings import Settings
from bot.store.backends import postgres, urls
from bot.store.backends.sqlite_backups import Backups
from bot.store.backends.sqlite_lease import FileLease
from bot.store.database import StoreError
from tests.engine.reference import DATA
from tests.store.test_copies import deblockle
from tests.store.test_old_formats import contents
from tests.support.fake_discord import TOKEN
from tests.support.world import World

URL, DATABASE = "sqlite:///deblockle.db", Path("deblockle.db")


async def database_with_copies(days, path=DATABASE, source=DATA / "format-8.db"):
    """An upgraded database with games in it, and its copies for the first days of January."""
    if source:
        shutil.copy(source, path)
    await (await urls.open_database(f"sqlite:///{path}")).close()
    backups = Backups(path.resolve(), Path("backups").resolve())
    return [backups.make_daily_copy(date(2026, 1, day)) for day in days]


def crash_after(statement):
    """Change the database, and leave its files as a crash would."""
    with closing(sqlite3.connect(DATABASE)) as connection:
        connection.executescript(statement)
        files = {side: Path(f"{DATABASE}{side}").read_bytes() for side in ("", "-wal")}
    for side, data in files.items():
        Path(f"{DATABASE}{side}").write_bytes(data)


async def test_seven_daily_copies_are_kept_by_default_and_status_names_a_failure(caplog):
    async def trouble():
        lease = FileLease(DATABASE)
        await lease.take()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(status.time, "time", world.env.now().timestamp)
            _, found = await status.report(Settings())
        await lease.release()
        return found

    Path("backups").write_text("A file is in the way.")
    world = World(URL, backup_dir=None)
    await world.start()
    try:
        await world.table()
        assert "No backup was made" in caplog.text
        assert "is a file, not a folder" in await trouble()
        Path("backups").unlink()
        await world.wait(HOUR + 20)
        assert await trouble() is None
        Path("backups/notes.db").touch()
        for _ in range(8):
            await world.restart(downtime=DAY)
    finally:
        await world.stop()
    *copies, other = sorted(Path("backups").iterdir())
    assert ([each.name[-8:-3] for each in copies], other.name) == (
        [f"01-0{day}" for day in range(3, 10)],
        "notes.db",
    )
    assert await urls.inspect(f"sqlite:///{copies[-1]}") == await urls.inspect(URL)


async def test_backups_can_be_turned_off(world):
    await world.wait(DAY)
    assert not [each for each in Path().iterdir() if each.is_dir()]


async def test_a_copy_that_fails_its_check_replaces_no_good_one():
    good = await database_with_copies(range(1, 8))
    crash_after("INSERT INTO reviews VALUES (7, 'of a game that is not there', 0)")
    with pytest.raises(StoreError, match="damaged"):
        await database_with_copies([8], source=None)
    assert sorted(Path("backups").resolve().iterdir()) == good


async def test_one_databases_copies_never_replace_or_stand_in_for_anothers():
    ours = await database_with_copies(range(1, 8))
    Path("elsewhere").mkdir()
    theirs = await database_with_copies(range(7, 20), "elsewhere" / DATABASE, source=None)
    assert (all(map(Path.exists, ours)), None in theirs) == (True, False)
    assert await deblockle("restore") is None
    assert contents(DATABASE) == contents(ours[-1])
    DATABASE.unlink()
    assert "name one" in await deblockle("restore")


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_with_backups_and_no_database_the_bot_does_not_start_anew(lose, monkeypatch, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("bot.app.create_bot", None)
    monkeypatch.setattr("bot.host.commands.start_logging", lambda *_: None)
    await database_with_copies([1])
    before = contents(DATABASE)
    lose(DATABASE)
    assert "deblockle restore. To start anew" in await deblockle("run")
    assert await deblockle("doctor") == 1
    assert "deblockle restore" in capsys.readouterr().out
    assert await deblockle("restore") is None
    assert (await deblockle("doctor"), contents(DATABASE)) == (None, before)


async def test_restoring_after_a_crash_is_not_undone_and_keeps_what_it_replaces():
    [copy] = await database_with_copies([1])
    crash_after("UPDATE members SET name = 'later'")
    assert await deblockle("restore", copy) is None
    assert contents(DATABASE) == contents(copy)
    with closing(sqlite3.connect("deblockle.db.replaced.bak")) as replaced:
        assert replaced.execute("SELECT DISTINCT name FROM members").fetchall() == [("later",)]


async def test_a_backup_put_in_place_by_hand_is_not_mixed_with_the_old_log():
    [copy] = await database_with_copies([1])
    crash_after("UPDATE members SET name = 'later'")
    shutil.copy(copy, DATABASE)
    for opening in (urls.open_database, urls.inspect):
        with pytest.raises(StoreError, match=r"Run: deblockle restore deblockle\.db"):
            await opening(URL)
    for source in (DATABASE, "deblockle.db.replaced.bak"):
        assert await deblockle("restore", source) is None
        assert contents(DATABASE) == contents(copy)


async def test_a_bad_backup_or_a_running_bot_is_refused_and_nothing_changes():
    [copy] = await database_with_copies([1])
    Path("notes").write_text("Not a database at all. " * 10)
    Path("empty").touch()
    Path("cut").write_bytes(copy.read_bytes()[:20_000])
    before = DATABASE.read_bytes()
    for name in ("notes", "empty", "cut", "missing"):
        said = await deblockle("restore", name)
        assert (name in said, "Nothing was changed" in said) == (True, True)
    await (lease := FileLease(DATABASE)).take()
    assert "A bot is running" in await deblockle("restore")
    await lease.release()
    assert (DATABASE.read_bytes(), list(Path().glob("*.partial*"))) == (before, [])


async def test_any_page_that_is_wiped_is_found_by_doctor_status_and_backup():
    [copy] = await database_with_copies([1])
    whole, size = copy.read_bytes(), 4096
    for start in range(size, len(whole), size):
        DATABASE.write_bytes(whole[:start] + bytes(size) + whole[start + size :])
        for check in (urls.inspect(URL), status.report(Settings())):
            with pytest.raises(StoreError, match="damaged"):
                await check
    assert "damaged" in await deblockle("backup", "copy.db")


async def test_the_copies_from_before_an_upgrade_expire_after_a_week():
    [ours] = await database_with_copies([1])
    untagged = Path(shutil.copy(ours, "backups/deblockle-2025-12-31.db"))
    files = [Path("deblockle.db.format-8.bak"), untagged, ours]
    for days, kept in ((6, [True, True, True]), (8, [False, False, True])):
        Settings(backup_dir="backups").backups.expire_other_copies(time.time() + days * DAY)
        assert list(map(Path.exists, files)) == kept


@pytest.mark.parametrize(("backup_dir", "days_old"), [("backups", 1), (None, 100)])
async def test_an_old_upgrades_copy_takes_no_recent_or_hand_made_copy_with_it(backup_dir, days_old):
    [ours] = await database_with_copies([1])
    untagged = Path(shutil.copy(ours, "backups/deblockle-2025-12-31.db"))
    os.utime(untagged, (time.time() - days_old * DAY,) * 2)
    os.utime(old := Path(shutil.copy(ours, "deblockle.db.format-7.bak")), (0, 0))
    Settings(backup_dir=backup_dir).backups.expire_other_copies(time.time())
    assert (old.exists(), untagged.exists()) == (False, True)


async def test_on_postgres_too(postgres_url):
    await (await urls.open_database(postgres_url)).close()
    async with postgres.connected(postgres_url) as connection:
        await connection.execute(
            "CREATE SCHEMA deblockle_backup_8; CREATE SCHEMA deblockle_backup_own"
        )
    world = World(postgres_url)
    await world.start()
    try:
        for days, kept in ((6, 2), (2, 1)):
            await world.wait(days * DAY)
            assert (
                len(await world.query("SELECT 1 FROM pg_namespace WHERE nspname ~ 'backup'"))
                == kept
            )
    finally:
        await world.stop()


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize("source", [None, DATA / "format-8.db"])
async def test_only_the_owner_can_read_the_database_and_its_copies(source):
    await database_with_copies([1], source=source)
    db = await urls.open_database(URL)
    assert (
        await asyncio.gather(*(deblockle("backup", name) for name in ("a.db", "b.db")))
        == [None] * 2
    )
    modes = {file.name: file.stat().st_mode & 0o077 for file in Path().rglob("*")}
    await db.close()
    assert (len(modes) >= 7, set(modes.values())) == (True, {0}), modes


async def test_a_picture_replaces_only_a_picture():
    await database_with_copies([])
    before = DATABASE.read_bytes()
    assert "not a picture" in await deblockle("render", "b2CH/e7CL gold", "-o", DATABASE)
    assert DATABASE.read_bytes() == before
    for _ in range(2):
        assert await deblockle("render", "b2CH/e7CL gold", "-o", "board.png") is None
