"""Making a challenge and answering it."""

from contextlib import suppress
from dataclasses import replace

from bot import store
from bot.engine import Position
from bot.model.challenge import Challenge, State
from bot.model.game import Game
from bot.model.member import FORGOTTEN, Member
from bot.model.rating import Rated
from bot.model.terms import Terms
from bot.play import limits, lookup, ratings
from bot.play.errors import Reason, RefusalError
from bot.play.fair_play import refuse_help
from bot.play.games import start_game
from bot.play.options import rematch_terms
from bot.play.request import Request
from bot.play.services import ChallengeClosed, Services, Transaction
from bot.store.database import Session, UnavailableError, new_id


async def offer(
    request: Request, opponent: Member | None, terms: Terms, *, in_place: bool
) -> Challenge:
    """Challenge one member, or anyone. `in_place` says that the game will get no thread."""
    request.refuse_if_not_allowed_here()
    if opponent == request.member:
        raise RefusalError(Reason.CHALLENGED_SELF)
    server, me = request.server, request.member
    async with request.transaction() as tx:
        await limits.check_challenge(tx.sql, request, opponent)
        await _refuse_if_busy(tx.sql, request, opponent, in_place=in_place)
        if terms.level and terms.start and terms.starts_from_position:
            await refuse_help(tx.sql, request, Position.parse(terms.start))
        if opponent and opponent.is_person:
            if not (await store.preferences.get(tx.sql, opponent.id)).challenges:
                raise RefusalError(Reason.TAKES_NO_CHALLENGES, opponent=opponent)
            await store.members.remember(tx.sql, server.id, opponent)
            over = await ratings.at_pair_limit(tx.sql, Rated(server.id), me, opponent, tx.now)
            terms = replace(terms, over_pair_limit=over)
        challenge = Challenge(new_id(), request.place, me, opponent, terms, tx.now)
        await store.challenges.add(tx.sql, challenge)
    return challenge


async def rematch_of(request: Request, game_id: int) -> tuple[Member, Terms]:
    """The opponent and the terms to offer."""
    game = await lookup.finished_game(request.read, request, game_id)
    side = lookup.my_side(game, request)
    if game.player(side.other) == FORGOTTEN:
        raise RefusalError(Reason.OPPONENT_GONE)
    return game.player(side.other), rematch_terms(game.terms, side)


async def posted(request: Request, challenge: Challenge, message_id: int | None) -> None:
    # The challenge itself is saved and out. Without this, it only cannot be linked to or edited.
    with suppress(UnavailableError):
        async with request.services.transaction(request.server.id) as tx:
            await store.challenges.set_message(tx.sql, challenge.id, message_id)


async def accept(
    request: Request, challenge_id: int, thread_id: int | None
) -> tuple[Challenge, Game]:
    """Begin the game in a new thread, which has the id of the challenge's message, or in place."""
    async with request.transaction() as tx:
        challenge = await _waiting_for_me(tx.sql, request, challenge_id)
        if not challenge.place.is_at(request.place):
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        request.refuse_if_not_allowed_here()
        await _refuse_if_busy(tx.sql, request, challenge.challenger, in_place=not thread_id)
        thread_id = thread_id and (challenge.message_id or thread_id)
        return await _start(tx, request, replace(challenge, opponent=request.member), thread_id)


async def accept_for_computer(
    request: Request, challenge_id: int, thread_id: int | None
) -> tuple[Challenge, Game]:
    async with request.transaction() as tx:
        challenge = await _waiting(tx.sql, request, challenge_id)
        await _refuse_if_busy(tx.sql, request, None, in_place=not thread_id)
        return await _start(tx, request, challenge, thread_id)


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


async def expire(services: Services, server_id: int, challenge_id: int) -> None:
    async with services.transaction(server_id) as tx:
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
    tx: Transaction, request: Request, challenge: Challenge, thread_id: int | None
) -> tuple[Challenge, Game]:
    assert challenge.opponent
    game = await start_game(
        tx,
        challenge.challenger,
        challenge.opponent,
        challenge.terms,
        place=request.place.thread(thread_id) if thread_id else request.place,
        counts_for=challenge.terms.unrated or Rated(request.server.id),
        challenge_id=challenge.id,
        new_thread=bool(thread_id),
    )
    return await store.challenges.close(tx.sql, challenge, State.ACCEPTED, tx.now), game


async def _refuse_if_busy(
    sql: Session, request: Request, other: Member | None, *, in_place: bool
) -> None:
    await limits.check_room_for_a_game(sql, request, other)
    if in_place:
        await limits.check_one_game_here(sql, request.place, request.member, other)


async def _waiting(sql: Session, request: Request, challenge_id: int) -> Challenge:
    challenge = await store.challenges.get(sql, challenge_id)
    if not challenge or challenge.place.server_id != request.server.id:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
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
