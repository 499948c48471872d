"""What the bot owes each game's channel, kept until Discord has it."""

from collections.abc import Collection
from secrets import token_hex

from bot.engine import Position
from bot.engine.board import Side
from bot.model.member import Member
from bot.model.place import Place, Shard
from bot.model.post import News, Post
from bot.store.database import Session
from bot.store.games import played_by
from bot.store.moves import read_turn
from bot.store.places import served_by

_CAN_WAIT = ", ".join(f"'{news}'" for news in News if news.can_wait)


async def add(sql: Session, post: Post, due_at: int) -> None:
    await sql(
        """
        INSERT INTO posts (game_id, serial, news, side, revision, move_count, position,
            placed, previous, move, undone, next_game_waits, nonce, attempts, due_at)
        VALUES (:id, (SELECT COALESCE(MAX(serial), 0) + 1 FROM posts WHERE game_id = :id), :news,
            :side, :revision, :move_count, :position, :placed, :previous, :move, :undone,
            :next_game_waits, :nonce, 0, :due_at)
        """,
        id=post.game_id,
        news=post.news,
        side=post.side,
        revision=post.revision,
        move_count=post.move_count,
        position=str(post.position),
        placed=post.placed,
        previous=post.turn and str(post.turn.previous),
        move=post.turn and str(post.turn.move),
        undone="\n".join(f"{previous}\t{move}" for previous, move in post.undone),
        next_game_waits=int(post.next_game_waits),
        nonce=token_hex(12),
        due_at=due_at,
    )


async def owed(sql: Session, game_id: int) -> list[Post]:
    rows = await sql("SELECT * FROM posts WHERE game_id = :id ORDER BY serial", id=game_id)
    return [
        Post(
            game_id=game_id,
            news=News(row["news"]),
            side=row["side"] and Side(row["side"]),
            revision=row["revision"],
            move_count=row["move_count"],
            position=Position.parse(row["position"]),
            placed=row["placed"],
            turn=row["move"] and read_turn(row["previous"], row["move"]),
            undone=tuple(
                read_turn(*line.split("\t")) for line in (row["undone"] or "").splitlines()
            ),
            next_game_waits=bool(row["next_game_waits"]),
            serial=row["serial"],
            nonce=row["nonce"],
            attempts=row["attempts"],
            due_at=row["due_at"],
        )
        for row in rows
    ]


async def remove(sql: Session, post: Post) -> None:
    query = "DELETE FROM posts WHERE game_id = :id AND serial = :serial"
    await sql(query, id=post.game_id, serial=post.serial)


async def put_off(sql: Session, game_id: int, until: int | None) -> None:
    """Count a failed try. With no time, the posts wait for the game's next command or press."""
    query = "UPDATE posts SET attempts = attempts + 1, due_at = :until WHERE game_id = :id"
    await sql(query, id=game_id, until=until)


async def hold(sql: Session, game_id: int) -> None:
    """For the game's next command or press, by when a reminder would be no use."""
    await sql(f"DELETE FROM posts WHERE game_id = :id AND news IN ({_CAN_WAIT})", id=game_id)
    await sql("UPDATE posts SET due_at = NULL WHERE game_id = :id", id=game_id)


async def release(sql: Session, server_id: int, now: int) -> None:
    ours = "SELECT 1 FROM games WHERE id = game_id AND server_id = :server"
    query = f"UPDATE posts SET due_at = :now WHERE due_at IS NULL AND EXISTS ({ours})"
    await sql(query, server=server_id, now=now)


async def bring_forward(sql: Session, shard: Shard, now: int) -> None:
    ours = f"SELECT 1 FROM games WHERE id = game_id AND {served_by([shard])}"
    await sql(f"UPDATE posts SET due_at = :now WHERE due_at > :now AND EXISTS ({ours})", now=now)


async def failed_near(sql: Session, place: Place, member: Member, ended_since: int) -> list[int]:
    """The games with a failed or held post: those here, and the member's own in threads below."""
    near = " UNION ALL ".join(
        f"SELECT id FROM games AS g WHERE {where}"
        for recent in ("ended_at IS NULL", "ended_at > :since")
        for where in (
            f"channel_id = :channel AND {recent}",
            played_by(f"{recent} AND +parent_id = :channel"),
        )
    )
    rows = await sql(
        f"""
        SELECT DISTINCT game_id FROM posts
        WHERE game_id IN ({near}) AND (attempts > 0 OR due_at IS NULL) LIMIT 25
        """,
        server=place.server_id,
        channel=place.channel_id,
        user=member.id,
        since=ended_since,
    )
    return [row["game_id"] for row in rows]


async def due(sql: Session, shards: Collection[Shard], now: int, limit: int) -> dict[Place, int]:
    """For each channel, a game with a post that is due. The servers take turns, and in each
    reminders and upkeep come last."""
    rows = await sql(
        f"""
        SELECT server_id, channel_id, game_id FROM (
            SELECT *, ROW_NUMBER() OVER (PARTITION BY channel_id ORDER BY can_wait, due_at) AS nth
            FROM (
                SELECT server_id, channel_id, game_id, due_at,
                    CASE WHEN news IN ({_CAN_WAIT}) THEN 1 ELSE 0 END AS can_wait
                FROM posts CROSS JOIN games
                WHERE games.id = game_id AND due_at <= :now AND {served_by(shards)}
            ) AS overdue
        ) AS in_channels WHERE nth = 1
        ORDER BY ROW_NUMBER() OVER (PARTITION BY server_id ORDER BY can_wait, due_at), can_wait
        LIMIT :limit
        """,
        now=now,
        limit=limit,
    )
    return {Place(row["server_id"], row["channel_id"]): row["game_id"] for row in rows}
