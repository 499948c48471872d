"""The positions in which the bot will not show a member what to do."""

from bot import store
from bot.ai.teaching.puzzles import puzzle_of
from bot.engine import Position
from bot.engine.position_text import Blocks
from bot.engine.starts import mirror_blocks
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.database import Session


async def off_limits(sql: Session, request: Request, position: Position) -> Reason | None:
    """Today's puzzle, and the member's rated games in any server, from either side of the board."""
    layouts = {
        (position.gold, position.blue),
        (mirror_blocks(position.blue), mirror_blocks(position.gold)),
    }
    if _is_among(puzzle_of(request.today).position, layouts):
        return Reason.TODAYS_PUZZLE
    for server_id in await store.members.servers_of(sql, request.member):
        attempt = await store.puzzle_attempts.get(sql, server_id, request.member, request.today)
        if attempt and _is_among(attempt.position, layouts):
            return Reason.TODAYS_PUZZLE
        for game in await store.games.running(sql, server_id, request.member):
            if not game.unrated and _is_among(game.position, layouts):
                return Reason.RATED_POSITION
    return None


async def refuse_help(sql: Session, request: Request, position: Position) -> None:
    if reason := await off_limits(sql, request, position):
        raise RefusalError(reason)


def _is_among(position: Position, layouts: set[tuple[Blocks, Blocks]]) -> bool:
    return (position.gold, position.blue) in layouts
