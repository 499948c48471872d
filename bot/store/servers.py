"""What a server's admins have chosen, and whether the bot is still there."""

from dataclasses import dataclass

from bot.store.database import Session, upsert


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    language: str | None = None
    """None follows the server's own setting in Discord."""
    threads: bool = True
    channels: tuple[int, ...] = ()
    """Where games may begin. None listed means anywhere."""
    season: int = 1
    left_at: int | None = None

    def allows(self, channel_id: int, parent_id: int | None) -> bool:
        return not self.channels or channel_id in self.channels or parent_id in self.channels


async def get(sql: Session, server_id: int) -> Server:
    for row in await sql("SELECT * FROM servers WHERE server_id = :id", id=server_id):
        channels = tuple(map(int, row["channels"].split()))
        return Server(
            server_id,
            row["language"],
            bool(row["threads"]),
            channels,
            row["season"],
            row["left_at"],
        )
    return Server(server_id)


async def save(sql: Session, server: Server) -> None:
    await upsert(
        sql,
        "servers",
        {"server_id": server.id},
        language=server.language,
        threads=int(server.threads),
        channels=" ".join(map(str, server.channels)),
        season=server.season,
        left_at=server.left_at,
    )


async def presence(sql: Session) -> dict[int, bool]:
    """Every server that anything is stored for, and whether we take the bot to be in it."""
    with_members = await sql("SELECT DISTINCT server_id FROM members")
    with_settings = await sql("SELECT server_id, left_at FROM servers")
    known = {row["server_id"]: True for row in with_members}
    return known | {row["server_id"]: row["left_at"] is None for row in with_settings}


async def left_before(sql: Session, moment: int) -> list[int]:
    rows = await sql("SELECT server_id FROM servers WHERE left_at <= :moment", moment=moment)
    return [row["server_id"] for row in rows]
