"""Starting a game, ending a game, and saving and announcing each change in between."""

from dataclasses import replace
from typing import Any

from bot import store
from bot.engine import Outcome, Side
from bot.model import Game, Member, News, Place, Terms, Turn, Update
from bot.model.clock import BySide
from bot.model.offer import Kind
from bot.model.post import ChallengeChanged, NewDeadline, OfferClosed, OpenThread, RenameThread
from bot.play import Transaction, activity, dms, enqueue
from bot.play.ratings import ratings
from bot.play.services import GameChanged
from bot.store.database import new_id


async def start_game(
    tx: Transaction,
    gold: Member,
    blue: Member,
    terms: Terms,
    *,
    place: Place,
    challenge_id: int | None = None,
    new_thread: bool = False,
    challenged: tuple[Member, int] | None = None,
) -> Game:
    """Store a new game, and enqueue its first board.

    With `new_thread`, the opening of a thread is enqueued first: `place` is then that future
    thread, or the channel to open it in. `challenged` is the challenger and the time of their
    challenge, which is noted as when they last acted.
    """
    first = await _first_to_move(tx, gold, blue, terms, place)
    start = terms.starting_position(first, tx.services.rng)
    game = Game(
        id=new_id(),
        number=0,
        gold=gold,
        blue=blue,
        place=place,
        unrated=terms.unrated,
        terms=terms,
        start=start,
        position=start,
        started_at=tx.now,
        challenge_id=challenge_id,
        placed=0 if terms.setup == "rulebook" else None,
        time_left=BySide(terms.clock, terms.clock) if terms.clock and terms.increment else None,
    )
    game = game.after_act_of(*challenged) if challenged else game
    game = await store.games.add(tx.sql, game)
    if new_thread:
        await enqueue(tx, place, OpenThread(game.id))
    return await announce(tx, game, News.START, first)


async def end_game(
    tx: Transaction, game: Game, outcome: Outcome, by: Side | None, turn: Turn | None = None
) -> Game:
    """Store a game's result, rate it, enqueue its last board, and call the features' hooks.

    `by` is the side whose action ended the game, and `turn` the move that did, if there was one.
    """
    game = replace(
        game.next_revision(),
        unrated=await ratings.why_unrated(tx.sql, game, outcome, tx.now),
        outcome=outcome,
        ended_at=tx.now,
    )
    await ratings.rate(tx.sql, game)
    game = await announce(tx, game, News.MOVE if turn else News.END, by, turn)
    for feature in tx.services.features:
        await feature.on_game_end(tx, game)
    return game


async def reopen_game(tx: Transaction, game: Game) -> Game:
    """Make a finished game against the computer a running one again, for a take-back.

    Edits are enqueued to remove the result from its challenge's message and its thread's name.
    """
    await store.games.clear_result(tx.sql, game)
    await refresh_result(tx, game)
    return replace(game, outcome=None, ended_at=None)


async def refresh_result(tx: Transaction, game: Game) -> None:
    """Enqueue edits of a game's challenge message and thread name, which give its result."""
    if game.place.allows_posts:
        await refresh_challenge(tx, game)
        if game.place.parent_id:
            await enqueue(tx, game.place, RenameThread(game.place.channel_id, game.id))


async def announce(
    tx: Transaction,
    game: Game,
    news: News,
    side: Side | None,
    turn: Turn | None = None,
    **more: Any,
) -> Game:
    """Save a game, and enqueue the update that tells its channel the news.

    `side` says whose doing it was. The board shows `turn`, by default the game's last. `more` are
    further fields of the update.
    """
    update = Update.of(game, news, side, turn or await store.moves.last_turn(tx.sql, game), **more)
    game = game.after_act_of(tx.origin.member if tx.origin else None, tx.now)
    if game.has_offer and news.changes_game:
        game = await _close_offers(tx, game, news, side)
    await store.games.save(tx.sql, game)
    await activity.note_play(tx)
    await enqueue(tx, game.place, update)
    await dms.remind_mover(tx, game, news)
    tx.events.append(GameChanged(game, news))
    return game


async def relocate(tx: Transaction, game: Game, place: Place) -> Game:
    """Move a game and its waiting posts to another channel or thread, and mend the links to it."""
    game = replace(game, place=place, board_id=None)
    await store.games.save_place(tx.sql, game)
    await store.outbox.redirect(tx.sql, game.id, place)
    await refresh_challenge(tx, game)
    for feature in tx.services.features:
        await feature.on_game_moved(tx, game)
    return game


async def refresh_challenge(tx: Transaction, game: Game) -> None:
    """Enqueue an edit of the message of the challenge that began this game, if one did."""
    if game.challenge_id and (challenge := await store.challenges.get(tx.sql, game.challenge_id)):
        await enqueue(tx, challenge.place, ChallengeChanged(challenge.id))


async def refresh_deadline(tx: Transaction, game: Game) -> None:
    """Enqueue an edit of a running game's board, to show its deadline and who is away."""
    if game.board_id and not game.outcome:
        await enqueue(tx, game.place, NewDeadline(game.board_id, game.id, after_outage=False))


async def _close_offers(tx: Transaction, game: Game, news: News, by: Side | None) -> Game:
    """Close a game's open offers of a draw or a take-back, and enqueue edits of their messages.

    A player's draw offer stays open over their own move, since people offer and then move.
    """
    own_turn = news in (News.MOVE, News.PLACED) and not game.outcome
    kept = False
    for offer in (await store.offers.of_game(tx.sql, game)).values():
        if offer.is_open and own_turn and (offer.kind, offer.side) == (Kind.DRAW, by):
            kept = True
        elif offer.is_open:
            await store.offers.save(tx.sql, game, offer._replace(is_open=False))
            if offer.message_id and news is not News.MOVED:
                lapsed = OfferClosed(offer.message_id, game.id, offer.kind, offer.side)
                await enqueue(tx, game.place, lapsed)
    return replace(game, has_offer=kept)


async def _first_to_move(
    tx: Transaction, gold: Member, blue: Member, terms: Terms, place: Place
) -> Side:
    if terms.first in tuple(Side):
        return Side(terms.first)
    if terms.first == "winner":
        last = await store.games.last_of(tx.sql, place.server_id, gold, blue)
        if last and last.outcome and last.outcome.winner:
            return Side.GOLD if last.player(last.outcome.winner) == gold else Side.BLUE
    return tx.services.rng.choice(list(Side))
