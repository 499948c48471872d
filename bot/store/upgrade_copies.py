"""The SQL that expires the copy which an upgrade leaves in a PostgreSQL database."""

from bot.model import DAY
from bot.store.database import DAYS_TO_KEEP_COPIES, Session

_COPIES = """
    SELECT nspname AS name, obj_description(oid, 'pg_namespace') AS seen_at FROM pg_namespace
    WHERE nspname ~ '^deblockle_backup_[0-9]+$' AND pg_has_role(nspowner, 'USAGE')
"""


async def expire(sql: Session, now: int) -> None:
    """Drop each backup schema that an upgrade left in PostgreSQL, a week after first seeing it.

    The time of first seeing it is stored as the schema's comment.
    """
    await sql("SELECT pg_advisory_xact_lock(0)")
    for row in await sql(_COPIES):
        if not (row["seen_at"] or "").isdecimal():
            await sql(f"COMMENT ON SCHEMA {row['name']} IS '{now:d}'")
        elif int(row["seen_at"]) <= now - DAYS_TO_KEEP_COPIES * DAY:
            await sql(f"DROP SCHEMA {row['name']} CASCADE")
