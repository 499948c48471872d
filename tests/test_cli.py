import asyncio
import re
from pathlib import Path

import aiohttp
import pytest

from bot.cli import main
from bot.engine import Position
from bot.ui.messages.permissions import PERMISSIONS
from bot.ui.pictures import board_png
from tests.support.fake_discord import TOKEN, FakeDiscord


@pytest.fixture
async def discord():
    async with FakeDiscord().serving() as fake:
        yield fake


async def finish(process):
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    assert b"Traceback" not in output, output.decode()
    assert TOKEN.encode() not in output
    assert b"hunter2" not in output
    return process.returncode, output.decode()


async def test_run_syncs_logs_the_invite_and_stops_cleanly_on_sigterm(discord):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    process = await discord.launch("run")
    started = await asyncio.wait_for(process.stdout.readuntil(b"is ready"), 60)
    process.terminate()
    status, output = await finish(process)
    output = started.decode() + output
    assert (status, "ERROR" in output) == (0, False), "not even the first round is cut short"
    assert "deblockle.db, with 0 games" in output
    assert re.search(f"client_id=1000.*permissions={PERMISSIONS.value}", output)
    assert {"move", "deblockle"} <= {command["name"] for command in discord.commands}
    assert not Path("deblockle.db-wal").exists(), "the database was closed"


async def test_a_rejected_token_gets_a_sentence(discord):
    status, output = await finish(await discord.launch("run", DISCORD_TOKEN=TOKEN + "x"))
    assert status == 1
    assert "Discord rejected DISCORD_TOKEN" in output
    assert "Reset Token" in output


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "games.db"}, "DATABASE_URL must be sqlite:///"),
        ({"DISCORD_TOKEN": TOKEN, "DYNO": "worker.1"}, "Set DATABASE_URL to a PostgreSQL"),
        ({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "postgres://u:hunter2@127.0.0.1:1/x"}, "running"),
        ({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "sqlite:///notes"}, "not a Deblockle database"),
    ],
    ids=["no token", "bad url", "wiped disk", "no database", "foreign file"],
)
async def test_a_bad_setting_exits_before_any_login(discord, settings, sentence):
    Path("notes").write_text("Not a database at all. " * 10)
    status, output = await finish(await discord.launch("run", **settings))
    assert (status, discord.counts["requests"]) == (1, 0)
    assert sentence in output


async def test_without_a_token_the_demo_serves_its_page_and_keeps_nothing(discord):
    process = await discord.launch("run", "--or-demo")
    said = (await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), 60)).decode()
    assert "DISCORD_TOKEN is not set" in said
    async with aiohttp.ClientSession() as session:
        page = await session.get(re.search(r"http://127\.0\.0\.1:\S+", said)[0])
        assert "Viewing as" in await page.text()
    process.terminate()
    assert (await finish(process))[0] == 0
    assert (discord.counts["requests"], list(Path().iterdir())) == (0, [])


@pytest.mark.parametrize("position", [["b2CH/e7CL gold"], ["b2CH/e7CL", "gold"]])
def test_render_draws_a_position(position):
    main(["render", *position, "-o", "board.png"])
    assert Path("board.png").read_bytes() == board_png(Position.parse("b2CH/e7CL gold"))


@pytest.mark.parametrize(
    ("position", "file", "sentence"),
    [
        ("d2CH/e7CL gold", "b.png", "d2 is a star"),
        ("b2CH/e7CL gold", "no/b.png", "no/b.png"),
    ],
)
def test_render_names_the_fault(position, file, sentence):
    with pytest.raises(SystemExit, match=sentence):
        main(["render", position, "-o", file])
