"""The SQL that counts a running bot's games, posts and overdue work."""

from collections.abc import Iterable, Sequence

from bot.model import Shard
from bot.store.database import Session
from bot.store.places import served_by
from bot.store.schedule import DueRows


async def counts(
    sql: Session, shards: Sequence[Shard], kinds: Iterable[DueRows], overdue_since: int
) -> tuple[int, int, int, int]:
    """Count the shards' running games, unsent posts, posts that await a press, and late work.

    The second count includes the third. Late work is the rows of `kinds` that should have been
    dealt with by `overdue_since`.
    """

    async def count(rows: str, **values: int) -> int:
        [row] = await sql(f"SELECT COUNT(*) AS n {rows}", **values)
        return int(row["n"])

    ours = served_by(shards)
    return (
        await count(f"FROM games WHERE ended_at IS NULL AND {ours}"),
        await count(f"FROM outbox WHERE {ours}"),
        await count(f"FROM outbox WHERE due_at IS NULL AND {ours}"),
        sum([await count(rows.overdue(shards), now=overdue_since) for rows in kinds]),
    )
