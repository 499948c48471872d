"""Checks an installation and says how to fix each fault, without connecting to Discord."""

import asyncio
import os
import ssl
from collections.abc import Iterator
from pathlib import Path

from bot.discord_token import WHERE_TOKENS_ARE, bot_id
from bot.engine import Position
from bot.extras import MissingExtraError, pip_install, require
from bot.host.hints import as_typed_here
from bot.host.stray_token import stray_tokens
from bot.path_variables import VARIABLE
from bot.settings import DEFAULT_DATABASE, Settings
from bot.store.backends import urls
from bot.store.backends.sqlite_files import has_log, log_of
from bot.store.database import StoreError
from bot.store.schema import FORMAT_VERSION
from bot.ui.pictures import board_png

HOSTS_THAT_WIPE = {
    "DYNO": "Heroku",
    "RENDER": "Render",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "FLY_APP_NAME": "Fly.io",
    "KOYEB_APP_NAME": "Koyeb",
    "REPLIT_DEPLOYMENT": "Replit's deployments",
    "K_SERVICE": "Google Cloud Run",
    "GAE_APPLICATION": "Google App Engine",
    "CONTAINER_APP_NAME": "Azure Container Apps",
    "ECS_CONTAINER_METADATA_URI_V4": "Amazon ECS",
}
"""The hosts that keep no files over a restart, by a variable that each of them sets."""
HOW_TO_GET_CERTIFICATES = (
    "On a Mac, open Python's folder in Applications and run Install Certificates.command. On "
    "Linux, install ca-certificates. Check the machine's date too."
)


def faults_before_login(settings: Settings, faults: list[str]) -> list[str]:
    """List a sentence for each reason not to start the bot.

    They are the settings' `faults`, a missing token, and the default SQLite file on a hosting
    service that wipes its disk.
    """
    found = list(faults)
    if not settings.discord_token and not any("DISCORD_TOKEN" in fault for fault in faults):
        # Do not advise Reset Token when the token is only misplaced: that would invalidate it.
        strays = stray_tokens()
        found += (
            ["DISCORD_TOKEN is not set. Use deblockle setup to save the token, or:", *strays]
            if strays
            else [f"DISCORD_TOKEN is not set. {WHERE_TOKENS_ARE}"]
        )
    is_default = settings.database_url == DEFAULT_DATABASE and not _has_bad_url(faults)
    if is_default and any(map(os.environ.get, HOSTS_THAT_WIPE)):
        found.append(
            "This host wipes its disk at every restart, and every game with it. Set DATABASE_URL "
            "to a PostgreSQL database, or to sqlite:////FULL/PATH on a disk that lasts."
        )
    return found


def report(settings: Settings, faults: list[str], *, may_connect: bool = True) -> bool:
    """Print a line for each check, and return whether they all passed.

    `faults` are those found in loading the settings. Only with `may_connect` is PostgreSQL asked.
    """
    findings = list(_examine(settings, faults, may_connect))
    for good, finding in findings:
        print(f"{'ok   ' if good else 'FAULT'} {as_typed_here(finding)}")
    return all(good for good, _ in findings)


def _examine(
    settings: Settings, faults: list[str], may_connect: bool
) -> Iterator[tuple[bool, str]]:
    """Check the settings, token, database, backups, certificates and drawing of boards.

    Yields whether each check passed, with a sentence for the host to read.
    """
    found = faults_before_login(settings, faults)
    yield from ((False, fault) for fault in found)
    if not found:
        yield True, "The settings are sound."
    if settings.discord_token:
        yield _check_token(settings.discord_token.get_secret_value())
    if not _has_bad_url(faults):
        yield _check_database(settings, may_connect)
        yield _check_backups(settings)
        yield from ((True, note) for note in _unexpanded_paths(settings))
    if not _has_certificates():
        yield (
            False,
            f"This Python has no certificates to check Discord's with. {HOW_TO_GET_CERTIFICATES}",
        )
    yield _check_renderer()


def _has_bad_url(faults: list[str]) -> bool:
    return any(fault.startswith("DATABASE_URL") for fault in faults)


def _has_certificates() -> bool:
    # A folder's certificates are loaded only when they are needed.
    loaded = ssl.create_default_context().cert_store_stats()["x509_ca"]
    folder = ssl.get_default_verify_paths().capath
    return bool(loaded or (folder and any(Path(folder).iterdir())))


def _check_token(token: str) -> tuple[bool, str]:
    try:
        bot_id(token)
    except ValueError as fault:
        return False, f"DISCORD_TOKEN {fault} {WHERE_TOKENS_ARE}"
    return True, "The token has the right shape. Only Discord can say whether it is valid."


def _check_database(settings: Settings, may_connect: bool) -> tuple[bool, str]:
    url, backups = settings.database_url, settings.backups
    try:
        if backups:
            backups.refuse_to_start_anew()
        elif not may_connect:
            require("postgres")
            return True, "PostgreSQL was not contacted. To check it, run: deblockle doctor"
        version, games = asyncio.run(urls.inspect(url))
        seconds = asyncio.run(urls.round_trip(url))
    except (StoreError, MissingExtraError) as error:
        return False, str(error)
    name = urls.name_of(url)
    notes = "" if seconds is None else f" A round trip to it takes {1000 * seconds:.0f} ms."
    if not version:
        return True, f"Nothing is in {name} yet. It will be set up at the next start.{notes}"
    if version < FORMAT_VERSION:
        notes += " It will be backed up and upgraded at the next start."
    if backups and has_log(backups.database):
        notes += (
            f" That includes the changes in {log_of(backups.database).name}. If you have copied "
            "another file over the database by hand, use instead: deblockle restore FILE"
        )
    return True, f"All is in order in {name}, with {games} games.{notes}"


def _check_backups(settings: Settings) -> tuple[bool, str]:
    if not settings.makes_backups:
        return True, "Daily backups are turned off."
    if not settings.backups:
        if settings.backup_dir:
            return False, "BACKUP_DIR is for SQLite. Take it out, and for PostgreSQL use pg_dump."
        return True, "The bot makes no backups of PostgreSQL. Use your host's, or pg_dump."
    folder = settings.backups.folder
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return True, f"Daily backups go to {folder}."
    return False, f"BACKUP_DIR: {nearest} is not a folder that this user may write in. Choose one."


def _unexpanded_paths(settings: Settings) -> Iterator[str]:
    """Yield a note for each path in which something like `$HOME` is the real name of a folder."""
    database = urls.sqlite_path(settings.database_url)
    for name, path in (("DATABASE_URL", database), ("BACKUP_DIR", settings.backup_dir)):
        if path and (found := VARIABLE.search(str(path))):
            yield (
                f"In {name}, {found[0]} is taken as a name and not as a variable, because "
                f"something of that name exists already. The bot goes on using {path.resolve()}."
            )


def _check_renderer() -> tuple[bool, str]:
    try:
        board_png(Position.parse("b2CH/e7CL gold"))
    except (OSError, ImportError, TypeError, AttributeError) as error:
        fix = f"{pip_install()} --force-reinstall --only-binary :all: pillow"
        return False, f"No board can be drawn ({error}). Pillow needs FreeType and zlib: {fix}"
    return True, "Boards can be drawn."
