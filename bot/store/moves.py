"""The SQL for a game's moves, each stored with the position that it led to."""

from typing import NamedTuple

from bot.engine import Move, Position, Side
from bot.model import Game, Turn
from bot.model.clock import BySide
from bot.store.database import Session, insert
from bot.store.games import by_side_columns, read_by_side


class Past(NamedTuple):
    """What the rules and the checks on a new move need to know of a game's earlier moves."""

    sides: list[Side]
    """Who made each move."""
    request_ids: set[int | None]
    positions: list[str]
    """The text of every position, from the start to the present one."""
    quiet_moves: int

    @property
    def since_score(self) -> list[str]:
        return self.positions[-self.quiet_moves - 1 :]


async def add(
    sql: Session,
    before: Game,
    move: Move,
    after: Position,
    quiet_moves: int,
    request_id: int | None,
) -> None:
    await insert(
        sql,
        "moves",
        game_id=before.id,
        number=before.move_count + 1,
        side=before.position.turn,
        move=move.compact,
        position=str(after),
        **by_side_columns("time", before.time_left),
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


async def time_before(sql: Session, game: Game, number: int) -> BySide | None:
    query = "SELECT gold_time, blue_time FROM moves WHERE game_id = :id AND number = :number"
    [row] = await sql(query, id=game.id, number=number)
    return read_by_side(row, "time")


async def keep_only(sql: Session, game: Game, count: int) -> None:
    await sql("DELETE FROM moves WHERE game_id = :id AND number > :count", id=game.id, count=count)


async def turns(
    sql: Session, game: Game, *, after: int = 0, up_to: int | None = None
) -> list[Turn]:
    """The game's moves in order, each with the position that it was played in.

    `after` and `up_to` are move numbers, counted from 1, that limit them. By default it is all.
    """
    rows = await sql(
        """
        SELECT this.move, prior.position AS previous FROM moves AS this
        LEFT JOIN moves AS prior ON prior.game_id = :id AND prior.number = this.number - 1
        WHERE this.game_id = :id AND this.number > :after AND this.number <= :count
        ORDER BY this.number
        """,
        id=game.id,
        after=after,
        count=game.move_count if up_to is None else up_to,
    )
    return [Turn.load(f"{row['previous'] or game.start}|{row['move']}") for row in rows]


async def last_turn(sql: Session, game: Game) -> Turn | None:
    return await turn(sql, game, game.move_count)


async def turn(sql: Session, game: Game, number: int) -> Turn | None:
    return next(iter(await turns(sql, game, after=number - 1, up_to=number)), None)
