"""Checks that an optional extra (`demo` or `postgres`) is installed."""

import sys
from importlib.metadata import requires
from importlib.util import find_spec

_MODULES = {"demo": ("simcord", "av", "markdown_it"), "postgres": ("asyncpg",)}


class MissingExtraError(Exception):
    pass


def require(extra: str) -> None:
    if not all(map(find_spec, _MODULES[extra])):
        # Name the packages, since how to install an extra depends on where the bot came from.
        needs = (need.partition(";") for need in requires("deblockle-bot") or [])
        packages = " ".join(f'"{name.strip()}"' for name, _, marker in needs if extra in marker)
        command = f"{sys.executable} -m pip install {packages}"
        raise MissingExtraError(f"This needs the {extra} extra. Install it with:\n{command}")
