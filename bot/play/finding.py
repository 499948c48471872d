"""Which game a command or a press is about."""

from bot.engine.board import Side
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import games
from bot.store.database import Session
from bot.store.games import Game
from bot.store.members import Member


async def my_game(sql: Session, request: Request) -> tuple[Game, Side]:
    """The member's one running game in this channel. Never one from anywhere else."""
    mine = await games.running(sql, request.server_id, request.member)
    for game in mine:
        if game.channel_id == request.channel_id:
            return game, _my_side(game, request)
    if mine:
        raise RefusalError(Reason.GAMES_ELSEWHERE, games=mine)
    if last := await games.last_ended_in(sql, request.channel_id, request.member):
        raise RefusalError(Reason.GAME_OVER, game=last)
    raise RefusalError(Reason.NO_GAME)


async def pressed_game(sql: Session, request: Request, game_id: int) -> tuple[Game, Side]:
    """The running game that a control names, if the member plays in it."""
    game = await games.get(sql, request.server_id, game_id)
    if game is None:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    if game.outcome:
        raise RefusalError(Reason.GAME_OVER, game=game)
    return game, _my_side(game, request)


async def game_to_show(sql: Session, request: Request, player: Member | None) -> Game:
    """The game that a player or an onlooker most likely wants to see here."""
    whose = player or request.member
    here = await games.running_in(sql, request.channel_id)
    if theirs := next((game for game in here if game.side_of(whose)), None):
        return theirs
    if here and not player:
        if len(here) > 1:
            raise RefusalError(Reason.SEVERAL_GAMES_HERE, games=here)
        return here[0]
    if not player and (mine := await games.running(sql, request.server_id, whose)):
        raise RefusalError(Reason.GAMES_ELSEWHERE, games=mine)
    if last := await games.last_ended_in(sql, request.channel_id, player):
        return last
    raise RefusalError(Reason.NOTHING_TO_SHOW)


def _my_side(game: Game, request: Request) -> Side:
    if side := game.side_of(request.member):
        return side
    raise RefusalError(Reason.NOT_YOUR_GAME, game=game)
