"""Making a challenge and answering it."""

from dataclasses import replace

from bot.engine.board import Side
from bot.play.options import starting_position
from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import challenges, games, members, posts
from bot.store.challenges import Challenge, State
from bot.store.database import Database, Session, new_id
from bot.store.games import Game
from bot.store.members import Member
from bot.store.posts import News, Post
from bot.store.terms import Terms


async def offer(request: Request, opponent: Member | None, terms: Terms) -> Challenge:
    """Challenge one member, or anyone."""
    if opponent == request.member:
        raise RefusalError(Reason.CHALLENGED_SELF)
    challenge = Challenge(
        new_id(),
        request.server_id,
        request.channel_id,
        request.member,
        opponent,
        terms,
        created_at=request.now,
    )
    async with request.transaction() as sql:
        await _refuse_duplicate(sql, request, opponent)
        await _refuse_second_game(sql, request, opponent)
        if opponent:
            await members.remember(sql, request.server_id, opponent)
        await challenges.add(sql, challenge)
    return challenge


async def accept(request: Request, challenge_id: int) -> tuple[Challenge, Game]:
    async with request.transaction() as sql:
        challenge = await _waiting_for_me(sql, request, challenge_id)
        await _refuse_second_game(sql, request, challenge.challenger)
        challenge = replace(challenge, opponent=request.member)
        first = await _first_to_move(sql, request, challenge)
        start = starting_position(challenge.terms, first, request.rng)
        game = Game(
            id=challenge.id,
            server_id=request.server_id,
            number=await games.next_number(sql, request.server_id),
            channel_id=request.channel_id,
            gold=challenge.challenger,
            blue=request.member,
            terms=challenge.terms,
            start=start,
            position=start,
            started_at=request.now,
            unrated=challenge.terms.unrated,
        )
        await games.add(sql, game)
        await posts.owe(sql, Post.of(game, News.START, first, None), request.now)
        return await _close(sql, challenge, State.ACCEPTED), game


async def decline(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as sql:
        challenge = await _waiting_for_me(sql, request, challenge_id)
        if challenge.opponent is None:
            raise RefusalError(Reason.OPEN_TO_ALL)
        return await _close(sql, challenge, State.DECLINED)


async def cancel(request: Request, challenge_id: int) -> Challenge:
    async with request.transaction() as sql:
        challenge = await _waiting(sql, request, challenge_id)
        if challenge.challenger != request.member:
            raise RefusalError(Reason.NOT_CHALLENGER, challenger=challenge.challenger)
        return await _close(sql, challenge, State.CANCELLED)


async def expire(db: Database, overdue: Challenge) -> Challenge | None:
    """None if someone answered it after all."""
    async with db.transaction(overdue.server_id) as sql:
        challenge = await challenges.get(sql, overdue.server_id, overdue.id)
        if challenge and challenge.state is State.WAITING:
            return await _close(sql, challenge, State.EXPIRED)
    return None


async def _close(sql: Session, challenge: Challenge, state: State) -> Challenge:
    closed = replace(challenge, state=state)
    await challenges.close(sql, closed)
    return closed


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


async def _refuse_duplicate(sql: Session, request: Request, opponent: Member | None) -> None:
    for mine in await challenges.made_by(sql, request.server_id, request.member, request.now):
        if mine.state is State.WAITING and mine.opponent == opponent:
            if opponent:
                raise RefusalError(Reason.ALREADY_CHALLENGED, opponent=opponent, waiting=mine)
            if mine.channel_id == request.channel_id:
                raise RefusalError(Reason.ALREADY_OPEN, waiting=mine)
    if opponent:
        for theirs in await challenges.made_by(sql, request.server_id, opponent, request.now):
            if theirs.state is State.WAITING and theirs.opponent == request.member:
                raise RefusalError(Reason.CHALLENGED_BY_THEM, opponent=opponent, challenge=theirs)


async def _refuse_second_game(sql: Session, request: Request, other: Member | None) -> None:
    """One game for each member in a channel, so that `/move` can mean only one."""
    here = await games.running_in(sql, request.channel_id)
    for member, reason in ((request.member, Reason.YOU_PLAY_HERE), (other, Reason.THEY_PLAY_HERE)):
        for game in here:
            if member and game.side_of(member):
                raise RefusalError(reason, player=member, game=game)


async def _first_to_move(sql: Session, request: Request, challenge: Challenge) -> Side:
    if challenge.terms.first in tuple(Side):
        return Side(challenge.terms.first)
    if challenge.terms.first == "winner":
        gold, blue = challenge.challenger, request.member
        last = await games.last_between(sql, request.server_id, gold, blue)
        if last and last.outcome and last.outcome.winner:
            return Side.GOLD if last.player(last.outcome.winner) == gold else Side.BLUE
    return request.rng.choice(list(Side))
