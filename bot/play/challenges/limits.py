"""The limits that keep one member from flooding a server with challenges."""

from typing import NamedTuple

from bot import store
from bot.model import FORGOTTEN, HOUR, MINUTE, Member, Viewer
from bot.model.challenge import LIFETIME, Challenge, State
from bot.play import Reason, RefusalError, Request
from bot.store.database import Session

WAITING_CHALLENGES = 5
CHALLENGES_A_MINUTE = 10
PAUSE_AFTER_DECLINE = 10 * MINUTE
PAUSE_BETWEEN_PINGS = HOUR
MOST_CALLED = 10
SECONDS_OF_A_DOUBLE_PRESS = 5


class Conflict(NamedTuple):
    """A waiting challenge that stands in the way of a new one, and the reason to give."""

    waiting: Challenge
    reason: Reason


async def may_ping(sql: Session, request: Request, opponent: Member) -> bool:
    """Whether the member's new challenge may ping this opponent.

    It may not if they sent the same opponent a challenge in the last hour that was not accepted.
    """
    since = request.now - PAUSE_BETWEEN_PINGS
    # A newcomer may be one only for having been forgotten since.
    is_known = await store.members.is_known(sql, request.server.id, request.member)
    challenger = request.member if is_known else FORGOTTEN
    return not any(
        old.opponent == opponent and old.message_id and old.state is not State.ACCEPTED
        for old in await store.challenges.made_by(sql, request.server.id, challenger, since)
    )


async def check_challenge(
    sql: Session, request: Request, opponent: Member | None, their_view: Viewer | None
) -> Conflict | None:
    """Check the member's new challenge against the limits, and return None if it may be made.

    Returns a Conflict if it duplicates a waiting challenge, or if the member has too many waiting.
    Refuses if this opponent has just declined one, or the member has made too many in a minute.

    A challenge that its recipient cannot see is no duplicate, but still counts towards too many.
    `their_view` tells which channels the opponent can see.
    """
    now = request.now
    since = now - LIFETIME - PAUSE_AFTER_DECLINE
    mine = await store.challenges.made_by(sql, request.server.id, request.member, since)
    theirs = (
        await store.challenges.made_by(sql, request.server.id, opponent, since) if opponent else []
    )
    for old in (*mine, *theirs):
        view = their_view if old.challenger == request.member else request.viewer
        stands = request.place.can_post_to(old.place) and (not view or view.may_see(old.place))
        if stands and old.is_waiting(now) and (conflict := _as_duplicate(request, opponent, old)):
            return conflict

    for old in mine:
        again_at = (old.closed_at or 0) + PAUSE_AFTER_DECLINE
        if old.state is State.DECLINED and old.opponent == opponent and now < again_at:
            raise RefusalError(Reason.DECLINED_LATELY, opponent=opponent, again_at=again_at)
    if len(waiting := [old for old in mine if old.is_waiting(now)]) >= WAITING_CHALLENGES:
        return Conflict(min(waiting, key=lambda old: old.created_at), Reason.TOO_MANY_WAITING)
    this_minute = (old for old in mine if old.created_at > now - MINUTE)
    if sum(old.state is not State.ACCEPTED for old in this_minute) >= CHALLENGES_A_MINUTE:
        raise RefusalError(Reason.TOO_MANY_A_MINUTE, most=CHALLENGES_A_MINUTE)
    return None


def _as_duplicate(request: Request, opponent: Member | None, old: Challenge) -> Conflict | None:
    if not opponent:
        is_same = not old.opponent and old.place.is_at(request.place)
        return Conflict(old, Reason.ALREADY_OPEN) if is_same else None
    if {old.challenger, old.opponent} != {request.member, opponent}:
        return None
    reason = Reason.ALREADY_CHALLENGED if old.opponent == opponent else Reason.CHALLENGED_BY_THEM
    return Conflict(old, reason)
