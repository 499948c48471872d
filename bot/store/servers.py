"""What a server's admins have chosen, and whether the bot is still there."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.store.database import Row, Session, upsert


class Presence(Enum):
    PRESENT = auto()
    OUTAGE = auto()
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    language: str | None = None
    """None follows the server's own setting in Discord."""
    threads: bool = True
    channels: tuple[int, ...] = ()
    """Where games may begin. None listed means anywhere."""
    season: int = 1
    paused_at: int | None = None
    """Since when nobody could play there, because of an outage or because the bot was removed."""
    left_at: int | None = None

    @property
    def presence(self) -> Presence:
        if self.left_at is not None:
            return Presence.REMOVED
        return Presence.PRESENT if self.paused_at is None else Presence.OUTAGE

    def allows(self, channel_id: int, parent_id: int | None) -> bool:
        return not self.channels or channel_id in self.channels or parent_id in self.channels


async def get(sql: Session, server_id: int) -> Server:
    rows = await sql("SELECT * FROM servers WHERE server_id = :id", id=server_id)
    return _server(rows[0]) if rows else Server(server_id)


async def save(sql: Session, server: Server) -> None:
    await upsert(
        sql,
        "servers",
        {"server_id": server.id},
        language=server.language,
        threads=int(server.threads),
        channels=" ".join(map(str, server.channels)),
        season=server.season,
        paused_at=server.paused_at,
        left_at=server.left_at,
    )


async def known(sql: Session) -> list[Server]:
    """Every server that anything is stored for."""
    with_members = await sql("SELECT DISTINCT server_id FROM members")
    by_id = {row["server_id"]: Server(row["server_id"]) for row in with_members}
    by_id |= {row["server_id"]: _server(row) for row in await sql("SELECT * FROM servers")}
    return list(by_id.values())


async def left_before(sql: Session, moment: int) -> list[int]:
    rows = await sql("SELECT server_id FROM servers WHERE left_at <= :moment", moment=moment)
    return [row["server_id"] for row in rows]


def _server(row: Row) -> Server:
    return Server(
        id=row["server_id"],
        language=row["language"],
        threads=bool(row["threads"]),
        channels=tuple(map(int, row["channels"].split())),
        season=row["season"],
        paused_at=row["paused_at"],
        left_at=row["left_at"],
    )
