"""Resigning a game."""

from typing import NamedTuple

from bot.engine import Ending, Outcome, Side
from bot.model import Game, Member
from bot.play import Request, Transaction
from bot.play.games import lookup
from bot.play.games.lifecycle import end_game
from bot.play.ratings import ratings
from bot.store.database import Session


class Stakes(NamedTuple):
    game: Game
    winner: Member
    rated: bool


async def stakes(request: Request, game_id: int | None = None) -> Stakes:
    game, side = await lookup.my_game(request.read, request, game_id)
    return await _stakes(request.read, request, game, side)


async def resign(request: Request, game_id: int, *, rated: bool) -> Game | Stakes:
    """Resign the game, unless the member was wrongly told whether the loss would be rated.

    `rated` is what they were told. If that is no longer so, nothing changes, and the present stakes
    are returned for them to confirm.
    """
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        now = await _stakes(tx.sql, request, game, side)
        return await resign_for(tx, game, request.member) if rated == now.rated else now


async def resign_for(tx: Transaction, game: Game, member: Member) -> Game:
    """End the game as a resignation by this player."""
    side = game.side_of(member)
    assert side
    return await end_game(tx, game, Outcome(Ending.RESIGNED, side.other), side)


async def _stakes(sql: Session, request: Request, game: Game, side: Side) -> Stakes:
    lost = Outcome(Ending.RESIGNED, side.other)
    unrated = await ratings.why_unrated(sql, game, lost, request.now)
    return Stakes(game, game.player(side.other), not unrated)
