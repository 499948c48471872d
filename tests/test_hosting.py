"""What the bot tells a host: at login, in `deblockle status`, and by its backups."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from importlib.metadata import version
from pathlib import Path

import pytest

from bot import settings
from bot.cli import main
from bot.model.clock import DAY, HOUR
from bot.store.backends import urls
from bot.store.backends.sqlite_backups import make_daily_copy
from bot.store.database import StoreError
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.world import World

ALL_SET = {
    "privacy_policy_url": "https://example.org/privacy",
    "integration_types_config": {
        "0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": "0"}},
        "1": {},
    },
}


@pytest.fixture
async def discord():
    async with FakeDiscord().serving() as fake:
        yield fake


async def start(discord, **settings):
    process = await discord.launch("run", DISCORD_TOKEN=TOKEN, HURRY="yes", **settings)
    return process, (await asyncio.wait_for(process.stdout.readuntil(b"is ready"), 60)).decode()


def declared(discord):
    return {
        each["name"]: (each["contexts"], each["integration_types"]) for each in discord.commands
    }


async def test_user_installs_are_declared_only_if_the_portal_has_them(discord):
    process, log = await start(discord)
    [line] = [line for line in log.splitlines() if "still lacks" in line]
    assert all(what in line for what in ("bot scope", "user installs", "privacy policy"))
    assert declared(discord)["move"] == ([0, 1], [0])
    process.kill()

    discord.application |= ALL_SET
    assert "still lacks" not in (await start(discord))[1]
    assert declared(discord) == {
        **dict.fromkeys(("move", "deblockle", "Challenge"), ([0, 1, 2], [0, 1])),
        **dict.fromkeys(("deblockle-admin", "deblockle-tournament"), ([0], [0])),
    }


async def test_a_failed_sync_names_its_cause_and_is_fatal_only_without_commands(discord):
    discord.refuse_sync = True
    process = await discord.launch("run", DISCORD_TOKEN=TOKEN)
    said = (await process.communicate())[0].decode()
    assert (process.returncode, "daily" in said, "Traceback" in said) == (1, True, False)
    discord.commands = [{"name": "move", "type": 1}]
    assert "daily application command creates" in (await start(discord))[1]


async def test_status_says_whether_the_bot_is_serving(discord, database_url):
    async def status():
        process = await discord.launch("status", DATABASE_URL=database_url)
        said = (await process.communicate())[0].decode()
        return process.returncode, said

    code, said = await status()
    assert (code, "has not run" in said, list(Path().iterdir())) == (1, True, [])
    process, _ = await start(discord, DATABASE_URL=database_url)
    await (await discord.command((1 << 22, 10), 5, "deblockle computer")).answered()
    while "Running games: 1" not in (found := await status())[1]:
        pass
    assert (found[0], "Overdue work: 0" in found[1]) == (0, True)
    process.kill()
    await process.wait()
    code, said = await status()
    assert (code, "Not serving: no process" in said) == (1, True)


async def test_a_process_that_is_running_but_silent_is_not_serving(world, capsys, monkeypatch):
    await world.table()
    await world.wait(20)
    monkeypatch.setenv("DATABASE_URL", world.url)
    monkeypatch.setattr("bot.host.status.time.time", lambda: world.env.now().timestamp() + 2 * DAY)
    lease = urls.lease(world.url, settings.load()[0].shards)
    assert await lease.take()
    with pytest.raises(SystemExit, match="not been connected"):
        await asyncio.to_thread(main, ["status"])
    await lease.release()
    assert "Overdue work: 1" in capsys.readouterr().out


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"deblockle {version('deblockle-bot')}\n"


async def test_seven_daily_copies_are_kept_and_a_failure_is_tried_again(monkeypatch, caplog):
    monkeypatch.setenv("BACKUP_DIR", "copies")
    Path("copies").write_text("A file is in the way.")
    world = World("sqlite:///deblockle.db")
    await world.start()
    try:
        await world.table()
        assert "No backup was made" in caplog.text
        Path("copies").unlink()
        await world.wait(HOUR + 20)
        Path("copies/notes.db").touch()
        for _ in range(8):
            await world.restart(downtime=DAY)
    finally:
        await world.stop()
    *copies, other = sorted(file.name for file in Path("copies").iterdir())
    assert (copies, other) == ([f"deblockle-2026-01-0{day}.db" for day in range(3, 10)], "notes.db")
    assert await urls.inspect(f"sqlite:///copies/{copies[-1]}") == await urls.inspect(world.url)


async def test_a_copy_that_fails_its_check_replaces_no_good_one():
    await (await urls.open_database("sqlite:///x.db")).close()
    for day in range(1, 8):
        make_daily_copy(Path("x.db"), Path("copies"), date(2026, 1, day))
    with closing(sqlite3.connect("x.db")) as connection:
        connection.executescript("INSERT INTO reviews VALUES (7, 'of a game that is not there')")
    with pytest.raises(StoreError, match="damaged"):
        make_daily_copy(Path("x.db"), Path("copies"), date(2026, 1, 8))
    assert sorted(file.name[-4] for file in Path("copies").iterdir()) == list("1234567")


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=prefer&channel_binding=prefer",
        "connect_timeout=15&keepalives=1&keepalives_idle=30&gssencmode=disable",
        "schema=public&connection_limit=5&pool_timeout=2&ssl=false",
        "supa=base-pooler.x&application_name=my%20bot&options=-c%20statement_timeout%3D5000",
    ],
)
async def test_a_hosted_services_url_works(postgres_url, query):
    db = await urls.open_database(settings.check_url(f"{postgres_url}?{query}"))
    assert await db.read("SELECT 1 FROM deblockle_format")
    await db.close()


@pytest.mark.parametrize("parameter", ["channel_binding=require", "pgbouncer=true"])
def test_a_url_that_cannot_be_honoured_is_refused_with_the_parameter(parameter):
    [fault] = settings.load(database_url=f"postgresql://u:hunter2@h/d?sslmode=require&{parameter}")[
        1
    ]
    assert (parameter in fault, "hunter2" in fault) == (True, False)


async def test_an_unknown_parameter_is_named(postgres_url):
    with pytest.raises(StoreError, match=r'"colour".*Take it out'):
        await urls.open_database(f"{postgres_url}?colour=blue")


async def test_help_shows_the_hosts_links(world):
    assert "Privacy" not in (await world.ada.deblockle("help")).text
    Path(".env").write_text(
        "PRIVACY_URL=https://example.org/p\nSUPPORT_URL=<https://example.org/s>"
    )
    await world.restart()
    assert (await world.ada.deblockle("help")).text.endswith(
        "[Privacy policy](<https://example.org/p>) · [Report a problem](<https://example.org/s>)"
    )
    assert "PRIVACY_URL must be" in settings.load(privacy_url="example.org")[1][0]
