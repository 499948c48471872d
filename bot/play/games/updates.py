"""Loading the facts for an update's message, and recording that the message arrived."""

from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.engine import Side
from bot.model import MINUTE, Game, News, Update
from bot.model.offer import Kind, Offer
from bot.model.post import OfferClosed
from bot.model.rating import RatingChange
from bot.play import NowDue, Transaction, enqueue
from bot.play.games.lifecycle import refresh_result
from bot.store.database import Session


class Report(NamedTuple):
    """What a board's message shows: the game, its news, any rating changes and any offer."""

    game: Game
    update: Update
    rating_changes: dict[Side, RatingChange]
    offer: Offer | None = None


async def report_of(sql: Session, game: Game, update: Update) -> Report:
    changes = await store.standings.changes(sql, game.id) if game.outcome else {}
    offer = await _offer_of(sql, game, update) if update.news.is_offer else None
    return Report(game, update, changes, offer)


async def present_board(sql: Session, game: Game, news: News = News.AGAIN) -> Report:
    return await report_of(
        sql, game, Update.of(game, news, None, await store.moves.last_turn(sql, game))
    )


async def save_message_id(
    game: Game, update: Update, message_id: int | None, tx: Transaction, *, is_retry: bool
) -> None:
    """Store the id of the message that delivered a game's update, whether a board or an offer.

    A board that shows the latest change starts the mover's clock, as does a notice of time running
    out if `is_retry`. A finished game's board enqueues the edits that show its result. `game` is
    the game as it was when the update was sent.
    """
    if update.news.is_offer:
        await _record_offer(tx, game, update, message_id)
        return
    game = replace(game, board_id=message_id)
    if starts_clock := update.starts_clock_of(game, is_retry=is_retry):
        game = game.with_clock_started(tx.now)
        # A later alarm is found in time by the scheduler's own rounds.
        if 0 < game.clock.alarm_at < tx.now + MINUTE:
            tx.events.append(NowDue())
    await store.games.save_arrival(tx.sql, game, starts_clock=starts_clock)
    if game.outcome and update.revision == game.revision:
        await refresh_result(tx, game)


async def _record_offer(
    tx: Transaction, game: Game, update: Update, message_id: int | None
) -> None:
    offer = (await _offer_of(tx.sql, game, update))._replace(message_id=message_id)
    if offer.is_open:
        await store.offers.save(tx.sql, game, offer)
    elif message_id and not await store.outbox.of_subject(tx.sql, message_id):
        await enqueue(tx, game.place, OfferClosed(message_id, game.id, offer.kind, offer.side))


async def _offer_of(sql: Session, game: Game, update: Update) -> Offer:
    """The offer that an update announces. It is returned as closed if a later one replaced it."""
    assert update.side
    told = Offer(Kind(update.news), update.side, update.revision, is_open=False)
    latest = (await store.offers.of_game(sql, game)).get((told.kind, told.side))
    return latest if latest and latest.revision == told.revision else told
