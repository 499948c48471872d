"""Reads `.env`, allowing for curly quotes, Windows paths and `set NAME=value`."""

import re
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from bot.textfiles import decode

_CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")
_WINDOWS_PREFIX = re.compile(r"(?im)^[ \t]*(?:set[ \t]+|\$env:)")
_DOUBLE_QUOTED = re.compile(r'(?m)^([^=\n]*=[ \t]*)"([^"\n]*)"')


def read_env(path: Path) -> tuple[dict[str, str], list[int]]:
    """Return a `.env` file's values by lower-case name, and the numbers of its unreadable lines.

    Blank values are left out, and a missing file counts as an empty one.
    """
    if not path.is_file():
        return {}, []
    text = "\n".join(decode(path.read_bytes(), str(path)).splitlines()).replace("\ufeff", "")
    text = _WINDOWS_PREFIX.sub("", text.translate(_CURLY_QUOTES))
    # Escape backslashes, or dotenv would read a newline and a tab in "C:\new\table.db".
    text = _DOUBLE_QUOTED.sub(lambda found: found[0].replace("\\", "\\\\"), text)

    values, unreadable = {}, []
    for key, value, original, failed in parse_stream(StringIO(text)):
        if failed or (key and value is None):
            # dotenv numbers an entry from the first of the blank lines before it.
            blank = original.string[: -len(original.string.lstrip())]
            unreadable.append(original.line + blank.count("\n"))
        elif key and value and value.strip():
            values[key.lower()] = value.strip()
    return values, unreadable
