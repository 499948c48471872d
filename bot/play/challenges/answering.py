"""Accepting, declining or cancelling a challenge, and letting one expire."""

from dataclasses import replace
from typing import NoReturn

from bot import store
from bot.model import Game, Member, Place, Terms
from bot.model.challenge import Challenge, State
from bot.model.post import ChallengeChanged, SearchEnded
from bot.play import Reason, RefusalError, Request, Services, Transaction, activity, enqueue
from bot.play.games.lifecycle import start_game
from bot.play.games.limits import check_room
from bot.play.ratings import ratings
from bot.store.database import Session, update


async def open_to_me(sql: Session, request: Request) -> list[Challenge]:
    """Other members' waiting challenges to anyone that this member can accept, oldest first."""
    return unexpired_and_visible(
        request, await store.challenges.open_to(sql, request.place, request.member)
    )


def unexpired_and_visible(request: Request, found: list[Challenge]) -> list[Challenge]:
    """Those of these challenges that still wait, in a place that the member may see."""
    return [
        each
        for each in found
        if each.is_waiting(request.now) and request.viewer.may_see(each.place)
    ]


async def my_searches(sql: Session, request: Request) -> list[Challenge]:
    """The member's waiting challenges with which they look for a game with anyone."""
    return [
        each
        for each in await store.challenges.waiting_with(sql, request.server.id, request.member)
        if each.challenger == request.member and each.is_looking and each.is_waiting(request.now)
        if request.place.can_post_to(each.place)
    ]


async def waiting_for_me(sql: Session, request: Request, challenge_id: int) -> Challenge:
    """The challenge with this id, or a refusal if it is not the member's to answer."""
    challenge = await _waiting(sql, request, challenge_id)
    if challenge.challenger == request.member:
        raise RefusalError(Reason.OWN_CHALLENGE)
    if challenge.opponent not in (None, request.member):
        raise RefusalError(Reason.NOT_YOUR_CHALLENGE, opponent=challenge.opponent)
    return challenge


async def accept(request: Request, challenge_id: int, place: Place, *, new_thread: bool) -> Game:
    """Accept a challenge, and begin its game in the challenge's place or in a new thread there."""
    async with request.transaction() as tx:
        challenge = await waiting_for_me(tx.sql, request, challenge_id)
        return await accept_in(tx, request, challenge, place, new_thread=new_thread)


async def accept_in(
    tx: Transaction, request: Request, challenge: Challenge, place: Place, *, new_thread: bool
) -> Game:
    """Accept a waiting challenge within a transaction. Any refusal comes before the first write."""
    if not (challenge.place.is_at(place) and request.place.can_post_to(place)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    if not request.server.allows_games_in(place):
        raise RefusalError(Reason.NOT_IN_THIS_CHANNEL, server=request.server)
    challenger, me = challenge.challenger, request.member
    if challenge.is_looking and await store.blocked_members.has_blocked(tx.sql, challenger, me):
        raise RefusalError(Reason.TAKES_NO_CHALLENGES, opponent=challenger)
    await check_room(
        tx.sql, place, me, challenger, in_place=not new_thread, is_looking=challenge.is_looking
    )
    await activity.remember_member(tx)
    if challenge.is_looking:
        for mine in await my_searches(tx.sql, request):
            if mine.is_search:
                await close(tx, mine, State.MATCHED)
    terms = await with_pair_limit(tx, request, challenger, challenge.terms)
    terms = replace(terms, no_server=terms.no_server or not request.place.allows_ratings)
    challenge = replace(challenge, place=place, opponent=me, terms=terms)
    await enqueue(tx, place, ChallengeChanged(challenge.id))
    return await begin_game(tx, challenge, new_thread=new_thread)


async def begin_game(tx: Transaction, challenge: Challenge, *, new_thread: bool) -> Game:
    """Close a challenge as accepted, and start its game."""
    (gold, blue), place = challenge.players, challenge.place
    assert gold
    assert blue
    await store.challenges.close(tx.sql, challenge, State.ACCEPTED, tx.now)
    return await start_game(
        tx,
        gold,
        blue,
        challenge.terms,
        # A thread has the id of the message that it hangs from.
        place=place.thread(challenge.message_id) if new_thread and challenge.message_id else place,
        challenge_id=challenge.id,
        new_thread=new_thread,
        challenged=(challenge.challenger, challenge.created_at),
    )


async def decline(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as tx:
        challenge = await waiting_for_me(tx.sql, request, challenge_id)
        if challenge.opponent is None:
            raise RefusalError(Reason.OPEN_TO_ALL)
        return await close(tx, challenge, State.DECLINED)


async def cancel(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as tx:
        challenge = await _waiting(tx.sql, request, challenge_id)
        if challenge.challenger != request.member:
            raise RefusalError(Reason.NOT_CHALLENGER, challenger=challenge.challenger)
        return await close(tx, challenge, State.CANCELLED)


async def refuse_for_leaver(request: Request, challenge: Challenge) -> NoReturn:
    """Mark the challenger as having left the server, withdraw their challenge, then refuse."""
    async with request.transaction() as tx:
        await store.members.set_left(tx.sql, request.server.id, [challenge.challenger])
        await close(tx, await _waiting(tx.sql, request, challenge.id), State.WITHDRAWN)
    raise RefusalError(Reason.CHALLENGER_LEFT, challenger=challenge.challenger)


async def expire(services: Services, place: Place, challenge_id: int) -> None:
    async with services.transaction(place) as tx:
        challenge = await store.challenges.get(tx.sql, challenge_id)
        if challenge and challenge.state is State.WAITING:
            await close(tx, challenge, State.EXPIRED)


async def close(tx: Transaction, challenge: Challenge, state: State) -> Challenge:
    """Close a challenge with no game, and enqueue the edit of its message.

    A challenger who was looking for anyone is told, unless it was their own doing.
    """
    await enqueue(tx, challenge.place, ChallengeChanged(challenge.id))
    if challenge.is_looking and state in (State.EXPIRED, State.DECLINED, State.VOID):
        await enqueue(tx, challenge.place, SearchEnded(challenge.id))
    return await store.challenges.close(tx.sql, challenge, state, tx.now)


async def save_message_id(challenge_id: int, message_id: int | None, tx: Transaction) -> None:
    await update(tx.sql, "challenges", challenge_id, message_id=message_id)


async def with_pair_limit(tx: Transaction, request: Request, other: Member, terms: Terms) -> Terms:
    """The terms, made unrated if the member and `other` are at a pair's daily rated-game limit."""
    pairs = (request.member, other), (other, request.member)
    over = [await ratings.at_pair_limit(tx.sql, request.server.id, *pair, tx.now) for pair in pairs]
    return replace(terms, over_pair_limit=terms.over_pair_limit or any(over))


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
