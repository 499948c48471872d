"""`deblockle setup`, from a pipe and at a terminal."""

import errno
import io
import os
import re
import socket
import stat
import sys
from pathlib import Path

import pytest

from bot import settings
from bot.cli import main
from bot.ui.messages.permissions import PERMISSIONS
from tests.support.fake_discord import ROOT, TOKEN, TOKENS_BOT_ID, FakeDiscord
from tests.support.terminal import Terminal

ENV = Path(".env")
LINE = f"DISCORD_TOKEN={TOKEN}"
OLD = TOKEN.replace("xxx", "old")
LINK = re.compile(r"https://discord\.com/oauth2/\S+")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty, links or modes")


@pytest.fixture
def set_up(monkeypatch, capsys):
    """Run setup on piped input, and give whether it succeeded and all that it said."""

    def run(piped=TOKEN):
        data = piped if isinstance(piped, bytes) else piped.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        refusal = ""
        try:
            main(["setup"])
        except SystemExit as stop:
            refusal = stop.code
        said = "".join([*capsys.readouterr(), refusal])
        assert not any(part in said for part in (*TOKEN.split("."), *OLD.split(".")))
        return not refusal, said

    return run


@posix_only
def test_setup_saves_the_token_checks_everything_and_gives_the_link(set_up):
    succeeded, said = set_up()
    assert (succeeded, list(Path().iterdir()), ENV.read_text()) == (True, [ENV], f"{LINE}\n")
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600
    assert re.search("(?s)Reset Token.*ok +Boards can be drawn.*deblockle run", said)
    assert re.search(f"client_id={TOKENS_BOT_ID}&.*permissions={PERMISSIONS.value}", said)


PASTED = {
    "a line": f"{TOKEN}\r\n",
    "quotes": f' "{TOKEN}" \r\n',
    "curly quotes": f"“{TOKEN}”",
    "backticks": f"`{TOKEN}`",
    "Bot": f"Bot {TOKEN}",
    "the whole line": f"export DISCORD_TOKEN='Bot {TOKEN}'",
    "PowerShell's line": f'$env:discord_token = "{TOKEN}"',
    "twice": TOKEN * 2,
    "three times, with spaces": f"{TOKEN} " * 3,
    "after a Ctrl-V that did nothing": f"\x16{TOKEN}",
    "a terminal's marks": f"\x1b[200~{TOKEN}\x1b[201~",
    "a space of no width": f"{TOKEN}\u200b\xa0",
    **{name: f"{TOKEN}\r\n".encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le")},
}


@pytest.mark.parametrize("pasted", PASTED.values(), ids=PASTED)
def test_the_token_is_taken_as_people_paste_it(set_up, pasted):
    assert (set_up(pasted)[0], ENV.read_text()) == (True, f"{LINE}\n")


@pytest.mark.parametrize(
    ("pasted", "named"),
    [
        ("", "is empty"),
        ("DISCORD_TOKEN=\n", "is empty"),
        ("123456789012345678", "application id"),
        ("aB3_-" * 6 + "zz", "client secret"),
        ("af" * 32, "public key"),
        ("https://discord.com/oauth2/authorize?client_id=1", "web address"),
        ("%TOKEN%", "variable's name"),
        (TOKEN[:40], "is it whole"),
        (TOKEN[1:], "does not begin as a token does"),
        (TOKEN + OLD, "is it whole"),
        (f"{TOKEN[:-3]} xxx", "a space"),
        (f"{TOKEN}\nDATABASE_URL=x", "a space"),
        (b"\x89PNG\x00\x81\x8d", "not text"),
    ],
)
def test_anything_else_is_named_and_changes_nothing(set_up, pasted, named):
    ENV.write_text(f"DISCORD_TOKEN={OLD}")
    succeeded, said = set_up(pasted)
    assert (succeeded, named in said, ENV.read_text()) == (False, True, f"DISCORD_TOKEN={OLD}")


EDITS = {
    "empty": ("", "{line}\n"),
    "no final newline": ("A=1", "A=1\n{line}\n"),
    "CRLF": ("# é\r\nA=1", "# é\r\nA=1\r\n{line}\r\n"),
    "in its place": ("A=1\r\n\r\nDISCORD_TOKEN=\r\n\r\nB=$2", "A=1\r\n\r\n{line}\r\n\r\nB=$2"),
    "first and last": ("DISCORD_TOKEN={old}", "{line}"),
    "export": ("export DISCORD_TOKEN='{old}' # mine\n", "export {line} # mine\n"),
    "set": ("set discord_token = “{old}”\r\nset A=1\r\n", "set {line}\r\nset A=1\r\n"),
    "twice": ("DISCORD_TOKEN=\nA=1\ndiscord_token={old}\nB=2\n", "{line}\nA=1\nB=2\n"),
    "a colon": ("DISCORD_TOKEN: {old}\n", "{line}\n"),
    "an open quote": ('DISCORD_TOKEN="{old}\nA="1"\n', '{line}\nA="1"\n'),
    "the token alone": ("A=1\n{token}\n", "A=1\n{line}\n"),
    "a comment": ("# DISCORD_TOKEN={old}\n", "# DISCORD_TOKEN={old}\n{line}\n"),
    "a longer name": ("DISCORD_TOKEN_2={old}\n", "DISCORD_TOKEN_2={old}\n{line}\n"),
    "within quotes": ('A="1\nDISCORD_TOKEN=2\n"\n', 'A="1\nDISCORD_TOKEN=2\n"\n{line}\n'),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("before", "after"), EDITS.values(), ids=EDITS)
def test_the_rest_of_an_existing_env_stays_byte_for_byte(set_up, before, after, encoding):
    ENV.write_bytes(before.format(old=OLD, token=TOKEN).encode(encoding))
    assert set_up()[0]
    assert ENV.read_bytes() == after.format(old=OLD, line=LINE).encode(encoding)
    assert settings.load()[0].discord_token.get_secret_value() == TOKEN


def test_a_copy_of_the_example_gets_the_token_on_its_line(set_up):
    example = (ROOT / ".env.example").read_text()
    ENV.write_text(example)
    assert (set_up()[0], ENV.read_text()) == (True, example.replace("DISCORD_TOKEN=", LINE))


@posix_only
def test_a_link_stays_a_link_and_its_file_becomes_private_and_keeps_its_owner(set_up):
    Path("real").write_text("A=1\n")
    Path("real").chmod(0o644)
    owner = os.geteuid() or 1234
    os.chown("real", owner, -1)
    ENV.symlink_to("real")
    assert (set_up()[0], ENV.is_symlink(), ENV.read_text()) == (True, True, f"A=1\n{LINE}\n")
    assert (stat.S_IMODE(ENV.stat().st_mode), ENV.stat().st_uid) == (0o600, owner)


@pytest.mark.parametrize(
    ("call", "number"),
    [("os.mkdir", errno.EROFS), ("os.fsync", errno.ENOSPC), ("pathlib.Path.replace", errno.EACCES)],
)
def test_a_failed_write_loses_nothing_and_leaves_nothing(set_up, monkeypatch, call, number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    ENV.write_text("A=1\n")
    monkeypatch.setattr(call, fail)
    succeeded, said = set_up()
    assert (succeeded, list(Path().iterdir()), ENV.read_text()) == (False, [ENV], "A=1\n")
    assert re.search(rf"\.env: {os.strerror(number)}.* Nothing was changed", said)


def test_a_folder_or_a_picture_called_env_is_left_alone(set_up):
    ENV.mkdir()
    assert "not an ordinary file" in set_up()[1]
    ENV.rmdir()
    ENV.write_bytes(picture := b"\x89PNG\x00\x81\x8d")
    assert ("not text" in set_up()[1], ENV.read_bytes()) == (True, picture)


@pytest.mark.parametrize(("other", "is_fine"), [(OLD, False), ("123", False), (TOKEN, True)])
def test_another_token_in_the_environment_is_a_fault(set_up, monkeypatch, other, is_fine):
    monkeypatch.setenv("DISCORD_TOKEN", other)
    succeeded, said = set_up()
    assert (succeeded, "wins over .env" not in said) == (is_fine, is_fine)
    assert ENV.read_text() == f"{LINE}\n"


def test_another_fault_is_reported_with_the_token_saved_and_the_link_given(set_up):
    ENV.write_text("SHARD_COUNT=0\n")
    succeeded, said = set_up()
    assert (succeeded, "FAULT SHARD_COUNT" in said, LINE in ENV.read_text()) == (False, True, True)
    assert LINK.search(said)


def test_setup_does_not_contact_even_the_database(set_up):
    with socket.create_server(("127.0.0.1", 0)) as server:
        ENV.write_text(f"DATABASE_URL=postgres://me@127.0.0.1:{server.getsockname()[1]}/x")
        succeeded, said = set_up()
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert (succeeded, "not contacted. To check it, run: deblockle doctor" in said) == (True, True)


def test_a_token_given_as_an_argument_is_not_repeated(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["setup", TOKEN])
    said = capsys.readouterr().err
    assert (TOKEN in said, "when setup asks" in said) == (False, True)


@pytest.fixture
async def discord():
    async with FakeDiscord().serving() as fake:
        fake.application["id"] = str(TOKENS_BOT_ID)
        yield fake


@pytest.fixture
async def terminal():
    terminal = Terminal()
    yield terminal
    terminal.close()
    assert not any(text in terminal.screen for text in (*TOKEN.split("."), "Traceback"))


@posix_only
async def test_at_a_terminal_a_wrong_paste_is_named_and_asked_for_again(discord, terminal):
    process = await discord.launch("setup", terminal=terminal)
    assert "Nothing will appear" in await terminal.shows("Token: ")
    for pasted, named in (("", "is empty"), ("af" * 32, "public key"), (TOKEN[:40], "whole")):
        terminal.type(f"{pasted}\n")
        assert named in await terminal.shows("Token: ")
    terminal.type(f"{TOKEN}\n")
    assert LINK.search(await terminal.shows("deblockle run"))
    assert (await process.wait(), discord.counts["requests"]) == (0, 0)
    assert (ENV.read_text(), "afaf" in terminal.screen) == (f"{LINE}\n", False)


@posix_only
async def test_enter_keeps_the_saved_token_and_gives_the_link_again(discord, terminal):
    ENV.write_text(LINE)
    process = await discord.launch("setup", terminal=terminal)
    assert "has a token already" in await terminal.shows("Token: ")
    terminal.type("\n")
    assert LINK.search(await terminal.shows("deblockle run"))
    assert (await process.wait(), ENV.read_text()) == (0, LINE)


@posix_only
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 1)], ids=["Ctrl-C", "Ctrl-D"])
async def test_giving_up_changes_nothing(discord, terminal, key, status):
    process = await discord.launch("setup", terminal=terminal)
    await terminal.shows("Token: ")
    terminal.type(key)
    await terminal.shows("Nothing was changed")
    assert (await process.wait(), list(Path().iterdir())) == (status, [])


@posix_only
@pytest.mark.parametrize("pastes_at_once", [False, True])
async def test_run_offers_setup_and_then_starts_the_bot(discord, terminal, pastes_at_once):
    process = await discord.launch("run", terminal=terminal, HURRY="yes")
    await terminal.shows("or n: ")
    if not pastes_at_once:
        terminal.type("\n")
        await terminal.shows("Token: ")
    terminal.type(f"{TOKEN}\n")
    worked_out, logged = LINK.findall(await terminal.shows("is ready"))
    assert worked_out == logged
    terminal.type("\x03")
    assert await process.wait() == 0


@posix_only
async def test_the_offer_can_be_declined(discord, terminal):
    process = await discord.launch("run", terminal=terminal)
    await terminal.shows("or n: ")
    terminal.type("n\n")
    await terminal.shows("DISCORD_TOKEN is not set. Use deblockle setup")
    assert (await process.wait(), list(Path().iterdir())) == (1, [])
