"""The SQL for the members whom each member has blocked."""

from bot.model import Member
from bot.store.database import Session, upsert


async def add(sql: Session, member: Member, blocked: Member) -> None:
    """Store that the member, who must have stored preferences, has blocked the other."""
    key = {"user_id": member.id, "blocked_id": blocked.id}
    await upsert(sql, "blocked_members", key, name=blocked.label)


async def remove(sql: Session, member: Member, blocked_id: int) -> None:
    query = "DELETE FROM blocked_members WHERE user_id = :user AND blocked_id = :blocked"
    await sql(query, user=member.id, blocked=blocked_id)


async def blocked_by(sql: Session, member: Member) -> list[Member]:
    """Those whom the member has blocked, by the names that they had then."""
    query = "SELECT * FROM blocked_members WHERE user_id = :user ORDER BY name, blocked_id"
    return [Member(row["blocked_id"], row["name"]) for row in await sql(query, user=member.id)]


async def has_blocked(sql: Session, member: Member, other: Member) -> bool:
    query = "SELECT 1 FROM blocked_members WHERE user_id = :user AND blocked_id = :other"
    return bool(await sql(query, user=member.id, other=other.id))


def either_way_sql(parameter: str) -> str:
    """SQL that selects the ids of those who have blocked, or are blocked by, `:parameter`."""
    return f"""
        SELECT blocked_id FROM blocked_members WHERE user_id = :{parameter}
        UNION ALL SELECT user_id FROM blocked_members WHERE blocked_id = :{parameter}
    """


async def erase_blocks_of(sql: Session, blocked_id: int) -> None:
    """Delete every block that others have put on this member."""
    await sql("DELETE FROM blocked_members WHERE blocked_id = :id", id=blocked_id)
