"""The SQL for the columns that store a place, and for selecting rows by shard."""

from collections.abc import Collection
from typing import Any

from bot.model import Place, Shard
from bot.store.database import Row


def values(place: Place) -> dict[str, Any]:
    """The values that store a place in a row, by column."""
    return {
        "server_id": place.server_id,
        "channel_id": place.channel_id,
        "parent_id": place.parent_id,
        "allows_listing": place.allows_listing,
    }


def columns(table: str) -> str:
    """SQL that selects all of a table's columns, plus when the bot left the row's server.

    From the latter, `read` tells whether the bot is a member there.
    """
    left_at = f"SELECT left_at FROM servers WHERE servers.server_id = {table}.server_id"
    return f"{table}.*, ({left_at}) AS left_at"


def read(row: Row) -> Place:
    return Place(
        row["server_id"],
        row["channel_id"],
        row["parent_id"],
        has_bot=row["left_at"] is None,
        allows_listing=bool(row["allows_listing"]),
    )


def served_by(shards: Collection[Shard]) -> str:
    """A SQL condition for the rows whose server is in one of these shards."""
    [count] = {shard.of for shard in shards}
    return f"(server_id >> 22) % {count:d} IN ({', '.join(f'{shard.id:d}' for shard in shards)})"


def within(scope: Place | Shard) -> str:
    """A SQL condition for the rows of a shard, or of a place's server."""
    return served_by([scope]) if isinstance(scope, Shard) else f"server_id = {scope.server_id:d}"
