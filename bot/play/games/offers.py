"""Draws and take-backs, which both need the opponent to agree."""

from dataclasses import replace

from bot import store
from bot.engine import Ending, Outcome, Side
from bot.model import Game, News, Turn
from bot.model.offer import Kind, Offer
from bot.model.post import OfferClosed, OfferDeclined
from bot.play import Reason, RefusalError, Request, Transaction, enqueue
from bot.play.errors import GameOverError
from bot.play.games import lookup
from bot.play.games.lifecycle import announce, end_game, reopen_game
from bot.play.games.limits import check_room
from bot.store.database import Session


async def make(request: Request, kind: Kind, game_id: int | None = None) -> Game:
    async with request.transaction() as tx:
        try:
            game, side = await lookup.my_game(tx.sql, request, game_id)
        except GameOverError as over:
            if kind is Kind.TAKEBACK and over.game.is_lost_to_computer:
                return await _undo_turn(tx, request, over.game)
            raise _too_late_for(kind, over.game) from None
        if game.terms.level:
            if kind is Kind.DRAW:
                raise RefusalError(Reason.COMPUTER_PLAYS_ON)
            return await _undo_turn(tx, request, game)
        if kind is Kind.TAKEBACK and not game.terms.takebacks:
            raise RefusalError(Reason.NO_TAKEBACKS)
        undone = await _to_undo(tx.sql, game, side) if kind is Kind.TAKEBACK else ()
        made = await store.offers.of_game(tx.sql, game)
        mine, theirs = made.get((kind, side)), made.get((kind, side.other))
        if kind is Kind.DRAW and theirs and theirs.is_open:
            return await end_game(tx, game, Outcome(Ending.AGREED), side)
        if mine and mine.is_open:
            raise RefusalError(Reason.OFFER_STANDS, opponent=game.player(side.other), game=game)
        # Once a turn, or an offer would be a way to ping the opponent without end.
        if mine and mine.revision == game.revision:
            raise RefusalError(Reason.ALREADY_OFFERED, game=game)
        game = replace(game, has_offer=True)
        await store.offers.save(tx.sql, game, Offer(kind, side, game.revision))
        return await announce(tx, game, News(kind), side, undone=undone)


async def undo_turn(request: Request, game_id: int, revision: int) -> Game:
    """Take back the member's last move against the computer, and any reply to it.

    Refuses if the game has changed since `revision`, that of the board that was pressed.
    """
    async with request.transaction() as tx:
        game = await lookup.any_game(tx.sql, request, game_id)
        if not game.terms.level:
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        if game.revision != revision:
            raise RefusalError(Reason.OLD_BOARD, game=game)
        return await _undo_turn(tx, request, game)


async def answer(request: Request, game_id: int, pressed: Offer, *, agree: bool) -> Game:
    """Agree to or decline an offer of a draw or a take-back, and enqueue its message's edit.

    Agreeing ends the game as a draw, or takes the moves back. Declining tells whoever asked.
    `pressed` has the id of the offer's message only if it was answered there.
    """
    async with request.transaction() as tx:
        try:
            game, side = await lookup.pressed_game(tx.sql, request, game_id)
        except GameOverError as over:
            raise _too_late_for(pressed.kind, over.game) from None
        offer = (await store.offers.of_game(tx.sql, game)).get((pressed.kind, pressed.side))
        if not (offer and offer.is_open and offer.revision == pressed.revision):
            raise RefusalError(Reason.OFFER_VOID, game=game)
        if side is offer.side:
            raise RefusalError(Reason.OWN_OFFER, opponent=game.player(side.other), game=game)
        await store.offers.save(tx.sql, game, offer._replace(is_open=False))
        takes_back = agree and offer.kind is Kind.TAKEBACK
        undone = await _to_undo(tx.sql, game, offer.side) if takes_back else ()
        if message_id := pressed.message_id or offer.message_id:
            which = message_id, game.id, offer.kind, offer.side
            place = request.place if pressed.message_id else game.place
            await enqueue(tx, place, OfferClosed(*which, agree, [*map(Turn.dump, undone)]))
        if takes_back:
            return await _take_back(tx, game, undone)
        if agree:
            return await end_game(tx, game, Outcome(Ending.AGREED), side)
        await store.games.save(tx.sql, game.after_act_of(request.member, tx.now))
        await enqueue(tx, game.place, OfferDeclined(game.id, offer.kind, offer.side))
        return game


async def _undo_turn(tx: Transaction, request: Request, game: Game) -> Game:
    """Take back the member's last move against the computer, and mark the game as helped.

    A game that the computer has won by scoring is reopened.
    """
    undone = await _to_undo(tx.sql, game, lookup.my_side(game, request))
    if not request.place.can_post_to(game.place):
        raise RefusalError(Reason.GAMES_ELSEWHERE, games=[game])
    if game.outcome:
        if not game.is_lost_to_computer:
            raise _too_late_for(Kind.TAKEBACK, game)
        request.refuse_unless_games_allowed()
        await check_room(tx.sql, game.place, request.member, None, in_place=True)
        game = await reopen_game(tx, game)
    return await _take_back(tx, replace(game, helped=True), undone)


async def _to_undo(sql: Session, game: Game, side: Side) -> tuple[Turn, ...]:
    """The turns that a take-back for this side undoes: its last move, and any replies."""
    sides = (await store.moves.past(sql, game)).sides
    if side not in sides:
        raise RefusalError(Reason.NOTHING_TO_TAKE_BACK, game=game)
    kept = max(number for number, mover in enumerate(sides) if mover is side)
    return tuple(await store.moves.turns(sql, game, after=kept))


async def _take_back(tx: Transaction, game: Game, undone: tuple[Turn, ...]) -> Game:
    position = undone[0].previous
    kept = game.move_count - len(undone)
    # A slow game keeps its times, since going back would undo any that was given meanwhile.
    if game.terms.live:
        game = replace(game, time_left=await store.moves.time_before(tx.sql, game, kept + 1))
    game = replace(game, position=position, move_count=kept)
    await store.moves.keep_only(tx.sql, game, game.move_count)
    return await announce(tx, game.next_revision(), News.TAKEN_BACK, position.turn, undone=undone)


def _too_late_for(kind: Kind, game: Game) -> RefusalError:
    return RefusalError(Reason.TOO_LATE_TO_OFFER, kind=kind, game=game)
