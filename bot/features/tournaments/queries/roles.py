"""SQL for who co-organises, follows or is kept out of a tournament or its series."""

from bot.features.tournaments.rules.tournament import Role, Tournament
from bot.model import Member, told_apart
from bot.store import members
from bot.store.database import Session

_THIS_ROLE = "tournament_roles.server_id = :server AND of_id = :of AND role = :role"
_ONE = f"{_THIS_ROLE} AND user_id = :user"


async def give(sql: Session, tournament: Tournament, role: Role, member: Member) -> None:
    query = (
        "INSERT INTO tournament_roles VALUES (:server, :of, :role, :user) ON CONFLICT DO NOTHING"
    )
    await sql(query, **_key(tournament, role), user=member.id)


async def take(sql: Session, tournament: Tournament, role: Role, member: Member) -> None:
    await sql(
        f"DELETE FROM tournament_roles WHERE {_ONE}", **_key(tournament, role), user=member.id
    )


async def has(sql: Session, tournament: Tournament, role: Role, member: Member) -> bool:
    query = f"SELECT 1 FROM tournament_roles WHERE {_ONE}"
    return bool(await sql(query, **_key(tournament, role), user=member.id))


async def holders(sql: Session, tournament: Tournament, role: Role) -> list[Member]:
    """Return the members with this role, but for those who are known to have left the server."""
    query = f"""
        SELECT user_id AS member_id, {members.columns("member")}
        FROM tournament_roles JOIN members AS member USING (server_id, user_id)
        WHERE {_THIS_ROLE} AND has_left = 0 ORDER BY user_id
    """
    rows = await sql(query, **_key(tournament, role))
    return told_apart([members.read(row, "member") for row in rows])


def _key(tournament: Tournament, role: Role) -> dict[str, int | str]:
    of_id = tournament.id if role is Role.REMOVED else tournament.series_id
    return {"server": tournament.place.server_id, "of": of_id, "role": role}
