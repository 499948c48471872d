"""Checks that an optional extra (`demo` or `postgres`) is installed, and says how to install it."""

import os
import sys
from importlib.metadata import requires
from importlib.util import find_spec

_MODULES = {"demo": ("simcord", "av", "markdown_it"), "postgres": ("asyncpg",)}


class MissingExtraError(Exception):
    pass


def require(extra: str) -> None:
    if all(map(find_spec, _MODULES[extra])):
        return
    if is_under_uv_run():
        command = f"uv sync --inexact --extra {extra}"
    else:
        # Name the packages, since how to install an extra depends on where the bot came from.
        needs = (need.partition(";") for need in requires("deblockle-bot") or [])
        packages = " ".join(f'"{name.strip()}"' for name, _, marker in needs if extra in marker)
        command = f"{pip_install()} {packages}"
    raise MissingExtraError(f"This needs the {extra} extra. Install it with:\n{command}")


def is_under_uv_run() -> bool:
    return "UV" in os.environ and "VIRTUAL_ENV" in os.environ


def pip_install() -> str:
    """The command that installs packages for this Python, which has no pip if uv set it up."""
    python = quoted_path(sys.executable)
    return f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"


def quoted_path(path: str) -> str:
    """Put quotes round a path that has a space in it, so that it can be typed in a shell."""
    return f'"{path}"' if " " in path else path
