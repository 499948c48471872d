"""Finding an opponent: by accepting an open challenge, or else by making a challenge."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot import store
from bot.model import Challenge, Game, Member, Place, Terms
from bot.model.challenge import LIFETIME, State
from bot.model.clock import USUAL_CLOCK
from bot.play import Reason, RefusalError, Request, Transaction
from bot.play.challenges import answering, limits, making
from bot.play.challenges.limits import SECONDS_OF_A_DOUBLE_PRESS, Conflict
from bot.play.challenges.options import Options, terms_of
from bot.store.database import Session

WhereToPlay = Callable[[Challenge], tuple[Place, bool]]
"""Gives the place for a challenge's game, and whether the game gets a new thread there."""
_MOST_VOLUNTEERS = 50
# A volunteer who did not accept a member's challenge is not asked for them again this soon.
_PASSED_OVER_FOR = 2 * LIFETIME


class StillWaiting(NamedTuple):
    """The challenge with which a member is looking for an opponent already."""

    challenge: Challenge


async def volunteers_near(request: Request) -> list[Member]:
    """Some members who are always up for a slow game here, the nearest in rating first."""
    if not request.place.allows_posts:
        return []
    sql, server, me = request.read, request.server, request.member
    mu = (await store.standings.get(sql, server, me)).mu
    return await store.volunteers.nearest(sql, server, me, mu, request.now, _MOST_VOLUNTEERS)


async def others_looking(sql: Session, request: Request) -> list[Challenge]:
    """The challenges of other members who want a game with anyone, oldest first.

    They are the open ones, and those that a search has sent to a volunteer who has yet to answer.
    """
    searches = await store.challenges.searches_of_others(sql, request.server.id, request.member)
    found = await answering.open_to_me(sql, request)
    found += answering.unexpired_and_visible(request, searches)
    return sorted(found, key=lambda each: each.created_at)


async def find_opponent(
    request: Request, where: WhereToPlay, volunteers: Sequence[Member], gone: Sequence[Member]
) -> Game | Challenge | Conflict | StillWaiting:
    """Pair the member with another who is looking, or else challenge a volunteer, or else anyone.

    It is all one transaction, so two members who ask at once get one game. The members in `gone`
    are marked as having left the server.
    """
    terms = terms_of(request, Options())
    async with request.transaction() as tx:
        await _refuse_if_just_paired(tx, request)
        await store.members.set_left(tx.sql, request.server.id, gone)
        game = await _accept_oldest(tx, request, where)
        mine = await answering.my_searches(tx.sql, request)
        if game:
            for challenge in mine:
                await answering.close(tx, challenge, State.MATCHED)
            return game
        if mine:
            return StillWaiting(mine[0])
        # Check the member's own limits once here, rather than failing on them for each volunteer.
        request.refuse_unless_games_allowed()
        await making.refuse_unless_room(tx.sql, request, None)
        return (
            await limits.check_challenge(tx.sql, request, None, None)
            or await _challenge_a_volunteer(tx, request, volunteers, terms)
            or await making.challenge_in(tx, request, None, terms, is_search=True)
        )


async def _accept_oldest(tx: Transaction, request: Request, where: WhereToPlay) -> Game | None:
    for offered in await others_looking(tx.sql, request):
        if await store.members.has_left(tx.sql, request.server.id, offered.challenger):
            await answering.close(tx, offered, State.WITHDRAWN)
        elif offered.terms.is_even and await _are_both_free(tx, request, offered):
            place, new_thread = where(offered)
            with suppress(RefusalError):
                return await answering.accept_in(tx, request, offered, place, new_thread=new_thread)
    return None


async def _are_both_free(tx: Transaction, request: Request, offered: Challenge) -> bool:
    """Whether the challenger is not away and, for a live game, neither is playing one already."""
    if (await store.preferences.get(tx.sql, offered.challenger.id)).absence.is_on(tx.now):
        return False
    players = (offered.challenger, request.member) if offered.terms.live else ()
    return not any([await _plays_live(tx.sql, request, each) for each in players])


async def _challenge_a_volunteer(
    tx: Transaction, request: Request, volunteers: Sequence[Member], terms: Terms
) -> Challenge | None:
    server_id, me = request.server.id, request.member
    slow = terms if terms.is_slow else terms.with_clock(USUAL_CLOCK)
    lately = await store.challenges.made_by(tx.sql, server_id, me, tx.now - _PASSED_OVER_FOR)
    asked = {each.opponent for each in lately if each.state is not State.ACCEPTED}
    for other in volunteers:
        if other not in asked and await _has_room(tx, request, other):
            with suppress(RefusalError):
                made = await making.challenge_in(tx, request, other, slow, is_search=True)
                if isinstance(made, Challenge):
                    return made
    return None


async def _has_room(tx: Transaction, request: Request, volunteer: Member) -> bool:
    """Whether a volunteer has fewer slow games than they are up for, and none with the member.

    A challenge that waits for their answer counts as a game.
    """
    server_id = request.server.id
    games = await store.games.running(tx.sql, server_id, volunteer)
    waiting = await store.challenges.waiting_with(tx.sql, server_id, volunteer)
    terms = [each.terms for each in games] + [c.terms for c in waiting if c.opponent == volunteer]
    taken = sum(each.is_slow and not each.level for each in terms)
    wanted = await store.members.slow_games_wanted(tx.sql, server_id, volunteer)
    return taken < wanted and not any(game.side_of(request.member) for game in games)


async def _plays_live(sql: Session, request: Request, member: Member) -> bool:
    games = await store.games.running(sql, request.server.id, member)
    return any(game.terms.live and not game.terms.level for game in games)


async def _refuse_if_just_paired(tx: Transaction, request: Request) -> None:
    """Refuse a second press that follows one which has found a game."""
    for game in await store.games.running(tx.sql, request.server.id, request.member):
        if tx.now - game.started_at < SECONDS_OF_A_DOUBLE_PRESS and game.challenge_id:
            challenge = await store.challenges.get(tx.sql, game.challenge_id)
            if challenge and challenge.is_looking:
                raise RefusalError(Reason.JUST_PAIRED, game=game)
