"""Members, by the display name that each last used in a server."""

from dataclasses import dataclass, field

from bot.store.database import Session


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str = field(compare=False)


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
