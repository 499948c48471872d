"""Draws and take-backs, which both need the opponent to agree."""

from dataclasses import replace

from bot import store
from bot.engine.board import Side
from bot.engine.outcome import Ending, Outcome
from bot.model.game import Game, Offer
from bot.model.post import News
from bot.play import lookup
from bot.play.errors import Reason, RefusalError
from bot.play.games import announce, end_game
from bot.play.request import Request
from bot.play.services import Transaction


async def make(request: Request, offer: Offer) -> Game:
    async with request.transaction() as tx:
        game, side = await lookup.my_game(tx.sql, request)
        if offer is Offer.TAKEBACK and side not in (await store.moves.past(tx.sql, game)).sides:
            raise RefusalError(Reason.NOTHING_TO_TAKE_BACK, game=game)
        if game.terms.level:
            if offer is Offer.DRAW:
                raise RefusalError(Reason.COMPUTER_PLAYS_ON)
            return await _grant(tx, game, offer, side)
        if offer is Offer.DRAW and await store.offers.is_open(tx.sql, game, offer, side.other):
            return await _grant(tx, game, offer, side.other)
        # Once a turn, or an offer would be a way to ping the opponent without end.
        if await store.offers.is_open(tx.sql, game, offer, side) is not None:
            raise RefusalError(Reason.ALREADY_OFFERED, game=game)
        await store.offers.save(tx.sql, game, offer, side, is_open=True)
        return await announce(tx, game, News(offer), side)


async def answer(
    request: Request, game_id: int, revision: int, offer: Offer, by: Side, *, agree: bool
) -> Game:
    async with request.transaction() as tx:
        game, side = await lookup.pressed_game(tx.sql, request, game_id)
        if game.revision != revision or not await store.offers.is_open(tx.sql, game, offer, by):
            raise RefusalError(Reason.OFFER_VOID, game=game)
        if side is by:
            raise RefusalError(Reason.OWN_OFFER, opponent=game.player(by.other), game=game)
        if agree:
            return await _grant(tx, game, offer, by)
        await store.offers.save(tx.sql, game, offer, by, is_open=False)
        return game


async def _grant(tx: Transaction, game: Game, offer: Offer, to: Side) -> Game:
    if offer is Offer.DRAW:
        return await end_game(tx, game, Outcome(Ending.AGREED), to.other)
    # Their last move goes, and with it any reply.
    sides = (await store.moves.past(tx.sql, game)).sides
    kept = max(number for number, side in enumerate(sides) if side is to)
    first_undone, *_ = await store.moves.turns(tx.sql, game, after=kept)
    await store.moves.keep_only(tx.sql, game, kept)
    game = replace(game, position=first_undone.previous, move_count=kept)
    return await announce(tx, game.next_turn(), News.TAKEN_BACK, to)
