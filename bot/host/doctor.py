"""Checks an installation and says how to fix each fault, without connecting to Discord."""

import asyncio
import os
import re
from collections.abc import Iterator
from pathlib import Path

from bot.engine import Position
from bot.extras import MissingExtraError
from bot.host.stray_token import TOKEN_SHAPE, stray_tokens
from bot.settings import WHERE_TOKENS_ARE, Settings
from bot.store.backends import urls
from bot.store.database import StoreError
from bot.store.schema import FORMAT_VERSION
from bot.ui.pictures import board_png


def faults_before_login(settings: Settings, faults: list[str]) -> list[str]:
    """List the reasons not to start: `faults`, a missing token, and a disk that gets wiped."""
    found = list(faults)
    if not settings.discord_token and not any("DISCORD_TOKEN" in fault for fault in faults):
        # Do not advise Reset Token when the token is only misplaced: that would invalidate it.
        strays = stray_tokens()
        found += (
            ["DISCORD_TOKEN is not set.", *strays]
            if strays
            else [f"DISCORD_TOKEN is not set. {WHERE_TOKENS_ARE}"]
        )
    if os.environ.get("DYNO") and "database_url" not in settings.model_fields_set:
        found.append(
            "This host wipes its disk at every restart, and every game with it. Set DATABASE_URL "
            "to a PostgreSQL database, or to sqlite:///PATH on a disk that lasts."
        )
    return found


def examine(settings: Settings, faults: list[str]) -> Iterator[tuple[bool, str]]:
    """Run every check, and yield whether it passed with a sentence for the host to read."""
    found = faults_before_login(settings, faults)
    yield from ((False, fault) for fault in found)
    if not found:
        yield True, "The settings are sound."
    if settings.discord_token:
        yield _check_token(settings.discord_token.get_secret_value())
    if not any(fault.startswith("DATABASE_URL") for fault in faults):
        yield _check_database(settings.database_url)
    if settings.backup_dir:
        yield _check_backups(settings.backup_dir, settings.database_url)
    yield _check_renderer()


def _check_token(token: str) -> tuple[bool, str]:
    if re.fullmatch(TOKEN_SHAPE, token):
        return True, "The token has the right shape. Only Discord can say whether it is valid."
    return (
        False,
        f"DISCORD_TOKEN is not three parts joined by dots: is it whole? {WHERE_TOKENS_ARE}",
    )


def _check_database(url: str) -> tuple[bool, str]:
    try:
        version, games = asyncio.run(urls.inspect(url))
    except (StoreError, MissingExtraError) as error:
        return False, str(error)
    name = urls.name_of(url)
    if not version:
        return True, f"Nothing is in {name} yet. It will be set up at the next start."
    upgrade = " It will be backed up and upgraded at the next start." * (version < FORMAT_VERSION)
    return True, f"All is in order in {name}, with {games} games.{upgrade}"


def _check_backups(folder: Path, url: str) -> tuple[bool, str]:
    if not urls.sqlite_path(url):
        return False, "BACKUP_DIR is for SQLite. Take it out, and for PostgreSQL use pg_dump."
    nearest = next(each for each in (folder.resolve(), *folder.resolve().parents) if each.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return True, f"Daily backups go to {folder.resolve()}."
    return False, f"BACKUP_DIR: {nearest} is not a folder that this user may write in. Choose one."


def _check_renderer() -> tuple[bool, str]:
    try:
        board_png(Position.parse("b2CH/e7CL gold"))
    except (OSError, ImportError, TypeError, AttributeError) as error:
        fix = "pip install --force-reinstall --only-binary :all: pillow"
        return False, f"No board can be drawn ({error}). Pillow needs FreeType and zlib: {fix}"
    return True, "Boards can be drawn."
