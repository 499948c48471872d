"""Games: who plays, where, and how things stand."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from bot.engine import Position
from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.engine.placing import Placing
from bot.store import members
from bot.store.database import Row, Session, insert
from bot.store.members import COMPUTER_ID, Member
from bot.store.terms import Terms, Unrated


class Alarm(StrEnum):
    """What the clock does next."""

    REMIND = auto()
    OFFER_CLAIM = auto()
    CLOSE = auto()


class Timer(NamedTuple):
    deadline: int
    alarm: Alarm
    alarm_at: int


@dataclass(frozen=True, slots=True)
class Game:
    id: int
    server_id: int
    number: int
    """Counts from 1 in each server. This is the name that people know a game by."""
    channel_id: int
    parent_id: int | None
    """The channel above, if the game is in a thread."""
    gold: Member
    blue: Member
    terms: Terms
    start: Position
    position: Position
    started_at: int
    placed: int | None = None
    """How many blocks are fixed, while the printed set-up lasts."""
    timer: Timer | None = None
    move_count: int = 0
    revision: int = 0
    """Goes up with every change to the board or the result, so it tells a stale press."""
    board_id: int | None = None
    """The message with the latest board that Discord has received."""
    unrated: Unrated | None = None
    outcome: Outcome | None = None
    ended_at: int | None = None

    def player(self, side: Side) -> Member:
        return self.gold if side is Side.GOLD else self.blue

    def side_of(self, member: Member) -> Side | None:
        return next((side for side in Side if self.player(side) == member), None)

    @property
    def placing(self) -> Placing | None:
        return None if self.placed is None else Placing(self.position, self.placed)

    @property
    def side_to_act(self) -> Side:
        return self.placing.placer if self.placing else self.position.turn

    @property
    def mover(self) -> Member:
        return self.player(self.side_to_act)

    @property
    def computer_to_act(self) -> bool:
        return not self.outcome and self.mover.id == COMPUTER_ID

    @property
    def out_of_time(self) -> bool:
        return self.timer is not None and self.timer.alarm is Alarm.CLOSE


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
        server_id=game.server_id,
        number=game.number,
        gold_id=game.gold.id,
        blue_id=game.blue.id,
        terms=game.terms.dump(),
        started_at=game.started_at,
        **_changeable(game),
    )


async def save(sql: Session, game: Game) -> None:
    values = _changeable(game)
    assignments = ", ".join(f"{column} = :{column}" for column in values)
    await sql(f"UPDATE games SET {assignments} WHERE id = :id", id=game.id, **values)


async def set_board(sql: Session, game: Game, message_id: int) -> None:
    """Unless the game has moved to another channel while the board was on its way."""
    query = "UPDATE games SET board_id = :board WHERE id = :id AND channel_id = :channel"
    await sql(query, id=game.id, board=message_id, channel=game.channel_id)


async def get(sql: Session, server_id: int, game_id: int) -> Game | None:
    return await _first(sql, "id = :id AND g.server_id = :server", id=game_id, server=server_id)


async def numbered(sql: Session, server_id: int, number: int) -> Game | None:
    return await _first(sql, "g.server_id = :server AND number = :n", server=server_id, n=number)


async def running(sql: Session, server_id: int, member: Member) -> list[Game]:
    return await _select(
        sql,
        f"{played_by('ended_at IS NULL')} ORDER BY started_at, number",
        server=server_id,
        user=member.id,
    )


async def running_in(sql: Session, channel_id: int) -> list[Game]:
    where = "channel_id = :channel AND ended_at IS NULL ORDER BY number"
    return await _select(sql, where, channel=channel_id)


async def running_under(sql: Session, channel_id: int) -> list[Game]:
    where = "parent_id = :channel AND ended_at IS NULL ORDER BY number"
    return await _select(sql, where, channel=channel_id)


async def awaiting_computer(sql: Session) -> list[Game]:
    return await _select(sql, "computer_to_act = 1")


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


_LATEST_FIRST = "ORDER BY ended_at DESC, number DESC"


def played_by(condition: str) -> str:
    """`:user`'s games in `:server`. Spelled out for each side, so that each has its own index."""
    halves = (f"g.server_id = :server AND {side}_id = :user AND {condition}" for side in Side)
    return f"({' OR '.join(halves)})"


def _changeable(game: Game) -> dict[str, Any]:
    return {
        "channel_id": game.channel_id,
        "board_id": game.board_id,
        "parent_id": game.parent_id,
        "placed": game.placed,
        "computer_to_act": int(game.computer_to_act),
        **dict(zip(Timer._fields, game.timer or (None, None, None), strict=True)),
        "start": str(game.start),
        "position": str(game.position),
        "move_count": game.move_count,
        "revision": game.revision,
        "unrated": game.unrated,
        "ended_at": game.ended_at,
        "ending": game.outcome and game.outcome.ending,
        "winner": game.outcome and game.outcome.winner,
    }


async def _first(sql: Session, where: str, **values: Any) -> Game | None:
    return next(iter(await _select(sql, where, **values)), None)


async def _select(sql: Session, where: str, **values: Any) -> list[Game]:
    rows = await sql(
        f"""
        SELECT g.*, gold.name AS gold_name, blue.name AS blue_name FROM games AS g
        LEFT JOIN members AS gold ON gold.server_id = g.server_id AND gold.user_id = gold_id
        LEFT JOIN members AS blue ON blue.server_id = g.server_id AND blue.user_id = blue_id
        WHERE {where}
        """,
        **values,
    )
    return [_game(row) for row in rows]


def _game(row: Row) -> Game:
    terms = Terms.load(row["terms"])
    winner = row["winner"] and Side(row["winner"])
    return Game(
        id=row["id"],
        server_id=row["server_id"],
        number=row["number"],
        channel_id=row["channel_id"],
        gold=members.read(row, "gold"),
        blue=members.computer(terms.level) if terms.level else members.read(row, "blue"),
        terms=terms,
        start=Position.parse(row["start"]),
        position=Position.parse(row["position"]),
        started_at=row["started_at"],
        parent_id=row["parent_id"],
        placed=row["placed"],
        timer=row["alarm"] and Timer(row["deadline"], Alarm(row["alarm"]), row["alarm_at"]),
        move_count=row["move_count"],
        revision=row["revision"],
        board_id=row["board_id"],
        unrated=row["unrated"] and Unrated(row["unrated"]),
        outcome=row["ending"] and Outcome(Ending(row["ending"]), winner),
        ended_at=row["ended_at"],
    )
