"""Giving time back to many games at once."""

from bot.model.clock import MINUTE, Clock, ClockState
from bot.model.member import COMPUTER_ID
from bot.model.place import Place, Shard
from bot.model.post import News
from bot.store.database import Session
from bot.store.places import within

# After a short restart, only a board whose time is nearly up is worth a request.
_TIME_LEFT_FOR_EACH_SECOND_LOST = 20
_RUNNING = f"clock IN ('{ClockState.RUNNING}', '{ClockState.RUNNING_LIVE}')"


async def add_time(sql: Session, scope: Place | Shard, seconds: int, now: int) -> None:
    """Put off the clocks of a server or a shard, and have boards edited to show their deadline."""
    ours = within(scope)
    await sql(
        f"""
        UPDATE games SET deadline = deadline + :seconds, alarm_at = alarm_at + :seconds
        WHERE alarm_at IS NOT NULL AND {ours}
        """,
        seconds=seconds,
    )
    soon = now + _TIME_LEFT_FOR_EACH_SECOND_LOST * seconds
    await sql(
        f"""
        INSERT INTO posts (game_id, serial, news, revision, move_count, position, placed, nonce,
            attempts, due_at)
        SELECT id, 0, '{News.DEADLINE}', revision, move_count, position, placed, '', 0, :now
        FROM games WHERE alarm_at IS NOT NULL AND {ours} AND {_RUNNING}
        AND {"TRUE" if abs(seconds) >= MINUTE else f"deadline < {soon:d}"}
        AND NOT EXISTS (SELECT 1 FROM posts WHERE game_id = id)
        """,
        now=now,
    )


async def stop_all(sql: Session, server_id: int, now: int) -> None:
    """Between people, each of a server's clocks is to start afresh when its board is next seen."""
    running = f"""
        server_id = :server AND alarm_at IS NOT NULL AND {_RUNNING}
        AND {COMPUTER_ID} NOT IN (gold_id, blue_id)
    """
    await sql(
        f"""
        INSERT INTO posts (game_id, serial, news, revision, move_count, position, placed, nonce,
            attempts)
        SELECT id, (SELECT COALESCE(MAX(serial), 0) + 1 FROM posts WHERE game_id = id),
            '{News.RESUMED}', revision, move_count, position, placed, CAST(id + :now AS TEXT), 0
        FROM games WHERE {running}
        """,
        server=server_id,
        now=now,
    )
    stopped = f"clock = '{ClockState.STOPPED}', deadline = NULL, alarm_at = :alarm_at"
    alarm_at = Clock.stopped(now).alarm_at
    await sql(f"UPDATE games SET {stopped} WHERE {running}", server=server_id, alarm_at=alarm_at)
