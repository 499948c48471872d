"""What keeps one member from flooding a server. None of it counts moves or accepted challenges."""

from collections.abc import Container

from bot import store
from bot.model.challenge import LIFETIME, Challenge, State
from bot.model.clock import HOUR, MINUTE
from bot.model.game import Game
from bot.model.member import FORGOTTEN, Member
from bot.model.place import Place
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.database import Session

RUNNING_GAMES = 25
WAITING_CHALLENGES = 5
CHALLENGES_A_MINUTE = 10
PAUSE_AFTER_DECLINE = 10 * MINUTE
PAUSE_BETWEEN_PINGS = HOUR
MOST_CALLED = 10
TYPED_LENGTH = 200


def check_length(text: str) -> None:
    if len(text) > TYPED_LENGTH:
        raise RefusalError(Reason.TOO_LONG, most=TYPED_LENGTH)


async def check_room_for_a_game(sql: Session, request: Request, other: Member | None) -> None:
    for member, reason in (
        (request.member, Reason.YOU_PLAY_ENOUGH),
        (other, Reason.THEY_PLAY_ENOUGH),
    ):
        if (
            member
            and member.is_person
            and len(await _challenged_games(sql, request.server.id, member)) >= RUNNING_GAMES
        ):
            raise RefusalError(reason, player=member, most=RUNNING_GAMES)


async def check_one_game_here(sql: Session, place: Place, me: Member, other: Member | None) -> None:
    """One game for each member in a channel, so that `/move` can mean only one."""
    for member, reason in ((me, Reason.YOU_PLAY_HERE), (other, Reason.THEY_PLAY_HERE)):
        if member and member.is_person:
            for game in await _challenged_games(sql, place.server_id, member):
                if game.place.is_at(place):
                    raise RefusalError(reason, player=member, game=game)


async def may_ping(sql: Session, request: Request, opponent: Member) -> bool:
    """Not while they have lately been asked in vain by this member, who may be a newcomer
    only for having been forgotten since."""
    since = request.now - PAUSE_BETWEEN_PINGS
    is_known = await store.members.is_known(sql, request.server.id, request.member)
    challenger = request.member if is_known else FORGOTTEN
    return not any(
        old.opponent == opponent and old.message_id and old.state is not State.ACCEPTED
        for old in await store.challenges.made_by(sql, request.server.id, challenger, since)
    )


async def whom_to_call(sql: Session, request: Request) -> list[int]:
    since = request.now - PAUSE_BETWEEN_PINGS
    return await store.members.call_to_play(
        sql, request.server.id, request.member, now=request.now, not_since=since, limit=MOST_CALLED
    )


async def check_challenge(
    sql: Session, request: Request, opponent: Member | None, unseen: Container[int]
) -> None:
    now = request.now
    since = now - LIFETIME - PAUSE_AFTER_DECLINE
    mine = await store.challenges.made_by(sql, request.server.id, request.member, since)
    waiting = [challenge for challenge in mine if challenge.is_waiting(now)]
    await _check_duplicate(sql, request, opponent, waiting, unseen)

    for old in mine:
        again_at = (old.closed_at or 0) + PAUSE_AFTER_DECLINE
        if old.state is State.DECLINED and old.opponent == opponent and now < again_at:
            raise RefusalError(Reason.DECLINED_LATELY, opponent=opponent, again_at=again_at)
    if len(waiting) >= WAITING_CHALLENGES:
        oldest = min(waiting, key=lambda challenge: challenge.created_at)
        raise RefusalError(Reason.TOO_MANY_WAITING, most=WAITING_CHALLENGES, waiting=oldest)
    this_minute = (old for old in mine if old.created_at > now - MINUTE)
    if sum(old.state is not State.ACCEPTED for old in this_minute) >= CHALLENGES_A_MINUTE:
        raise RefusalError(Reason.TOO_MANY_A_MINUTE, most=CHALLENGES_A_MINUTE)


async def _check_duplicate(
    sql: Session,
    request: Request,
    opponent: Member | None,
    waiting: list[Challenge],
    unseen: Container[int],
) -> None:
    def stands(challenge: Challenge) -> bool:
        return challenge.id not in unseen and request.place.can_post_to(challenge.place)

    for mine in waiting:
        if mine.terms.level and mine.opponent == opponent:
            raise RefusalError(Reason.GAME_STARTING)
        if opponent and mine.opponent == opponent and stands(mine):
            raise RefusalError(Reason.ALREADY_CHALLENGED, opponent=opponent, waiting=mine)
        if not (opponent or mine.opponent) and mine.place.is_at(request.place):
            raise RefusalError(Reason.ALREADY_OPEN, waiting=mine)
    if opponent:
        since = request.now - LIFETIME
        for theirs in await store.challenges.made_by(sql, request.server.id, opponent, since):
            for_me = theirs.opponent == request.member and stands(theirs)
            if for_me and theirs.is_waiting(request.now):
                raise RefusalError(Reason.CHALLENGED_BY_THEM, opponent=opponent, challenge=theirs)


async def _challenged_games(sql: Session, server_id: int, member: Member) -> list[Game]:
    """The member's running games that count towards the limits."""
    return [
        game
        for game in await store.games.running(sql, server_id, member)
        if not game.terms.assigned
    ]
