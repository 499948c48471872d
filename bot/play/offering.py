"""Draws and take-backs, which both need the opponent to agree."""

from dataclasses import replace

from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.play.announcing import announce
from bot.play.clock import next_turn
from bot.play.ending import finish
from bot.play.finding import my_game, pressed_game
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import moves, offers
from bot.store.database import Session
from bot.store.games import Game
from bot.store.offers import Offer
from bot.store.posts import News


async def make(request: Request, offer: Offer) -> Game:
    async with request.transaction() as sql:
        game, side = await my_game(sql, request)
        if offer is Offer.TAKEBACK and not await moves.last_number_by(sql, game, side):
            raise RefusalError(Reason.NOTHING_TO_TAKE_BACK, game=game)
        if game.terms.level:
            if offer is Offer.DRAW:
                raise RefusalError(Reason.COMPUTER_PLAYS_ON)
            return await _grant(sql, game, offer, side, request.now)
        if offer is Offer.DRAW and await offers.is_open(sql, game, offer, side.other):
            return await _grant(sql, game, offer, side.other, request.now)
        # Once a turn, or an offer would be a way to ping the opponent without end.
        if await offers.is_open(sql, game, offer, side) is not None:
            raise RefusalError(Reason.ALREADY_OFFERED, game=game)
        await offers.save(sql, game, offer, side, is_open=True)
        return await announce(sql, game, News[offer.name], side, request.now)


async def answer(
    request: Request, game_id: int, revision: int, offer: Offer, by: Side, *, agree: bool
) -> Game:
    async with request.transaction() as sql:
        game, side = await pressed_game(sql, request, game_id)
        if game.revision != revision or not await offers.is_open(sql, game, offer, by):
            raise RefusalError(Reason.OFFER_VOID, game=game)
        if side is by:
            raise RefusalError(Reason.OWN_OFFER, opponent=game.player(by.other), game=game)
        if agree:
            return await _grant(sql, game, offer, by, request.now)
        await offers.save(sql, game, offer, by, is_open=False)
        return game


async def _grant(sql: Session, game: Game, offer: Offer, to: Side, now: int) -> Game:
    if offer is Offer.DRAW:
        return await finish(sql, game, Outcome(Ending.AGREED), to.other, now)
    # Their last move goes, and with it any reply.
    kept = await moves.last_number_by(sql, game, to) - 1
    first_undone, *_ = await moves.turns(sql, game, after=kept)
    await moves.keep_only(sql, game, kept)
    game = replace(game, position=first_undone.previous, move_count=kept)
    return await announce(sql, next_turn(game, now), News.TAKEN_BACK, to, now)
