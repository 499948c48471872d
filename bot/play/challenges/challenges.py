"""Making a challenge and answering it."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, NoReturn

from bot import store
from bot.engine import Position
from bot.model.challenge import Challenge, State
from bot.model.game import Game
from bot.model.member import FORGOTTEN, Member, told_apart
from bot.model.place import Place
from bot.model.rating import Rated
from bot.model.terms import Terms
from bot.play import activity
from bot.play.challenges import limits
from bot.play.challenges.options import rematch_terms, with_sides_swapped
from bot.play.errors import Reason, RefusalError
from bot.play.games import lookup
from bot.play.games.fair_play import refuse_help
from bot.play.games.lifecycle import start_game
from bot.play.ratings import ratings
from bot.play.request import Request
from bot.play.services import ChallengeClosed, Services, Transaction
from bot.store.database import Session, UnavailableError, new_id


class Offered(NamedTuple):
    challenge: Challenge
    may_ping: bool
    called: Sequence[int] = ()
    """Those who are to hear of an open one."""


async def offer(
    request: Request,
    opponent: Member | None,
    terms: Terms,
    *,
    in_place: bool,
    unseen: Container[int] = (),
    rematch_of: Game | None = None,
) -> Offered:
    """Challenge one member, or anyone. `in_place` says that the game will get no thread.

    The `unseen` challenges stand in no way, since whoever they are for cannot see them.
    """
    request.refuse_unless_games_allowed()
    if opponent == request.member:
        raise RefusalError(Reason.CHALLENGED_SELF)
    server, me, may_ping = request.server, request.member, False
    terms = replace(terms, no_server=not request.place.allows_ratings)
    async with request.transaction() as tx:
        if rematch_of:
            await _refuse_if_begun(tx.sql, request, rematch_of)
        await limits.check_challenge(tx.sql, request, opponent, unseen)
        await _refuse_if_busy(tx.sql, request, opponent, request.place if in_place else None)
        if terms.level and terms.start and terms.starts_from_position:
            await refuse_help(tx.sql, request, Position.parse(terms.start))
        if opponent and opponent.is_person:
            theirs = await store.preferences.get(tx.sql, opponent.id)
            if not theirs.challenges:
                raise RefusalError(Reason.TAKES_NO_CHALLENGES, opponent=opponent)
            may_ping = theirs.pings and await limits.may_ping(tx.sql, request, opponent)
            language = theirs.language
            await store.members.remember(
                tx.sql, server.id, replace(opponent, language=language), tx.now
            )
            terms = await _with_pair_limit(tx, request, opponent, terms)
        await activity.remember_member(tx)
        made = Challenge(new_id(), request.place, me, opponent, terms, tx.now)
        await store.challenges.add(tx.sql, made)
        called = [] if opponent or terms.no_server else await limits.whom_to_call(tx.sql, request)
        # Read back for what only the store knows, such as the opponent's language.
        return Offered(await _waiting(tx.sql, request, made.id), may_ping, called)


async def open_to_me(request: Request) -> list[Challenge]:
    """The oldest first."""
    found = await store.challenges.open_to_all(request.read, request.place)
    others = [each for each in found if each.challenger != request.member]
    waiting = [each for each in others if each.is_waiting(request.now)]
    return [each for each in waiting if request.viewer.may_see(each.place)]


async def refuse_if_no_game_here(request: Request, *, in_place: bool) -> None:
    request.refuse_unless_games_allowed()
    await _refuse_if_busy(request.read, request, None, request.place if in_place else None)


def are_the_same(mine: Terms, theirs: Terms) -> bool:
    aside = replace(theirs, over_pair_limit=False, live=mine.live, no_server=mine.no_server)
    return mine == with_sides_swapped(aside)


async def rematch_of(request: Request, game_id: int) -> tuple[Game, Member, Terms]:
    """The game, with the opponent and the terms to offer."""
    game = await lookup.finished_game(request.read, request, game_id)
    side = lookup.my_side(game, request)
    if game.terms.assigned:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    if game.player(side.other) == FORGOTTEN:
        raise RefusalError(Reason.OPPONENT_GONE)
    return game, game.player(side.other), rematch_terms(game, side)


async def posted(request: Request, challenge: Challenge, message_id: int | None) -> None:
    # The challenge itself is saved and out. Without this, it only cannot be linked to or edited.
    with suppress(UnavailableError):
        async with request.services.transaction(request.place, timeout=30) as tx:
            await store.challenges.set_message(tx.sql, challenge.id, message_id)
            stored = await store.challenges.get(tx.sql, challenge.id)
            if stored and stored.state is not State.WAITING:
                tx.events.append(ChallengeClosed(stored))


async def to_accept(request: Request, challenge_id: int) -> Challenge:
    return await _waiting_for_me(request.read, request, challenge_id)


async def refuse_for_leaver(request: Request, challenge: Challenge) -> NoReturn:
    """Withdraw the challenge of someone who has left the server."""
    async with request.transaction() as tx:
        await store.members.set_left(tx.sql, request.server.id, [challenge.challenger])
        await close_unanswered(tx, await _waiting(tx.sql, request, challenge.id), State.WITHDRAWN)
    raise RefusalError(Reason.CHALLENGER_LEFT, challenger=challenge.challenger)


async def accept(
    request: Request, challenge_id: int, place: Place, thread_id: int | None
) -> tuple[Challenge, Game]:
    """Begin the game in the challenge's place, or in a new thread with its message's id."""
    async with request.transaction() as tx:
        challenge = await _waiting_for_me(tx.sql, request, challenge_id)
        if not (challenge.place.is_at(place) and request.place.can_post_to(place)):
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        if not request.server.allows_games_in(place):
            raise RefusalError(Reason.NOT_IN_THIS_CHANNEL, server=request.server)
        await _refuse_if_busy(tx.sql, request, challenge.challenger, None if thread_id else place)
        await activity.remember_member(tx)
        challenger, me = told_apart([challenge.challenger, request.member])
        terms = await _with_pair_limit(tx, request, challenger, challenge.terms)
        terms = replace(terms, no_server=terms.no_server or not request.place.allows_ratings)
        challenge = replace(challenge, place=place, challenger=challenger, opponent=me, terms=terms)
        return await _start(tx, challenge, thread_id and (challenge.message_id or thread_id))


async def accept_for_computer(
    request: Request, challenge_id: int, thread_id: int | None
) -> tuple[Challenge, Game]:
    async with request.transaction() as tx:
        challenge = await _waiting(tx.sql, request, challenge_id)
        await _refuse_if_busy(tx.sql, request, None, None if thread_id else request.place)
        return await _start(tx, replace(challenge, place=request.place), thread_id)


async def decline(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as tx:
        challenge = await _waiting_for_me(tx.sql, request, challenge_id)
        if challenge.opponent is None:
            raise RefusalError(Reason.OPEN_TO_ALL)
        return await store.challenges.close(tx.sql, challenge, State.DECLINED, tx.now)


async def cancel(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as tx:
        challenge = await _waiting(tx.sql, request, challenge_id)
        if challenge.challenger != request.member:
            raise RefusalError(Reason.NOT_CHALLENGER, challenger=challenge.challenger)
        return await store.challenges.close(tx.sql, challenge, State.CANCELLED, tx.now)


async def expire(services: Services, place: Place, challenge_id: int) -> None:
    async with services.transaction(place) as tx:
        challenge = await store.challenges.get(tx.sql, challenge_id)
        if challenge and challenge.state is State.WAITING:
            await close_unanswered(tx, challenge, State.EXPIRED)


async def close_unanswered(tx: Transaction, challenge: Challenge, state: State) -> None:
    closed = await store.challenges.close(tx.sql, challenge, state, tx.now)
    tx.events.append(ChallengeClosed(closed))


async def as_it_stands(
    services: Services, challenge_id: int
) -> tuple[Challenge | None, Game | None]:
    challenge = await store.challenges.get(services.db.read, challenge_id)
    return challenge, await store.games.of_challenge(services.db.read, challenge_id)


async def _start(
    tx: Transaction, challenge: Challenge, thread_id: int | None
) -> tuple[Challenge, Game]:
    gold, blue = challenge.players
    assert gold
    assert blue
    game = await start_game(
        tx,
        gold,
        blue,
        challenge.terms,
        place=challenge.place.thread(thread_id) if thread_id else challenge.place,
        counts_for=challenge.terms.unrated or Rated(challenge.place.server_id),
        challenge_id=challenge.id,
        new_thread=bool(thread_id),
        challenged=(challenge.challenger, challenge.created_at),
    )
    return await store.challenges.close(tx.sql, challenge, State.ACCEPTED, tx.now), game


async def _with_pair_limit(tx: Transaction, request: Request, other: Member, terms: Terms) -> Terms:
    rated = Rated(request.server.id)
    pairs = (request.member, other), (other, request.member)
    over = [await ratings.at_pair_limit(tx.sql, rated, *pair, tx.now) for pair in pairs]
    return replace(terms, over_pair_limit=terms.over_pair_limit or any(over))


async def _refuse_if_begun(sql: Session, request: Request, old: Game) -> None:
    for game in await store.games.running(sql, request.server.id, request.member):
        near = game.place.is_at(request.place) or game.place.is_under(request.place)
        if near and game.number > old.number and {game.gold, game.blue} == {old.gold, old.blue}:
            raise RefusalError(Reason.REMATCH_BEGUN, game=game)


async def _refuse_if_busy(
    sql: Session, request: Request, other: Member | None, in_place: Place | None
) -> None:
    await limits.check_room_for_a_game(sql, request, other)
    if in_place:
        await limits.check_one_game_here(sql, in_place, request.member, other)


async def _waiting(sql: Session, request: Request, challenge_id: int) -> Challenge:
    challenge = await store.challenges.get(sql, challenge_id)
    if not challenge or challenge.place.server_id != request.server.id:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    if challenge.state is State.ACCEPTED and (
        game := await store.games.of_challenge(sql, challenge_id)
    ):
        raise RefusalError(Reason.CHALLENGE_ACCEPTED, game=game)
    if challenge.state is not State.WAITING:
        raise RefusalError(Reason.CHALLENGE_CLOSED, state=challenge.state)
    if request.now >= challenge.expires_at:
        raise RefusalError(Reason.CHALLENGE_CLOSED, state=State.EXPIRED)
    return challenge


async def _waiting_for_me(sql: Session, request: Request, challenge_id: int) -> Challenge:
    challenge = await _waiting(sql, request, challenge_id)
    if challenge.challenger == request.member:
        raise RefusalError(Reason.OWN_CHALLENGE)
    if challenge.opponent not in (None, request.member):
        raise RefusalError(Reason.NOT_YOUR_CHALLENGE, opponent=challenge.opponent)
    return challenge
