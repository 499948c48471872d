"""Giving time back to many games at once."""

from bot.model.clock import MINUTE, Alarm
from bot.model.place import Shard
from bot.model.post import News
from bot.store.database import Session
from bot.store.shards import in_shards

# After a short restart, only a board whose time is nearly up is worth a request.
_TIME_LEFT_FOR_EACH_SECOND_LOST = 20


async def add_time(sql: Session, among: Shard | int, seconds: int, now: int) -> None:
    """To the games and arenas of a shard or a server. Each board is owed its new deadline."""
    ours = in_shards([among]) if isinstance(among, Shard) else f"server_id = {among:d}"
    await sql(
        f"""
        UPDATE games SET deadline = deadline + :seconds, alarm_at = alarm_at + :seconds
        WHERE alarm_at IS NOT NULL AND {ours}
        """,
        seconds=seconds,
    )
    await sql(
        f"""
        UPDATE tournaments SET started_at = started_at + :seconds, due_at = :now
        WHERE phase = 'running' AND started_at + minutes * {MINUTE} > :since AND {ours}
        """,
        seconds=seconds,
        since=now - seconds,
        now=now,
    )
    soon = now + _TIME_LEFT_FOR_EACH_SECOND_LOST * seconds
    await sql(
        f"""
        INSERT INTO posts (game_id, serial, news, revision, move_count, position, placed, nonce,
            attempts, due_at)
        SELECT id, 0, '{News.DEADLINE}', revision, move_count, position, placed, '', 0, :now
        FROM games WHERE alarm_at IS NOT NULL AND {ours} AND alarm <> '{Alarm.CLOSE}'
        AND {"TRUE" if abs(seconds) >= MINUTE else f"deadline < {soon:d}"}
        AND NOT EXISTS (SELECT 1 FROM posts WHERE game_id = id)
        """,
        now=now,
    )
