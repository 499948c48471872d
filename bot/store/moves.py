"""A game's moves, each stored with the position that it led to."""

from typing import NamedTuple

from bot.engine import Position
from bot.engine.board import Side
from bot.model.game import Game, Turn
from bot.store.database import Session, insert


class Past(NamedTuple):
    """What the moves so far mean for the next one."""

    sides: list[Side]
    """Who made each move."""
    request_ids: set[int | None]
    positions: list[str]
    """From the start to the present one."""
    quiet_moves: int

    @property
    def since_score(self) -> list[str]:
        return self.positions[-self.quiet_moves - 1 :]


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
        SELECT side, request_id, position, quiet_moves FROM moves WHERE game_id = :id
        ORDER BY number
        """,
        id=game.id,
    )
    return Past(
        [Side(row["side"]) for row in rows],
        {row["request_id"] for row in rows},
        [str(game.start), *(row["position"] for row in rows)],
        rows[-1]["quiet_moves"] if rows else 0,
    )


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
