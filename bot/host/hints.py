"""Writes the `deblockle` commands in a message the way that this host has to type them."""

import re
import shutil
import sys
from pathlib import Path

from bot.extras import is_under_uv_run, quoted_path

_PROGRAM = re.compile(
    r"(?<![\w/\\.-])(?<!uv run )deblockle"
    r"(?= (?:setup|run|demo|doctor|status|backup|restore|copy-database)\b)"
)


def as_typed_here(message: str) -> str:
    """Rewrite each command, such as `deblockle setup` to `uv run deblockle setup`."""
    return _PROGRAM.sub(lambda _: _program(), message)


def _program() -> str:
    started = Path(sys.argv[0])
    if started.parts[-2:] == ("bot", "__main__.py"):
        python = "uv run python" if is_under_uv_run() else quoted_path(sys.executable)
        return f"{python} -m bot"
    if started.stem != "deblockle":
        return "deblockle"
    if is_under_uv_run():
        return "uv run deblockle"
    return "deblockle" if shutil.which("deblockle") else quoted_path(sys.argv[0])
