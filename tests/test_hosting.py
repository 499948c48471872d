"""What the bot tells a host: at login, in `deblockle status`, and by its backups."""

import asyncio
import re
import ssl
from importlib.metadata import version
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bot import settings
from bot.cli import main
from bot.model import Shard
from bot.model.clock import DAY
from bot.store.backends import urls
from bot.store.backends.postgres_url import for_asyncpg
from bot.store.database import StoreError
from tests.faults.watched_bot import until
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.proxies import far_away, pooler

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
        **dict.fromkeys(
            ("move", "deblockle", "Challenge", "Challenge with variants"), ([0, 1, 2], [0, 1])
        ),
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
    with pytest.raises(SystemExit, match="has not answered"):
        await asyncio.to_thread(main, ["status"])
    await lease.release()
    assert "Overdue work: 1" in capsys.readouterr().out


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"deblockle {version('deblockle-bot')}\n"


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


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=require",
        "sslmode=require&sslrootcert=system",
        "sslrootcert=system",
    ],
)
def test_a_url_that_asks_for_the_servers_identity_has_its_certificate_and_name_checked(query):
    given = parse_qs(urlsplit(for_asyncpg(f"postgresql://u:p@h/d?{query}")).query)
    assert given == {
        "sslmode": ["verify-full"],
        "sslrootcert": [ssl.get_default_verify_paths().cafile],
    }


def test_a_url_that_cannot_be_honoured_is_refused_with_the_parameter():
    [fault] = settings.load(database_url="postgresql://u:hunter2@h/d?gssencmode=require")[1]
    assert ("gssencmode=require" in fault, "hunter2" in fault) == (True, False)


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "session"])
async def test_a_pooler_that_shares_sessions_is_refused_before_login(
    discord, postgres_url, mode, round_robin
):
    async with pooler(postgres_url, pool_mode=mode, server_round_robin=round_robin) as url:
        if mode == "session":
            await start(discord, DATABASE_URL=f"{url}?pgbouncer=true")
            assert not await urls.lease(url, [Shard(0, 1)]).take()
            return
        for command in ("run", "doctor"):
            process = await discord.launch(command, DISCORD_TOKEN=TOKEN, DATABASE_URL=url)
            assert "pooler in transaction mode" in (await process.communicate())[0].decode()
            assert (process.returncode, discord.counts["requests"]) == (1, 0)


async def test_a_game_begins_with_the_database_150_ms_away(discord, postgres_url):
    await (await urls.open_database(postgres_url)).close()
    async with far_away(postgres_url, seconds=0.15) as url:
        doctor = await discord.launch("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=url)
        assert int(re.search(r"takes (\d+) ms", (await doctor.communicate())[0].decode())[1]) >= 150
        process = await discord.launch("run", DISCORD_TOKEN=TOKEN, DATABASE_URL=url)
        await process.stdout.readuntil(b"is ready")
        where, shown = (1 << 22, 10), discord.channels[10]
        assert await (await discord.command(where, 5, "deblockle challenge", opponent=6)).answered()
        [challenge] = await until("the challenge is shown", lambda: shown)
        accept = await discord.press(where, 6, challenge.controls[0], message_id=challenge.id)
        assert await accept.answered()
        await until("the board arrives", lambda: shown[-1].file_name == "game-1-0.png")


async def test_the_entry_point_of_an_activity_is_kept(discord):
    discord.commands = [launch := {"name": "launch", "type": 4, "handler": 2}]
    await start(discord)
    assert {"move", launch["name"]} <= {each["name"] for each in discord.commands}


async def test_an_emojis_upload_does_not_hold_up_the_start(discord):
    discord.faults.long_waits = {"emojis": 20}
    await start(discord)
    assert discord.emojis == []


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
