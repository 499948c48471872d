"""The `deblockle` command."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import aiohttp
import discord
from pydantic import ValidationError

from bot.app import run_bot
from bot.engine import Position
from bot.engine.errors import PositionError
from bot.engine.record import Record, RecordError, result_text
from bot.settings import Settings
from bot.store.database import StoreError
from bot.textfiles import decode
from bot.ui.catalogue import ENGLISH
from bot.ui.messages.refusals import explain_plainly
from bot.ui.pictures import board_png, replay_gif

_LARGEST_GAME_FILE = 1_000_000

_WHERE_TOKENS_ARE = (
    "In https://discord.com/developers/applications open your application, choose Bot, then "
    "Reset Token, and put the token in .env as DISCORD_TOKEN=..."
)


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        options.command(options)
    except StoreError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(
            f"Cannot use {error.filename}: {error.strerror}." if error.filename else str(error)
        )
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="deblockle", description="A Discord bot for Deblockle.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="start the bot")
    run.add_argument("--or-demo", action="store_true", help="start the demo if there is no token")
    run.set_defaults(command=_run, port=None)

    demo = commands.add_parser("demo", help="try the bot in a browser, without Discord")
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: any free one)")
    demo.set_defaults(command=_demo)

    render = commands.add_parser("render", help="draw a position")
    render.add_argument("position", nargs="+", metavar="POSITION", help="such as: b2CH/e7CL gold")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="a PNG")
    render.set_defaults(command=_render)

    replay = commands.add_parser("replay", help="check an exported game, move by move")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("-o", "--output", type=Path, metavar="GIF", help="also animate it")
    replay.set_defaults(command=_replay)
    return parser


def _run(options: argparse.Namespace) -> None:
    settings = _settings()
    if settings.discord_token is None:
        if not options.or_demo:
            sys.exit(f"DISCORD_TOKEN is not set. {_WHERE_TOKENS_ARE}\nOr try: deblockle demo")
        print("DISCORD_TOKEN is not set, so this starts the demo instead of the bot.")
        _demo(options)
        return
    _start_logging(logging.INFO)
    try:
        asyncio.run(run_bot(settings, settings.discord_token.get_secret_value()))
    except discord.LoginFailure:
        sys.exit(f"Discord rejected DISCORD_TOKEN. {_WHERE_TOKENS_ARE}")
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        sys.exit(f"Could not log in to Discord: {error}. Check the network, then start again.")


def _demo(options: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        sys.exit("The demo needs an extra. In the project's folder, run: pip install '.[demo]'")
    from bot.demo import run_demo

    _start_logging(logging.WARNING)
    asyncio.run(run_demo(options.port))


def _render(options: argparse.Namespace) -> None:
    try:
        position = Position.parse(" ".join(options.position))
    except PositionError as error:
        sys.exit(f"{explain_plainly(ENGLISH, error)} A position looks like this: b2CH/e7CL gold")
    options.output.write_bytes(board_png(position))


def _replay(options: argparse.Namespace) -> None:
    with options.file.open("rb") as file:
        data = file.read(_LARGEST_GAME_FILE + 1)
    if len(data) > _LARGEST_GAME_FILE:
        sys.exit(f"{options.file} is over 1 MB, and no game file is. Is it the right file?")
    try:
        record = Record.parse(decode(data))
    except RecordError as error:
        sys.exit(f"{options.file}, line {error.line}: {explain_plainly(ENGLISH, error)}")
    print(f"Moves: {len(record.moves)}, all legal\nResult: {result_text(record.outcome)}")
    if options.output:
        options.output.write_bytes(replay_gif(record))


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"{str(fault['loc'][0]).upper()} {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        sys.exit("\n".join(faults))


def _start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
