"""Members, by the display name that each last used in a server."""

from bot.model.member import Member
from bot.store.database import Row, Session


async def remember(sql: Session, server_id: int, member: Member) -> None:
    await sql(
        """
        INSERT INTO members (server_id, user_id, name) VALUES (:server_id, :user_id, :name)
        ON CONFLICT (server_id, user_id) DO UPDATE SET name = :name WHERE members.name <> :name
        """,
        server_id=server_id,
        user_id=member.id,
        name=member.name,
    )


async def set_hidden(sql: Session, server_id: int, member: Member, *, hidden: bool) -> None:
    query = "UPDATE members SET hidden = :hidden WHERE server_id = :server AND user_id = :user"
    await sql(query, server=server_id, user=member.id, hidden=int(hidden))


async def servers_of(sql: Session, member: Member) -> list[int]:
    rows = await sql("SELECT server_id FROM members WHERE user_id = :id", id=member.id)
    return [row["server_id"] for row in rows]


def read(row: Row, role: str) -> Member:
    """The member in a row's `ROLE_id` and `ROLE_name`."""
    return Member(row[f"{role}_id"], row[f"{role}_name"] or "")
