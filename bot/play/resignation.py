"""Giving a game up."""

from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.model.game import Game
from bot.model.member import Member
from bot.model.rating import Rated
from bot.play import lookup, ratings
from bot.play.games import end_game
from bot.play.request import Request
from bot.play.services import Transaction


async def stakes(request: Request) -> tuple[Game, Member, bool]:
    """The game that the member would resign, who would win it, and whether that is rated."""
    game, side = await lookup.my_game(request.read, request)
    lost = Outcome(Ending.RESIGNED, side.other)
    counts_for = await ratings.counts_for(request.read, game, lost, request.now)
    return game, game.player(side.other), isinstance(counts_for, Rated)


async def resign(request: Request, game_id: int) -> Game:
    async with request.transaction() as tx:
        return await resign_for(tx, *await lookup.pressed_game(tx.sql, request, game_id))


async def resign_for(tx: Transaction, game: Game, side: Side) -> Game:
    return await end_game(tx, game, Outcome(Ending.RESIGNED, side.other), side)
