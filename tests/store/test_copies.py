"""Backups, the copy that a migration takes first, and moving to PostgreSQL."""

import asyncio
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from bot.store import schema
from bot.store.backends import postgres, urls
from bot.store.backends.sqlite_lease import FileLease
from bot.store.database import StoreError
from bot.store.schema import FORMAT_VERSION, TABLES
from tests.engine.reference import DATA
from tests.store.test_old_formats import contents
from tests.store.test_opening import run
from tests.support.world import Table, World
from tests.support.write_sample import MORE_MEMBERS


async def deblockle(*arguments):
    """What it said on stopping, or None if all went well."""

    def run():
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stopped:
            return stopped.code
        return None

    return await asyncio.to_thread(run)


async def play_on(url):
    world = World(url)
    await world.start(MORE_MEMBERS)
    await world.wait(200)
    table = await Table.of(world, world.ada, world.bob, None)
    moves = table.game.move_count
    async with world.bot.db.transaction() as sql:
        await sql("DELETE FROM prompts")  # The sample has a puzzle open beside the game.
    last = await table.play_until_won_by(world.ada)
    await world.stop()
    assert "**Ada wins**" in last.text
    return moves


async def test_a_backup_taken_while_the_bot_runs_is_restored_and_played_on():
    world = World("sqlite:///deblockle.db")
    await world.start()
    await world.admin().manage("threads", enabled=False)
    table = await world.table(blocks=2)
    await table.move()
    async with world.bot.db.transaction() as sql:
        await sql("DELETE FROM games")
        assert await deblockle("backup", "copy.db") is None
    assert "already exists" in await deblockle("backup", "copy.db")
    assert "nowhere" in await deblockle("backup", "nowhere/copy.db")
    await world.stop()

    shutil.move("copy.db", "deblockle.db")
    assert await play_on("sqlite:///deblockle.db") == 1


async def test_a_backup_of_nothing_is_refused():
    assert "no database at deblockle.db" in await deblockle("backup", "copy.db")
    assert list(Path().iterdir()) == []


def with_a_further_migration(monkeypatch, script):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, script))
    monkeypatch.setattr(schema, "FORMAT_VERSION", FORMAT_VERSION + 1)


async def test_a_migration_takes_a_backup_first_and_is_all_or_nothing(monkeypatch):
    before = contents(shutil.copy(DATA / "format-1.db", "old.db"))
    with monkeypatch.context() as patch:
        with_a_further_migration(patch, "DELETE FROM moves; NOT SQL")
        for _ in range(3):
            with pytest.raises(StoreError):
                await urls.open_database("sqlite:///old.db")
    assert [copy.name for copy in Path().glob("*.bak*")] == ["old.db.format-1.bak"]
    assert contents("old.db") == contents("old.db.format-1.bak") == before

    # The old release has run on since, so that copy no longer serves.
    run("old.db", "DELETE FROM rating_changes")
    since = contents("old.db")
    await (await urls.open_database("sqlite:///old.db")).close()
    assert contents("old.db.format-1.1.bak") == since != before == contents("old.db.format-1.bak")


async def test_a_migration_may_have_semicolons_in_its_strings_and_comments(
    database_url, monkeypatch
):
    script = "CREATE TABLE notes (note TEXT); /* a; b */ INSERT INTO notes VALUES ('a; --b') -- c;"
    with_a_further_migration(monkeypatch, script)
    db = await urls.open_database(database_url)
    [row] = await db.read("SELECT note FROM notes")
    await db.close()
    assert row["note"] == "a; --b"


async def test_on_postgres_too_and_starting_together_migrates_once(postgres_url, monkeypatch):
    assert await deblockle("copy-database", DATA / "format-1.db", postgres_url) is None
    with monkeypatch.context() as patch:
        with_a_further_migration(patch, "DELETE FROM moves; NOT SQL")
        with pytest.raises(StoreError):
            await urls.open_database(postgres_url)
    with_a_further_migration(monkeypatch, "UPDATE games SET move_count = move_count + 1")
    opened = await asyncio.gather(*(urls.open_database(postgres_url) for _ in range(3)))
    [row] = await opened[0].read(
        f"""
        SELECT (SELECT COUNT(*) FROM moves) AS moves, MAX(games.move_count - old.move_count) AS runs
        FROM games JOIN deblockle_backup_{FORMAT_VERSION}.games AS old USING (id)
        """
    )
    for db in opened:
        await db.close()
    assert (row["moves"] > 0, row["runs"]) == (True, 1)


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("CREATE TABLE notes (text TEXT)", "not a Deblockle"),
        ("CREATE TABLE deblockle_format AS SELECT 99 AS version", "newer release"),
    ],
)
async def test_a_postgres_database_that_is_not_ours_or_is_newer_is_left_alone(
    postgres_url, script, why
):
    async with postgres.connected(postgres_url) as connection:
        await connection.execute(script)
        with pytest.raises(StoreError, match=why):
            await urls.open_database(postgres_url)
        assert (
            await connection.fetchval("SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'")
            == 1
        )


def test_every_table_is_listed_for_copying():
    assert {table for table, _ in contents(DATA / f"format-{FORMAT_VERSION}.db")} == set(TABLES)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
async def test_everything_moves_to_postgres_and_the_source_is_untouched(postgres_url, version):
    source = Path(shutil.copy(DATA / f"format-{version}.db", "old.db"))
    target = postgres_url.replace("postgresql", "postgres") + "?sslmode=disable"
    assert await deblockle("copy-database", "sqlite:///old.db", target) is None
    assert (list(Path().iterdir()), source.read_bytes()) == (
        [source],
        (DATA / f"format-{version}.db").read_bytes(),
    )

    async with postgres.connected(postgres_url) as connection:
        for (table, columns), rows in contents(source).items():
            copied = await connection.fetch(f"SELECT {', '.join(columns)} FROM {table}")
            assert set(map(tuple, copied)) == rows
    assert "not empty" in await deblockle("copy-database", source, target)
    assert await play_on(target) == 3


async def test_a_copy_that_does_not_read_back_or_of_a_running_bot_is_refused(postgres_url):
    source = Path(shutil.copy(DATA / "format-1.db", "old.db"))
    lease = FileLease(source)
    await lease.take()
    assert "A bot is running" in await deblockle("copy-database", source, postgres_url)
    await lease.release()

    db = await urls.open_database(postgres_url)
    await db.read("ALTER TABLE standings ALTER mu TYPE REAL")
    assert "standings did not read back" in await deblockle("copy-database", source, postgres_url)
    assert await db.read("SELECT * FROM members") == []
    await db.close()


async def test_sslmode_is_honoured(postgres_url):
    with pytest.raises(StoreError, match="SSL"):
        await urls.open_database(postgres_url + "?sslmode=require")
