"""The positions in which the bot will not show a member what to do."""

from bot.ai.puzzles import puzzle_of
from bot.engine import Position
from bot.engine.setup import mirror_blocks
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import games, members
from bot.store.database import Session


async def off_limits(sql: Session, request: Request, position: Position) -> Reason | None:
    """Today's puzzle, and the member's rated games in any server, from either side of the board."""
    layouts = {
        (position.gold, position.blue),
        (mirror_blocks(position.blue), mirror_blocks(position.gold)),
    }
    puzzle = puzzle_of(request.today).position
    if (puzzle.gold, puzzle.blue) in layouts:
        return Reason.TODAYS_PUZZLE
    for server_id in await members.servers_of(sql, request.member):
        for game in await games.running(sql, server_id, request.member):
            if not game.unrated and (game.position.gold, game.position.blue) in layouts:
                return Reason.RATED_POSITION
    return None


async def refuse_help(sql: Session, request: Request, position: Position) -> None:
    if reason := await off_limits(sql, request, position):
        raise RefusalError(reason)
