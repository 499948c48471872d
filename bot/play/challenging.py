"""Making a challenge and answering it."""

from contextlib import suppress
from dataclasses import replace

from bot.engine import Position
from bot.engine.board import Side
from bot.play import limits
from bot.play.announcing import announce
from bot.play.clock import wound
from bot.play.ending import at_pair_limit
from bot.play.fair_play import refuse_help
from bot.play.options import starting_position
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import challenges, games, members, preferences
from bot.store.challenges import Challenge, State
from bot.store.database import Database, Session, UnavailableError, new_id
from bot.store.games import Game
from bot.store.members import Member
from bot.store.posts import News
from bot.store.terms import Terms


async def offer(
    request: Request, opponent: Member | None, terms: Terms, *, in_place: bool
) -> Challenge:
    """Challenge one member, or anyone. `in_place` says that the game will get no thread."""
    request.refuse_if_not_allowed_here()
    if opponent == request.member:
        raise RefusalError(Reason.CHALLENGED_SELF)
    server_id, me, now = request.server_id, request.member, request.now
    async with request.transaction() as sql:
        await limits.check_challenge(sql, request, opponent)
        await _refuse_if_busy(sql, request, opponent, in_place=in_place)
        if terms.level and terms.start and terms.starts_from_position:
            await refuse_help(sql, request, Position.parse(terms.start))
        if opponent and opponent.is_person:
            if not (await preferences.get(sql, opponent.id)).challenges:
                raise RefusalError(Reason.TAKES_NO_CHALLENGES, opponent=opponent)
            await members.remember(sql, server_id, opponent)
            over = await at_pair_limit(sql, server_id, me, opponent, now)
            terms = replace(terms, over_pair_limit=over)
        challenge = Challenge(new_id(), server_id, request.channel_id, me, opponent, terms, now)
        await challenges.add(sql, challenge)
    return challenge


async def posted(request: Request, challenge: Challenge, message_id: int | None) -> None:
    # The challenge itself is saved and out. Without this, it only cannot be linked to or edited.
    with suppress(UnavailableError):
        async with request.db.transaction(request.server_id) as sql:
            await challenges.set_message(sql, challenge.id, message_id)


async def acceptable(
    sql: Session, request: Request, challenge_id: int, *, in_place: bool
) -> Challenge:
    """The challenge, if this member could accept it now."""
    challenge = await _waiting_for_me(sql, request, challenge_id)
    if challenge.channel_id != request.channel_id:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    request.refuse_if_not_allowed_here()
    await _refuse_if_busy(sql, request, challenge.challenger, in_place=in_place)
    return replace(challenge, opponent=request.member)


async def accept(
    request: Request, challenge_id: int, thread_id: int | None
) -> tuple[Challenge, Game]:
    """Begin the game, in the thread that was made for it or else in place."""
    async with request.transaction() as sql:
        challenge = await acceptable(sql, request, challenge_id, in_place=thread_id is None)
        return await _begin(sql, request, challenge, thread_id)


async def accept_for_computer(
    request: Request, challenge_id: int, thread_id: int | None
) -> tuple[Challenge, Game]:
    async with request.transaction() as sql:
        challenge = await _waiting(sql, request, challenge_id)
        await _refuse_if_busy(sql, request, None, in_place=thread_id is None)
        return await _begin(sql, request, challenge, thread_id)


async def decline(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as sql:
        challenge = await _waiting_for_me(sql, request, challenge_id)
        if challenge.opponent is None:
            raise RefusalError(Reason.OPEN_TO_ALL)
        return await challenges.close(sql, challenge, State.DECLINED, request.now)


async def cancel(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as sql:
        challenge = await _waiting(sql, request, challenge_id)
        if challenge.challenger != request.member:
            raise RefusalError(Reason.NOT_CHALLENGER, challenger=challenge.challenger)
        return await challenges.close(sql, challenge, State.CANCELLED, request.now)


async def expire(db: Database, overdue: Challenge, now: int) -> Challenge | None:
    """None if someone answered it after all."""
    async with db.transaction(overdue.server_id) as sql:
        challenge = await challenges.get(sql, overdue.server_id, overdue.id)
        if challenge and challenge.state is State.WAITING:
            return await challenges.close(sql, challenge, State.EXPIRED, now)
    return None


async def refuse_second_game(sql: Session, request: Request, other: Member | None) -> None:
    """One game for each member in a channel, so that `/move` can mean only one."""
    here = await games.running_in(sql, request.channel_id)
    for member, reason in ((request.member, Reason.YOU_PLAY_HERE), (other, Reason.THEY_PLAY_HERE)):
        for game in here:
            if member and member.is_person and game.side_of(member):
                raise RefusalError(reason, player=member, game=game)


async def _begin(
    sql: Session, request: Request, challenge: Challenge, thread_id: int | None
) -> tuple[Challenge, Game]:
    assert challenge.opponent
    first = await _first_to_move(sql, request, challenge)
    start = starting_position(challenge.terms, first, request.rng)
    game = Game(
        id=challenge.id,
        server_id=request.server_id,
        number=await games.next_number(sql, request.server_id),
        channel_id=thread_id or request.channel_id,
        parent_id=request.channel_id if thread_id else request.parent_id,
        gold=challenge.challenger,
        blue=challenge.opponent,
        terms=challenge.terms,
        start=start,
        position=start,
        placed=0 if challenge.terms.setup == "rulebook" else None,
        started_at=request.now,
        unrated=challenge.terms.unrated,
    )
    await games.add(sql, game)
    game = await announce(sql, wound(game, request.now), News.START, first, request.now)
    return await challenges.close(sql, challenge, State.ACCEPTED, request.now), game


async def _refuse_if_busy(
    sql: Session, request: Request, other: Member | None, *, in_place: bool
) -> None:
    await limits.check_room_for_a_game(sql, request, other)
    if in_place:
        await refuse_second_game(sql, request, other)


async def _waiting(sql: Session, request: Request, challenge_id: int) -> Challenge:
    challenge = await challenges.get(sql, request.server_id, challenge_id)
    if challenge is None:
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


async def _first_to_move(sql: Session, request: Request, challenge: Challenge) -> Side:
    if challenge.terms.first in tuple(Side):
        return Side(challenge.terms.first)
    if challenge.terms.first == "winner":
        gold = challenge.challenger
        last = await games.last_of(sql, request.server_id, gold, challenge.opponent)
        if last and last.outcome and last.outcome.winner:
            return Side.GOLD if last.player(last.outcome.winner) == gold else Side.BLUE
    return request.rng.choice(list(Side))
