"""The arguments of the `deblockle` command."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from bot import __version__
from bot.discord_token import TOKEN_SHAPE


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Print a usage error and exit, hiding any token, and any URL with its password."""
        message = re.sub(TOKEN_SHAPE, "a token (give it when setup asks for it)", message)
        super().error(re.sub("://.*", "://...", message))


def main(arguments: Sequence[str] | None = None) -> None:
    options = vars(_parser().parse_args(arguments))
    # Imported late, since every worker process imports this file and needs none of the commands.
    from bot.host.commands import carry_out

    carry_out(options.pop("command"), options)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("must be a number up to 65535, such as 8000")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="deblockle", description="A Discord bot for Deblockle.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", dest="command")

    commands.add_parser("setup", help="ask for the bot's token, save it and give the invite link")

    run = commands.add_parser("run", help="start the bot")
    run.add_argument("--or-demo", action="store_true", help="start the demo if there is no token")

    demo = commands.add_parser("demo", help="try the bot in a browser, without Discord")
    demo.add_argument("--port", type=_port, help="the port on 127.0.0.1 (default: any free one)")

    commands.add_parser("doctor", help="check the settings, the database and the renderer")

    commands.add_parser("status", help="say whether the bot is serving, and exit with 1 if not")
    backup = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = commands.add_parser("restore", help="put a backup in the SQLite database's place")
    restore.add_argument("file", type=Path, nargs="?", metavar="FILE", help="(default: the newest)")

    copy = commands.add_parser("copy-database", help="copy everything from SQLite to PostgreSQL")
    copy.add_argument("source", metavar="FROM", help="a SQLite file, or its sqlite:/// URL")
    copy.add_argument("target", metavar="TO", help="the URL of an empty PostgreSQL database")

    render = commands.add_parser("render", help="draw a position")
    render.add_argument("position", nargs="+", metavar="POSITION", help="such as: b2CH/e7CL gold")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="a PNG")

    replay = commands.add_parser("replay", help="check an exported game, move by move")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("-o", "--output", type=Path, metavar="GIF", help="also animate it")
    return parser
