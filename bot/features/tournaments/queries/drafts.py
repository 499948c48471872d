"""SQL for organisers' drafts. A member has at most one in a server."""

from bot.features.tournaments.rules.draft import Draft
from bot.model import Member
from bot.store.database import Session, upsert

_ONE = "FROM tournament_drafts WHERE server_id = :server AND user_id = :user AND id = :id"


async def save(sql: Session, server_id: int, member: Member, draft: Draft) -> None:
    key = {"server_id": server_id, "user_id": member.id}
    await upsert(sql, "tournament_drafts", key, id=draft.id, fields=draft.dump())


async def get(sql: Session, server_id: int, member: Member, draft_id: int) -> Draft | None:
    rows = await sql(f"SELECT fields {_ONE}", server=server_id, user=member.id, id=draft_id)
    return Draft.load(rows[0]["fields"]) if rows else None


async def remove(sql: Session, server_id: int, member: Member, draft_id: int) -> bool:
    """Delete a draft. Returns False if it was gone already."""
    query = f"DELETE {_ONE} RETURNING id"
    return bool(await sql(query, server=server_id, user=member.id, id=draft_id))
