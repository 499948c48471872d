"""The SQL that changes the clocks of many games at once."""

from bot.model import COMPUTER_ID, News, Place, Shard, Update
from bot.model.clock import MINUTE, Clock, ClockState
from bot.model.post import NewDeadline, Post, TimeGivenBack
from bot.store.database import Session, new_id
from bot.store.outbox import NEXT_SERIAL
from bot.store.places import within

# After a short restart, only a board whose time is nearly up is worth a request.
_TIME_LEFT_FOR_EACH_SECOND_LOST = 20
_OUTAGE_WORTH_A_BOARD = 30

_RUNNING = (
    f"alarm_at IS NOT NULL AND clock IN ('{ClockState.RUNNING}', '{ClockState.RUNNING_LIVE}')"
)
# One statement makes a post for each game, so each post's id is its game's plus a random number.
_ENQUEUE = f"""
    INSERT INTO outbox (id, serial, server_id, channel_id, parent_id, allows_listing,
        kind, subject_id, fields, can_wait, can_be_held, due_at)
    SELECT id + :random, {NEXT_SERIAL}, server_id, channel_id, parent_id, allows_listing
"""


async def add_time(sql: Session, scope: Place | Shard, seconds: int, now: int) -> None:
    """Add seconds to the game clocks of a server or a shard, as after an outage.

    Posts are enqueued to show the new deadlines where the change matters. `seconds` is below zero
    if the machine's clock has been set back.
    """
    # A clock that is still paused has lost nothing, and one that started during the outage has lost
    # only the time since then.
    lost = """CASE WHEN alarm_at = clock_started_at AND alarm_at > :now THEN 0
        WHEN clock_started_at > :since THEN :now - clock_started_at ELSE :seconds END"""
    await sql(
        f"""
        UPDATE games SET deadline = deadline + {lost}, alarm_at = alarm_at + {lost},
            clock_started_at = clock_started_at + {lost}
        WHERE alarm_at IS NOT NULL AND {within(scope)}
        AND {"TRUE" if seconds > 0 else f"alarm_at + {lost} >= :now"}
        """,
        seconds=seconds,
        since=now - seconds,
        now=now,
    )
    running = f"{_RUNNING} AND {within(scope)}"
    if seconds >= _OUTAGE_WORTH_A_BOARD:
        live = f"{running} AND clock = '{ClockState.RUNNING_LIVE}'"
        await _enqueue(sql, TimeGivenBack, ["id", "revision"], live, now, can_wait=False)
        running += f" AND clock = '{ClockState.RUNNING}'"
    running += " AND board_id IS NOT NULL AND COALESCE(clock_started_at, 0) <= :now"
    if abs(seconds) < MINUTE:
        running += f" AND deadline < {now + _TIME_LEFT_FOR_EACH_SECOND_LOST * abs(seconds):d}"
    fields = ["board_id", "id", "'true'" if seconds > 0 else "'false'"]
    await _enqueue(sql, NewDeadline, fields, running, now, can_wait=True)


async def _enqueue(
    sql: Session, post: type[Post], fields: list[str], where: str, now: int, *, can_wait: bool
) -> None:
    """Add a post of this class to the outbox for each game that fits the SQL condition `where`.

    `fields` are SQL expressions for the post's fields. The first is the id of what the post is
    about, and a game is skipped if the outbox already has a post about that.
    """
    as_json = "'[' || " + " || ',' || ".join(fields) + " || ']'"
    await sql(
        f"""
        {_ENQUEUE}, '{post.kind}', {fields[0]}, {as_json}, {can_wait:d}, 0, :now FROM games
        WHERE {where} AND NOT EXISTS (SELECT 1 FROM outbox WHERE subject_id = games.{fields[0]})
        """,
        random=new_id(),
        now=now,
    )


async def stop_all(sql: Session, server_id: int, now: int) -> None:
    """Stop the running clocks of a server's games between people.

    Each game gets a board in the outbox, kept for the next command or press in its channel. The
    clock starts again when that board is delivered.
    """
    running = f"server_id = :server AND {_RUNNING} AND {COMPUTER_ID} NOT IN (gold_id, blue_id)"
    fields = f"""
        '[' || id || ',"{News.RESUMED}",null,' || revision || ',' || move_count || ',"'
        || position || '",' || COALESCE('' || placed, 'null') || ',null,[],false]'
    """
    await sql(
        f"{_ENQUEUE}, '{Update.kind}', id, {fields}, 0, 1, NULL FROM games WHERE {running}",
        server=server_id,
        random=new_id(),
    )
    stopped = f"clock = '{ClockState.STOPPED}', deadline = NULL, alarm_at = :alarm_at"
    alarm_at = Clock.stopped(now).alarm_at
    await sql(f"UPDATE games SET {stopped} WHERE {running}", server=server_id, alarm_at=alarm_at)
