"""A game's moves, each stored with the position that it led to."""

from typing import NamedTuple

from bot.engine import Move, Position
from bot.engine.board import Side
from bot.store.database import Session, insert
from bot.store.games import Game


class Turn(NamedTuple):
    """A move, and the position that it was played in."""

    previous: Position
    move: Move


class Past(NamedTuple):
    """What the moves so far mean for the next one."""

    last_side: Side | None
    quiet_moves: int
    sides_moved: int


async def add(
    sql: Session, game: Game, turn: Turn, quiet_moves: int, request_id: int | None
) -> None:
    """Record the move that brought the game to where it now stands."""
    await insert(
        sql,
        "moves",
        game_id=game.id,
        number=game.move_count,
        side=turn.previous.turn,
        move=turn.move.compact,
        position=str(game.position),
        quiet_moves=quiet_moves,
        request_id=request_id,
    )


async def past(sql: Session, game: Game) -> Past:
    rows = await sql(
        """
        SELECT side, quiet_moves,
            (SELECT COUNT(DISTINCT side) FROM moves WHERE game_id = :id) AS sides_moved
        FROM moves WHERE game_id = :id AND number = :number
        """,
        id=game.id,
        number=game.move_count,
    )
    if not rows:
        return Past(None, 0, 0)
    return Past(Side(rows[0]["side"]), rows[0]["quiet_moves"], rows[0]["sides_moved"])


async def since_score(sql: Session, game: Game, quiet_moves: int) -> list[str]:
    query = "SELECT position FROM moves WHERE game_id = :id ORDER BY number"
    positions = [str(game.start), *(row["position"] for row in await sql(query, id=game.id))]
    return positions[-quiet_moves - 1 :]


async def made_by_request(sql: Session, game: Game, request_id: int) -> bool:
    query = "SELECT 1 FROM moves WHERE game_id = :id AND request_id = :request_id"
    return bool(await sql(query, id=game.id, request_id=request_id))


async def last_number_by(sql: Session, game: Game, side: Side) -> int:
    """0 if this side has not moved."""
    query = "SELECT MAX(number) AS last FROM moves WHERE game_id = :id AND side = :side"
    [row] = await sql(query, id=game.id, side=side)
    return int(row["last"] or 0)


async def keep_only(sql: Session, game: Game, count: int) -> None:
    await sql("DELETE FROM moves WHERE game_id = :id AND number > :count", id=game.id, count=count)


async def turns(sql: Session, game: Game, *, after: int = 0) -> list[Turn]:
    """The game's moves in order, leaving out the first `after` of them."""
    rows = await sql(
        """
        SELECT this.move, prior.position AS previous FROM moves AS this
        LEFT JOIN moves AS prior ON prior.game_id = :id AND prior.number = this.number - 1
        WHERE this.game_id = :id AND this.number > :after AND this.number <= :count
        ORDER BY this.number
        """,
        id=game.id,
        after=after,
        count=game.move_count,
    )
    return [read_turn(row["previous"] or str(game.start), row["move"]) for row in rows]


async def last_turn(sql: Session, game: Game) -> Turn | None:
    return next(iter(await turns(sql, game, after=game.move_count - 1)), None)


def read_turn(previous: str, move: str) -> Turn:
    position = Position.parse(previous)
    return Turn(position, position.parse_move(move))
