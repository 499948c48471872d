"""Finds a Discord token that is in the wrong file or variable. No message quotes the token."""

import os
import re
from pathlib import Path

from bot.discord_token import TOKEN_SHAPE
from bot.settings import ENV_FILE
from bot.textfiles import decode

_TOKEN_VALUE = re.compile(rf"(?<![\w-]){TOKEN_SHAPE}")
_TOKEN_NAME = re.compile(
    r"(?i)(?<![\w-])(?:(?:discord|bot|deblockle)[\w -]{0,9})?token\W{0,2}[=:][ \"']*\w"
)
_ENV_FILE = re.compile(r"(?i)(.*[._-])?env([._ -].*)?")
_OTHER_FILE = re.compile(r"(?i)\.?(token|config|settings)(\.\w+)?")
_LARGEST_FILE = 100_000
_RIGHT_WAY = "DISCORD_TOKEN=..."


def stray_tokens() -> list[str]:
    """Look for a Discord token in the wrong file or variable, and list advice for each find."""
    found = [
        f"Line {number} of {ENV_FILE} seems to have the token, but does not set it. "
        f"With exactly this name, and no # or quotes before it, write {_RIGHT_WAY}"
        for number in _token_line_numbers(ENV_FILE)
    ]
    for path in sorted([*Path().iterdir(), *Path().glob(f"bot/{ENV_FILE}")]):
        if path != ENV_FILE and (
            _ENV_FILE.fullmatch(path.name) or _OTHER_FILE.fullmatch(path.name)
        ):
            found += [_wrong_file_advice(path, number) for number in _token_line_numbers(path)[:1]]
    return found + [
        f"The environment has {name}, but the bot reads DISCORD_TOKEN. Rename it."
        for name, value in os.environ.items()
        if _TOKEN_NAME.match(f"{name}=x") and _TOKEN_VALUE.search(value)
    ]


def _token_line_numbers(path: Path) -> list[int]:
    try:
        with path.open("rb") as file:
            lines = [line.strip() for line in decode(file.read(_LARGEST_FILE)).splitlines()]
    except OSError:
        return []
    # In an env file a name such as TOKEN is enough, since the value may be cut short.
    by_name = _ENV_FILE.fullmatch(path.name)
    return [
        number
        for number, line in enumerate(lines, 1)
        if _TOKEN_VALUE.search(line) or (by_name and _TOKEN_NAME.search(line) and line[0] != "#")
    ]


def _wrong_file_advice(path: Path, line: int) -> str:
    is_misnamed = _ENV_FILE.fullmatch(str(path)) and path.name != f"{ENV_FILE}.example"
    if is_misnamed and not ENV_FILE.exists():
        fix = f"Rename it to {ENV_FILE}, and write the line as {_RIGHT_WAY}"
    else:
        fix = f"Move it to {ENV_FILE} in this folder, as {_RIGHT_WAY}"
    return f"Line {line} of {path} has a token, but the bot reads only {ENV_FILE}. {fix}"
