"""Reads and edits `.env`, allowing for curly quotes, Windows paths and `set NAME=value`."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from errno import EINVAL
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv.parser import Binding, parse_stream

from bot.textfiles import decode, encoding_of

_CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")
_WINDOWS_PREFIX = re.compile(r"(?im)^[ \t]*(?:set[ \t]+|\$env:)")
_DOUBLE_QUOTED = re.compile(r'(?m)^([^=\n]*=[ \t]*)"([^"\n]*)"')


def read_env(path: Path) -> tuple[dict[str, str], list[int]]:
    """Return a `.env` file's values by lower-case name, and the numbers of its unreadable lines.

    Blank values are left out, and a missing file counts as an empty one.
    """
    if not path.is_file():
        return {}, []
    values, unreadable = {}, []
    for line, (key, value, _, failed) in _entries(decode(path.read_bytes(), str(path))):
        if failed or (key and value is None):
            unreadable.append(line)
        elif key and value and value.strip():
            values[key.lower()] = value.strip()
    return values, unreadable


def save_secret(path: Path, name: str, value: str) -> None:
    """Set a value that needs no quotes in a `.env` file, and let only the file's owner read it.

    The other lines, the encoding and the line ends stay. After an OSError the file is as it was.
    """
    # Not dotenv's set_key, which misses `set NAME=` and a lower-case name, changes the line ends,
    # and leaves the file readable by others.
    target = Path(os.path.realpath(path))
    if os.path.lexists(target) and not target.is_file():
        raise OSError(EINVAL, "it is not an ordinary file", str(path))
    old = target.read_bytes() if target.exists() else b""
    encoding = encoding_of(old, str(path))
    _replace_privately(target, _with_value(old.decode(encoding), name, value).encode(encoding))


def _entries(text: str) -> Iterator[tuple[int, Binding]]:
    """Parse the text, and yield each entry with the number of its first line."""
    text = "\n".join(text.splitlines()).replace("\ufeff", "")
    text = _WINDOWS_PREFIX.sub("", text.translate(_CURLY_QUOTES))
    # Escape backslashes, or dotenv would read a newline and a tab in "C:\new\table.db".
    text = _DOUBLE_QUOTED.sub(lambda found: found[0].replace("\\", "\\\\"), text)
    for entry in parse_stream(StringIO(text)):
        # dotenv numbers an entry from the first of the blank lines before it.
        blank = entry.original.string[: -len(entry.original.string.lstrip())]
        yield entry.original.line + blank.count("\n"), entry


def _with_value(text: str, name: str, value: str) -> str:
    """Return the text with `name` set to `value` on just one line, which is added if need be."""
    # This also matches failed attempts, such as `NAME: value`, or the value alone on its line.
    sets_it = re.compile(
        r"(?P<prefix>\ufeff?\s*(?:export\s+|set\s+|\$env:)?)"
        rf"""(?:["']?{name}["']?(?:\s*[=:].*?)??|{re.escape(value)})"""
        r"(?P<rest>(?:\s+#.*)?\s*)",
        re.IGNORECASE,
    )
    # A line inside another entry's quotes sets nothing.
    first_lines = {line for line, _ in _entries(text)}
    lines, is_set = [], False
    for number, line in enumerate(text.splitlines(keepends=True), 1):
        if not (number in first_lines and (found := sets_it.fullmatch(line))):
            lines.append(line)
        elif not is_set:
            lines.append(f"{found['prefix']}{name}={value}{found['rest']}")
            is_set = True
    if not is_set:
        line_end = "\r\n" if "\r\n" in text else "\n"
        if text.strip("\ufeff") and not text.endswith(("\n", "\r")):
            lines.append(line_end)
        lines.append(f"{name}={value}{line_end}")
    return "".join(lines)


def _replace_privately(target: Path, data: bytes) -> None:
    """Put a file that only its owner can read in the target's place, in one step."""
    with TemporaryDirectory(".partial", dir=target.parent) as folder:
        new = Path(folder, target.name)
        new.touch(0o600)
        with new.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if sys.platform != "win32":
            # After `sudo`, the bot's own user must still be able to read it.
            with suppress(FileNotFoundError, PermissionError):
                os.chown(new, target.stat().st_uid, target.stat().st_gid)
        new.replace(target)
