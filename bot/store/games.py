"""Games, running and finished."""

from collections.abc import Collection
from typing import Any

from bot.engine import Position
from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.model.clock import Alarm, BySide, Clock
from bot.model.game import Game
from bot.model.member import COMPUTER_ID, Member, told_apart
from bot.model.place import Place, Shard
from bot.model.rating import Rated, Unrated
from bot.model.terms import Terms
from bot.store import members
from bot.store.database import Row, Session, insert
from bot.store.shards import in_shards


async def count(sql: Session) -> int:
    [row] = await sql("SELECT COUNT(*) AS n FROM games")
    return int(row["n"])


async def next_number(sql: Session, server_id: int) -> int:
    [row] = await sql("SELECT MAX(number) AS last FROM games WHERE server_id = :id", id=server_id)
    return int(row["last"] or 0) + 1


async def add(sql: Session, game: Game) -> None:
    await insert(
        sql,
        "games",
        id=game.id,
        challenge_id=game.challenge_id,
        tournament_id=game.tournament_id,
        server_id=game.place.server_id,
        number=game.number,
        gold_id=game.gold.id,
        blue_id=game.blue.id,
        terms=game.terms.dump(),
        started_at=game.started_at,
        rated_in=game.counts_for.server_id if isinstance(game.counts_for, Rated) else None,
        **_place(game),
        **_progress(game),
    )


async def save(sql: Session, game: Game) -> None:
    """All but its place. SQLite rewrites the indexes of each column named, changed or not."""
    await _update(sql, game, _progress(game))


async def save_only(sql: Session, game: Game, *columns: str) -> None:
    """Writing the clock back unchanged could undo time that an outage has just given."""
    progress = _progress(game)
    await _update(sql, game, {column: progress[column] for column in columns})


async def save_place(sql: Session, game: Game) -> None:
    await _update(sql, game, _place(game))


async def clear_archiving(sql: Session, game_id: int) -> None:
    await sql("UPDATE games SET archive_at = NULL WHERE id = :id", id=game_id)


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


async def count_finished(sql: Session, server_ids: Collection[int], member: Member) -> int:
    where = played_by("ended_at IS NOT NULL", server_ids)
    [row] = await sql(f"SELECT COUNT(*) AS n FROM games AS g WHERE {where}", user=member.id)
    return int(row["n"])


async def finished(
    sql: Session, server_ids: Collection[int], member: Member, *, skip: int, size: int
) -> list[Game]:
    where = f"{played_by('ended_at IS NOT NULL', server_ids)} {_LATEST_FIRST}"
    return await _select(
        sql, f"{where} LIMIT :size OFFSET :skip", user=member.id, skip=skip, size=size
    )


async def running_in(sql: Session, channel_id: int) -> list[Game]:
    where = "channel_id = :channel AND ended_at IS NULL ORDER BY number"
    return await _select(sql, where, channel=channel_id)


async def running_under(sql: Session, channel_id: int) -> list[Game]:
    where = "parent_id = :channel AND ended_at IS NULL ORDER BY number"
    return await _select(sql, where, channel=channel_id)


async def awaiting_computer(sql: Session, shards: Collection[Shard], limit: int) -> list[Game]:
    waiting = f"SELECT id FROM games WHERE computer_to_act = 1 AND {in_shards(shards)} LIMIT :limit"
    return await _select(sql, f"id IN ({waiting})", limit=limit)


async def last_ended_in(sql: Session, channel_id: int) -> Game | None:
    where = f"channel_id = :channel AND ended_at IS NOT NULL {_LATEST_FIRST} LIMIT 1"
    return await _first(sql, where, channel=channel_id)


async def last_of(
    sql: Session, server_id: int, member: Member, against: Member | None = None
) -> Game | None:
    """The member's last finished game."""
    played = played_by("ended_at IS NOT NULL AND :against IN (gold_id, blue_id)")
    where = f"{played} {_LATEST_FIRST} LIMIT 1"
    return await _first(
        sql, where, server=server_id, user=member.id, against=(against or member).id
    )


async def ended_since(sql: Session, server_id: int, member: Member, since: int) -> list[Game]:
    where = played_by("ended_at > :since")
    return await _select(sql, where, server=server_id, user=member.id, since=since)


_PLAYERS = ", ".join(map(members.columns, Side))
_LATEST_FIRST = "ORDER BY ended_at DESC, number DESC"


def played_by(condition: str, server_ids: Collection[int] = ()) -> str:
    """`:user`'s games in these servers, or else in `:server`.

    Spelled out for each side, so that each has its own index.
    """
    among = ", ".join(f"{each:d}" for each in server_ids) or ":server"
    halves = (f"g.server_id IN ({among}) AND {side}_id = :user AND {condition}" for side in Side)
    return f"({' OR '.join(halves)})"


def by_side_columns(name: str, values: BySide | None) -> dict[str, int | None]:
    gold, blue = values or (None, None)
    return {f"gold_{name}": gold, f"blue_{name}": blue}


def read_by_side(row: Row, name: str) -> BySide | None:
    return None if row[f"gold_{name}"] is None else BySide(row[f"gold_{name}"], row[f"blue_{name}"])


async def _update(sql: Session, game: Game, values: dict[str, Any]) -> None:
    assignments = ", ".join(f"{column} = :{column}" for column in values)
    await sql(f"UPDATE games SET {assignments} WHERE id = :id", id=game.id, **values)


def _place(game: Game) -> dict[str, Any]:
    return {"channel_id": game.place.channel_id, "parent_id": game.place.parent_id}


def _progress(game: Game) -> dict[str, Any]:
    times = {"ended_at": game.ended_at, "archive_at": game.archive_at}
    result = {**times, **game.outcome._asdict()} if game.outcome else {}
    return {
        "board_id": game.board_id,
        "awaiting_board": int(game.awaiting_board),
        "has_offer": int(game.has_offer),
        "helped": int(game.helped),
        "placed": game.placed,
        "computer_to_act": int(game.computer_to_act),
        **dict(zip(Clock._fields, game.clock or (None, None, None), strict=True)),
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
        SELECT g.*, {_PLAYERS} FROM games AS g
        LEFT JOIN members AS gold ON gold.server_id = g.server_id AND gold.user_id = gold_id
        LEFT JOIN members AS blue ON blue.server_id = g.server_id AND blue.user_id = blue_id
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
    rated_in = row["rated_in"] or row["server_id"]
    return Game(
        id=row["id"],
        challenge_id=row["challenge_id"],
        tournament_id=row["tournament_id"],
        number=row["number"],
        place=Place(row["server_id"], row["channel_id"], row["parent_id"]),
        gold=gold,
        blue=blue,
        terms=terms,
        start=Position.parse(row["start"]),
        position=Position.parse(row["position"]),
        started_at=row["started_at"],
        awaiting_board=bool(row["awaiting_board"]),
        has_offer=bool(row["has_offer"]),
        helped=bool(row["helped"]),
        time_left=read_by_side(row, "time"),
        acted_at=BySide(row["gold_acted_at"], row["blue_acted_at"]),
        placed=row["placed"],
        clock=row["alarm"] and Clock(row["deadline"], Alarm(row["alarm"]), row["alarm_at"]),
        move_count=row["move_count"],
        revision=row["revision"],
        board_id=row["board_id"],
        counts_for=Unrated(row["unrated"]) if row["unrated"] else Rated(rated_in),
        outcome=row["ending"] and Outcome(Ending(row["ending"]), winner),
        ended_at=row["ended_at"],
    )
