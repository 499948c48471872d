"""SQL for stored reviews, for the hints that were given in a game, and for study boards."""

import json

from bot.ai.verdicts import Review, Verdict
from bot.engine import Move, Position, Side
from bot.features.study.rules import ANALYSIS, KEPT_UNUSED, MOST_BOARDS, Board, Step
from bot.model import COMPUTER_ID, Game, Member
from bot.store.database import Row, Session, insert, update
from bot.store.erasure import Batch
from bot.store.schedule import DueRows

TABLES = [Batch("study_boards", "user_id, used_at")]
UNUSED_BOARDS = DueRows("study_boards", "used_at", KEPT_UNUSED, channel="0")

_MOST_GUARDED_BOARDS = 5
_OF_MEMBER = "FROM study_boards WHERE server_id = :server AND user_id = :user"


async def review(sql: Session, game: Game) -> Review | None:
    query = "SELECT verdicts FROM reviews WHERE game_id = :id AND revision = :revision"
    if not (rows := await sql(query, id=game.id, revision=game.revision)):
        return None
    chances, verdicts = json.loads(rows[0]["verdicts"])
    return Review(chances, [Verdict(Side(side), *rest) for side, *rest in verdicts])


async def add_review(sql: Session, game: Game, found: Review) -> None:
    """Store a game's review, unless the game has changed or been deleted since it was loaded.

    A review that is already stored for the same revision of the game is kept.
    """
    query = """
        INSERT INTO reviews (game_id, revision, verdicts)
        SELECT id, revision, :verdicts FROM games WHERE id = :id AND revision = :revision
        ON CONFLICT (game_id) DO UPDATE SET revision = :revision, verdicts = :verdicts
        WHERE COALESCE(reviews.revision, -1) <> :revision
    """
    await sql(query, id=game.id, revision=game.revision, verdicts=json.dumps(found))


async def hints(sql: Session, game: Game) -> set[tuple[str, str]]:
    """Return the position and the move of each hint that was given in a game."""
    rows = await sql("SELECT position, move FROM hints WHERE game_id = :id", id=game.id)
    return {(row["position"], row["move"]) for row in rows}


async def add_hint(sql: Session, game: Game, position: Position, move: Move) -> None:
    query = """
        INSERT INTO hints (game_id, position, move)
        SELECT id, :position, :move FROM games WHERE id = :id ON CONFLICT DO NOTHING
    """
    await sql(query, id=game.id, position=str(position), move=move.compact)


async def board(sql: Session, member: Member, board_id: int) -> tuple[Board, int] | None:
    """Return a board of the member's, and when it was last used."""
    query = "SELECT * FROM study_boards WHERE id = :id AND user_id = :user"
    rows = await sql(query, id=board_id, user=member.id)
    return (_board(rows[0]), rows[0]["used_at"]) if rows else None


async def latest_board(sql: Session, server_id: int, member: Member) -> Board | None:
    """Return the analysis board that the member used last, of those that belong to no game."""
    query = f"""
        SELECT * {_OF_MEMBER} AND kind = '{ANALYSIS}' AND game_id IS NULL
        ORDER BY used_at DESC, id DESC LIMIT 1
    """
    return next(map(_board, await sql(query, server=server_id, user=member.id)), None)


async def boards_of_running_games(sql: Session, member: Member) -> list[Board]:
    """Return the member's five last used boards that come from running games between people."""
    query = f"""
        SELECT board.* FROM members AS member JOIN study_boards AS board USING (server_id, user_id)
        JOIN games ON games.id = game_id
        WHERE user_id = :user AND ended_at IS NULL AND {COMPUTER_ID} NOT IN (gold_id, blue_id)
        ORDER BY used_at DESC LIMIT {_MOST_GUARDED_BOARDS}
    """
    return [_board(row) for row in await sql(query, user=member.id)]


async def add_board(sql: Session, server_id: int, member: Member, new: Board, now: int) -> None:
    """Store a member's new study board, deleting their least recently used if over the limit.

    The limit, MOST_BOARDS, is for each kind of board in each server.
    """
    alike = f"{_OF_MEMBER} AND kind = :kind"
    kept = f"SELECT id {alike} ORDER BY used_at DESC LIMIT {MOST_BOARDS - 1}"
    query = f"DELETE {alike} AND id NOT IN ({kept})"
    await sql(query, server=server_id, user=member.id, kind=new.kind)
    await insert(
        sql,
        "study_boards",
        id=new.id,
        server_id=server_id,
        user_id=member.id,
        kind=new.kind,
        steps=json.dumps(new.steps),
        game_id=new.game_id,
        way_back=new.way_back and json.dumps(new.way_back),
        used_at=now,
    )


async def save_steps(sql: Session, changed: Board, now: int) -> None:
    await update(sql, "study_boards", changed.id, steps=json.dumps(changed.steps), used_at=now)


async def erase_unused_boards(sql: Session, server_id: int, now: int) -> None:
    query = "DELETE FROM study_boards WHERE server_id = :server AND used_at <= :since"
    await sql(query, server=server_id, since=now - KEPT_UNUSED)


async def erase_boards_of(sql: Session, server_id: int, member: Member) -> None:
    await sql(f"DELETE {_OF_MEMBER}", server=server_id, user=member.id)


def _board(row: Row) -> Board:
    steps = tuple(Step(*step) for step in json.loads(row["steps"]))
    way_back = row["way_back"] and tuple(json.loads(row["way_back"]))
    return Board(row["id"], row["kind"], steps, row["game_id"], way_back)
