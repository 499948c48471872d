"""The format version, and the numbered migrations that lead to it."""

from collections.abc import Collection, Sequence
from importlib.resources import files

from bot.store.database import StoreError

VERSION_TABLE = "deblockle_format"
COUNT_GAMES = "SELECT COUNT(*) AS n FROM games"
READ_VERSION = f"SELECT version FROM {VERSION_TABLE}"

MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    if script.name.endswith(".sql")
)
FORMAT_VERSION = len(MIGRATIONS)

TABLES = (
    *("members", "preferences", "servers", "heartbeats", "challenges", "standings"),
    *("puzzle_attempts", "games", "moves", "outbox", "offers", "rating_changes", "reviews"),
    *("tournaments", "entrants", "pairings", "clubs", "prompts", "hints", "study_boards"),
    *("tournament_roles", "tournament_drafts", "blocked_members"),
)
"""Every table, each after those that it refers to."""


def checked_version(tables: Collection[str], versions: Sequence[object], name: str) -> int:
    """A database's format version, from its table names and the rows of its version table.

    It is 0 for an empty database. Raises a StoreError, which calls the database `name`, if it is
    not this bot's or is from a newer release.
    """
    if not tables:
        return 0
    if len(versions) != 1 or not isinstance(version := versions[0], int):
        raise not_ours(name)
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{name} was written by a newer release (format {version}; this one reads up to "
            f"{FORMAT_VERSION}) and was left untouched. Upgrade the bot."
        )
    return version


def check_is_current(version: int, name: str) -> None:
    if version != FORMAT_VERSION:
        raise StoreError(
            f"Not serving: this release has not run on {name} yet. Start the bot, or check "
            "DATABASE_URL and the folder."
        )


def not_ours(name: str) -> StoreError:
    return StoreError(
        f"{name} is not a Deblockle database and was left untouched. "
        "Point DATABASE_URL at ours, or at a new one."
    )


def upgrade_script(version: int) -> str:
    """The SQL script that upgrades a database from this format version to the present one."""
    if version == FORMAT_VERSION:
        return ""
    begin = [] if version else [f"CREATE TABLE {VERSION_TABLE} (version BIGINT NOT NULL)"]
    end = f"DELETE FROM {VERSION_TABLE}; INSERT INTO {VERSION_TABLE} VALUES ({FORMAT_VERSION})"
    return "".join(f"{script}\n;" for script in (*begin, *MIGRATIONS[version:], end))
