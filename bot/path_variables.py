"""Expands the variables in a path: `$NAME`, `${NAME}`, `%NAME%` and PowerShell's `$env:NAME`."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

# It also matches what only a shell can work out, such as $(pwd), so that this is refused.
VARIABLE = re.compile(
    r"(?i)\$\{[^}]*\}?|\$\([^)]*\)?|`[^`]+`|\$(?:env:)?[a-z_]\w*|%[a-z_][\w()]*%", re.ASCII
)


def expand_folder(written: str, env_file: Mapping[str, str]) -> str:
    """Expand the variables in a folder's path, unless a folder has that very name.

    Earlier versions expanded nothing, so a folder called `$HOME` may hold somebody's backups.
    Raises a ValueError that names a variable with no value.
    """
    return written if _exists(written) else _expand(written, env_file)


def expand_file(written: str, env_file: Mapping[str, str]) -> str:
    """Expand the variables in a file's path, unless a file has that very name.

    Raises a ValueError that names a variable with no value.
    """
    if _exists(written):
        return written
    # If the file is lost, a folder called `$HOME` may still hold its backups.
    folder = str(Path(written).parent)
    has_folder = VARIABLE.search(folder) and _exists(folder)
    try:
        expanded = _expand(written, env_file)
    except ValueError:
        if has_folder:
            return written
        raise
    return written if has_folder and not _exists(expanded) else expanded


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111 - they never raise


def _expand(text: str, env_file: Mapping[str, str], within: tuple[str, ...] = ()) -> str:
    def value_of(found: re.Match[str]) -> str:
        name = re.sub("(?i)^env:", "", found[0].strip("${}%"))
        if value := os.environ.get(name) or _usual_value(name):
            return value
        if name not in within and (value := env_file.get(name.lower())):
            return _expand(value, env_file, (*within, name))
        raise ValueError(
            f"has {found[0]}, which has no value in the environment or in .env. "
            "Write the whole path, or ~/PATH for one in your home folder."
        )

    # Outside Windows, %USERPROFILE%\games would otherwise name a file beside the home folder.
    return VARIABLE.sub(value_of, text.replace("\\", os.sep)) if VARIABLE.search(text) else text


def _usual_value(name: str) -> str | None:
    """The value of a variable that people expect everywhere, but that only some shells set."""
    if name.upper() in ("HOME", "USERPROFILE"):
        return os.path.expanduser("~")  # noqa: PTH111 - it never raises
    return str(Path.cwd()) if name.upper() in ("PWD", "CD") else None
