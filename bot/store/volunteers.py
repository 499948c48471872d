"""The SQL that finds volunteers: members who have said that they are always up for a slow game."""

from bot.model import Member, Server
from bot.model.rating import Standing
from bot.store import blocked_members, members
from bot.store.database import Session


async def nearest(
    sql: Session, server: Server, seeker: Member, mu: float, now: int, most: int
) -> list[Member]:
    """Up to `most` of a server's volunteers, those whose skill is nearest to `mu` first.

    Left out are those who have left, are away or take no challenges, and anyone who has blocked the
    seeker or whom the seeker has blocked.
    """
    rows = await sql(
        f"""
        SELECT member.user_id AS member_id, {members.columns("member")} FROM members AS member
        LEFT JOIN preferences AS chosen ON chosen.user_id = member.user_id
        LEFT JOIN standings AS s
            ON s.server_id = :server AND s.season = :season AND s.user_id = member.user_id
        WHERE member.server_id = :server AND slow_games > 0 AND has_left = 0
        AND COALESCE(chosen.challenges, 1) = 1 AND COALESCE(chosen.away_until, 0) <= :now
        AND member.user_id <> :seeker
        AND member.user_id NOT IN ({blocked_members.either_way_sql("seeker")})
        ORDER BY ABS(COALESCE(s.mu, {Standing(seeker).mu}) - ({mu})), member.user_id LIMIT :most
        """,
        server=server.id,
        season=server.season,
        seeker=seeker.id,
        now=now,
        most=most,
    )
    return [members.read(row, "member") for row in rows]
