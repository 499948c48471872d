"""The SQL for games, running and finished."""

from collections.abc import Collection
from typing import Any, NamedTuple

from bot.engine import Ending, Outcome, Side
from bot.model import COMPUTER_ID, Game, Member, Place, Terms, Unrated, told_apart
from bot.model.clock import BySide, Clock, ClockState
from bot.model.stored import stored_position
from bot.store import members, places, preferences
from bot.store.database import Row, Session, assignments, integers, update


async def add(sql: Session, game: Game) -> Game:
    """Store a new game under its server's next number, and return it as stored."""
    values = {
        "id": game.id,
        "challenge_id": game.challenge_id,
        "gold_id": game.gold.id,
        "blue_id": game.blue.id,
        "terms": game.terms.dump(),
        "started_at": game.started_at,
        **places.values(game.place),
        **_progress(game),
    }
    number = "SELECT COALESCE(MAX(number), 0) + 1 FROM games WHERE server_id = :server_id"
    insertion = f"""
        INSERT INTO games (number, {", ".join(values)})
        VALUES (({number}), {", ".join(f":{column}" for column in values)})
        ON CONFLICT (server_id, number) DO NOTHING RETURNING id
    """
    # DMs share their numbers but not their lock, so another may take this number first.
    while not await sql(insertion, **values):
        pass
    [stored] = await _select(sql, "id = :id", id=game.id)
    return stored


async def save(sql: Session, game: Game) -> None:
    """Store everything that can change in a game, except its place."""
    await update(sql, "games", game.id, **_progress(game))


async def clear_result(sql: Session, game: Game) -> None:
    """Make a finished game a running one again."""
    await update(sql, "games", game.id, ended_at=None, archive_at=None, ending=None, winner=None)


async def save_place(sql: Session, game: Game) -> None:
    await update(sql, "games", game.id, **places.values(game.place))


async def save_arrival(sql: Session, game: Game, *, starts_clock: bool) -> None:
    """Store the id of a game's delivered board message and, with `starts_clock`, its clock.

    The clock is not stored if the game has changed since it was read, and nothing is if it has
    moved to another channel. A finished game also gets the time to archive its thread.
    """
    board = {"board_id": game.board_id, **({"archive_at": game.archive_at} if game.outcome else {})}
    timed, key = board | _clock(game.clock), {"id": game.id, "channel": game.place.channel_id}
    here = "WHERE id = :id AND channel_id = :channel"
    start = f"UPDATE games SET {assignments(timed)} {here} AND revision = :revision RETURNING id"
    if not (starts_clock and await sql(start, **key, **timed, revision=game.revision)):
        await sql(f"UPDATE games SET {assignments(board)} {here}", **key, **board)


async def get(sql: Session, game_id: int) -> Game | None:
    return await _first(sql, "id = :id", id=game_id)


async def of_challenge(sql: Session, challenge_id: int) -> Game | None:
    return await _first(sql, "challenge_id = :id", id=challenge_id)


async def numbered(sql: Session, server_id: int, number: int) -> Game | None:
    return await _first(sql, "g.server_id = :server AND number = :n", server=server_id, n=number)


async def running(sql: Session, server_id: int, member: Member) -> list[Game]:
    return await _select(
        sql,
        f"{played_by('ended_at IS NULL')} ORDER BY started_at, number",
        server=server_id,
        user=member.id,
    )


async def latest_running(sql: Session, server_id: int, limit: int) -> list[Game]:
    where = "g.server_id = :server AND ended_at IS NULL ORDER BY number DESC LIMIT :limit"
    return await _select(sql, where, server=server_id, limit=limit)


class Listed(NamedTuple):
    """A game's id, place and players, which is enough to tell who may see it."""

    id: int
    place: Place
    players: tuple[Member, ...]


async def finished(sql: Session, server_ids: Collection[int], member: Member) -> list[Listed]:
    """The member's finished games, newest first."""
    rows = await sql(
        f"""
        SELECT id, server_id, channel_id, parent_id, allows_listing, gold_id, blue_id,
            NULL AS left_at
        FROM games AS g WHERE {played_by("ended_at IS NOT NULL", server_ids)} {_LATEST_FIRST}
        """,
        user=member.id,
    )
    return [
        Listed(row["id"], places.read(row), tuple(Member(row[f"{side}_id"], "") for side in Side))
        for row in rows
    ]


async def with_ids(sql: Session, ids: Collection[int]) -> list[Game]:
    """The games with these ids, the last to have ended first."""
    return await _select(sql, f"id IN ({integers(ids)}) {_LATEST_FIRST}")


async def running_in(sql: Session, channel_id: int) -> list[Game]:
    where = "channel_id = :channel AND ended_at IS NULL ORDER BY number"
    return await _select(sql, where, channel=channel_id)


async def running_under(sql: Session, channel_id: int) -> list[Game]:
    where = "parent_id = :channel AND ended_at IS NULL ORDER BY number"
    return await _select(sql, where, channel=channel_id)


async def last_ended_in(sql: Session, channel_id: int) -> Game | None:
    where = f"channel_id = :channel AND ended_at IS NOT NULL {_LATEST_FIRST} LIMIT 1"
    return await _first(sql, where, channel=channel_id)


async def last_of(
    sql: Session, server_id: int, member: Member, against: Member | None = None
) -> Game | None:
    """The member's last finished game in a server, against this opponent if one is given."""
    played = played_by("ended_at IS NOT NULL AND :against IN (gold_id, blue_id)")
    where = f"{played} {_LATEST_FIRST} LIMIT 1"
    return await _first(
        sql, where, server=server_id, user=member.id, against=(against or member).id
    )


async def ended_since(sql: Session, server_id: int, member: Member, since: int) -> list[Game]:
    where = played_by("ended_at > :since")
    return await _select(sql, where, server=server_id, user=member.id, since=since)


_MOMENTS = ("deadline", "alarm_at", "clock_started_at")
_PLAYERS = ", ".join(
    f"{members.columns(side)}, {preferences.columns(f'{side}_chose')}" for side in Side
)
_LATEST_FIRST = "ORDER BY ended_at DESC, number DESC"


def played_by(condition: str, server_ids: Collection[int] = ()) -> str:
    """SQL that is true of the rows of `games AS g` that `:user` plays in and that fit `condition`.

    It looks in `server_ids` or, if there are none, in `:server`. It is a UNION because with an OR,
    SQLite reads every game of the server.
    """
    among = integers(server_ids) if server_ids else ":server"
    halves = (
        f"SELECT id FROM games WHERE server_id IN ({among}) AND {side}_id = :user AND {condition}"
        for side in Side
    )
    return f"g.id IN ({' UNION ALL '.join(halves)})"


def by_side_columns(name: str, values: BySide | None) -> dict[str, int | None]:
    gold, blue = values or (None, None)
    return {f"gold_{name}": gold, f"blue_{name}": blue}


def read_by_side(row: Row, name: str) -> BySide | None:
    return None if row[f"gold_{name}"] is None else BySide(row[f"gold_{name}"], row[f"blue_{name}"])


def _clock(clock: Clock) -> dict[str, Any]:
    state, *moments = clock
    return {
        "clock": state,
        **{name: at or None for name, at in zip(_MOMENTS, moments, strict=True)},
    }


def _progress(game: Game) -> dict[str, Any]:
    times = {"ended_at": game.ended_at, "archive_at": game.archive_at}
    result = {**times, **game.outcome._asdict()} if game.outcome else {}
    return {
        "board_id": game.board_id,
        "has_offer": game.has_offer,
        "helped": game.helped,
        "placed": game.placed,
        "computer_to_act": game.computer_to_act,
        **_clock(game.clock),
        **by_side_columns("time", game.time_left),
        **by_side_columns("acted_at", game.acted_at),
        "start": str(game.start),
        "position": str(game.position),
        "move_count": game.move_count,
        "revision": game.revision,
        "unrated": game.unrated,
        **result,
    }


async def _first(sql: Session, where: str, **values: Any) -> Game | None:
    return next(iter(await _select(sql, where, **values)), None)


async def _select(sql: Session, where: str, **values: Any) -> list[Game]:
    rows = await sql(
        f"""
        SELECT {places.columns("g")}, {_PLAYERS} FROM games AS g
        LEFT JOIN members AS gold ON gold.server_id = g.server_id AND gold.user_id = gold_id
        LEFT JOIN members AS blue ON blue.server_id = g.server_id AND blue.user_id = blue_id
        LEFT JOIN preferences AS gold_chose ON gold_chose.user_id = gold_id
        LEFT JOIN preferences AS blue_chose ON blue_chose.user_id = blue_id
        WHERE {where}
        """,
        **values,
    )
    return [_game(row) for row in rows]


def _player(row: Row, side: Side, terms: Terms) -> Member:
    is_computer = row[f"{side}_id"] == COMPUTER_ID
    return Member.computer(terms.level) if is_computer and terms.level else members.read(row, side)


def _game(row: Row) -> Game:
    terms = Terms.load(row["terms"])
    winner = row["winner"] and Side(row["winner"])
    gold, blue = told_apart([_player(row, side, terms) for side in Side])
    return Game(
        id=row["id"],
        challenge_id=row["challenge_id"],
        number=row["number"],
        place=places.read(row),
        gold=gold,
        blue=blue,
        terms=terms,
        start=stored_position(row["start"]),
        position=stored_position(row["position"]),
        started_at=row["started_at"],
        has_offer=bool(row["has_offer"]),
        helped=bool(row["helped"]),
        time_left=read_by_side(row, "time"),
        acted_at=BySide(row["gold_acted_at"], row["blue_acted_at"]),
        placed=row["placed"],
        clock=Clock(ClockState(row["clock"]), *(row[name] or 0 for name in _MOMENTS)),
        move_count=row["move_count"],
        revision=row["revision"],
        board_id=row["board_id"],
        unrated=row["unrated"] and Unrated(row["unrated"]),
        outcome=row["ending"] and Outcome(Ending(row["ending"]), winner),
        ended_at=row["ended_at"],
        preferences={side: preferences.read(row, f"{side}_chose") for side in Side},
    )
