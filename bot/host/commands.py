"""What each `deblockle` command does. A fault ends it with a sentence, never a traceback."""

import asyncio
import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import aiohttp
import discord

from bot import settings as configuration
from bot.app import run_bot
from bot.discord_token import WHERE_TOKENS_ARE
from bot.engine import Position, Side
from bot.engine.errors import PositionError
from bot.engine.record import Record, RecordError, result_text
from bot.extras import MissingExtraError, require
from bot.host import doctor, status
from bot.host.doctor import HOW_TO_GET_CERTIFICATES, faults_before_login
from bot.host.hints import as_typed_here
from bot.host.logs import start_logging
from bot.host.setup import offer_setup, set_up
from bot.host.stray_token import stray_tokens
from bot.settings import Settings
from bot.store.backends import sqlite_files
from bot.store.backends.sqlite_copies import back_up, restore
from bot.store.backends.sqlite_lease import FileLease
from bot.store.backends.urls import POSTGRES, sqlite_path
from bot.store.database import StoreError
from bot.textfiles import decode
from bot.ui.messages.captions import caption
from bot.ui.messages.catalogue import ENGLISH
from bot.ui.messages.refusals import explain_plainly
from bot.ui.pictures import board_png, replay_gif
from bot.ui.portal import NoCommandsError

try:  # uvloop hears sooner from SQLite's threads, but Windows and some processors have no wheel.
    from uvloop import run as run_on_loop
except ImportError:
    from asyncio import run as run_on_loop  # type: ignore[assignment]

_LARGEST_GAME_FILE = 1_000_000
_PICTURE_SIGNATURES = (b"\x89PNG", b"GIF8", b"")


def carry_out(command: str, options: dict[str, Any]) -> None:
    try:
        _COMMANDS[command](**options)
    except SystemExit as stop:
        sys.exit(as_typed_here(stop.code) if isinstance(stop.code, str) else stop.code)
    except (StoreError, MissingExtraError, NoCommandsError) as error:
        sys.exit(as_typed_here(str(error)))
    except OSError as error:
        sys.exit(
            f"Cannot use {error.filename}: {error.strerror}." if error.filename else str(error)
        )
    except KeyboardInterrupt:
        sys.exit(130)


def _setup() -> None:
    set_up()
    print(as_typed_here("Then start the bot with: deblockle run"))


def _run(*, or_demo: bool) -> None:
    settings, faults = configuration.load()
    if or_demo and not (settings.discord_token or faults or stray_tokens()):
        print("DISCORD_TOKEN is not set, so this starts the demo instead of the bot.")
        print(as_typed_here("To put the bot on Discord, run: deblockle setup"))
        _demo(None)
        return
    if not settings.discord_token and offer_setup():
        print("Starting the bot. It plays for as long as this window stays open. Ctrl-C stops it.")
        settings, faults = configuration.load()
    if (faults := faults_before_login(settings, faults)) or not settings.discord_token:
        sys.exit("\n".join(faults))
    start_logging(logging.INFO, settings.secrets)
    try:
        run_on_loop(run_bot(settings, settings.discord_token.get_secret_value()))
    except discord.LoginFailure:
        sys.exit(f"Discord rejected DISCORD_TOKEN. {WHERE_TOKENS_ARE}")
    except discord.ConnectionClosed as error:
        too_few_shards = "Raise SHARD_COUNT." if error.code == 4011 else "Start it again."
        sys.exit(f"Discord closed the connection with code {error.code}. {too_few_shards}")
    except aiohttp.ClientConnectorCertificateError:
        sys.exit(f"Discord's certificate could not be checked. {HOW_TO_GET_CERTIFICATES}")
    except (
        aiohttp.ClientError,
        discord.HTTPException,
        discord.RateLimited,
        discord.GatewayNotFound,
    ) as error:
        sys.exit(f"Could not log in to Discord: {error}. Check the network, then start again.")


def _demo(port: int | None) -> None:
    require("demo")
    from bot.host.demo import run_demo

    start_logging(logging.WARNING)
    asyncio.run(run_demo(port))


def _doctor() -> None:
    if not doctor.report(*configuration.load()):
        sys.exit(1)


def _settings_of_the_database() -> Settings:
    settings, faults = configuration.load(discord_token=None, privacy_url=None, support_url=None)
    if faults:
        sys.exit("\n".join(faults))
    return settings


def _status() -> None:
    lines, trouble = asyncio.run(status.report(_settings_of_the_database()))
    print(*lines, sep="\n", flush=True)
    if trouble:
        sys.exit(trouble)
    print("Serving.")


def _backup(file: Path) -> None:
    settings = _settings_of_the_database()
    if not (path := sqlite_path(settings.database_url)):
        sys.exit("This copies a SQLite file. For PostgreSQL, use pg_dump or your host's backups.")
    back_up(path, file)
    print(f"Copied {path} to {file}.")


def _restore(file: Path | None) -> None:
    if not (backups := _settings_of_the_database().backups):
        sys.exit(
            "This restores a SQLite file. For PostgreSQL, use pg_restore or your host's tools."
        )
    copy, lease = file or backups.newest(), FileLease(backups.database)
    try:
        if not asyncio.run(lease.take()):
            sys.exit(f"A bot is running on {backups.database}. Stop it first. Nothing was changed.")
        replaced = restore(copy, backups.database)
    finally:
        asyncio.run(lease.release())
    _, games = sqlite_files.inspect(backups.database)
    print(f"Restored {backups.database} from {copy}. Games in it: {games}. You can start the bot.")
    if replaced:
        with_log = ", with its -wal file" if sqlite_files.has_log(replaced) else ""
        undo = as_typed_here("deblockle restore")
        print(f"What it replaced is kept for a week{with_log}. To undo: {undo} {replaced}")


def _copy_database(source: str, target: str) -> None:
    if source.startswith(POSTGRES) or not target.startswith(POSTGRES):
        sys.exit("FROM must be a SQLite file, and TO a postgresql:// URL.")
    try:
        configuration.check_url(target)
    except ValueError as error:
        sys.exit(f"TO {error}")
    require("postgres")
    from bot.store.backends.sqlite_to_postgres import copy_database

    rows = asyncio.run(copy_database(sqlite_path(source) or Path(source), target))
    print(f"Copied and checked {sum(rows.values())} rows, with {rows['games']} games.")
    print("Now set DATABASE_URL to the new database. The SQLite file is as it was.")


def _render(position: list[str], output: Path) -> None:
    try:
        _write_picture(output, board_png(Position.parse(" ".join(position))))
    except PositionError as error:
        example = "A position looks like this: b2CH/e7CL gold"
        sys.exit(f"{explain_plainly(ENGLISH, error)} {example}\n{ENGLISH('position-key')}")


def _replay(file: Path, output: Path | None) -> None:
    with file.open("rb") as opened:
        data = opened.read(_LARGEST_GAME_FILE + 1)
    if len(data) > _LARGEST_GAME_FILE:
        sys.exit(f"{file} is over 1 MB, and no game file is. Is it the right file?")
    try:
        record = Record.parse(decode(data, str(file)))
    except RecordError as error:
        sys.exit(f"{file}, line {error.line}: {explain_plainly(ENGLISH, error)}")
    print(f"Moves: {len(record.moves)}, all legal\nResult: {result_text(record.outcome)}")
    if output:
        names = {side: record.about.get(side, "") for side in Side}
        _write_picture(output, replay_gif(record, *caption(ENGLISH, names, record.outcome)))


def _write_picture(output: Path, picture: bytes) -> None:
    if output.is_file():
        with output.open("rb") as old:
            if old.read(4) not in _PICTURE_SIGNATURES:
                sys.exit(f"{output} is not a picture, and was left as it is. Choose another name.")
    output.write_bytes(picture)


_COMMANDS: dict[str, Callable[..., None]] = {
    "setup": _setup,
    "run": _run,
    "demo": _demo,
    "doctor": _doctor,
    "status": _status,
    "backup": _backup,
    "restore": _restore,
    "copy-database": _copy_database,
    "render": _render,
    "replay": _replay,
}
