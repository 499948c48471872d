"""Finding the tournament or the entrant that a command or a button refers to."""

import re
from typing import Literal

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Entrant, Phase, Role, Tournament
from bot.model import DAY, Member
from bot.play import Reason, RefusalError, Request
from bot.store.database import Session

Purpose = Literal["start", "organise", "play", "results"]
"""What a command does: start it, change it, change the member's entry, or use its results."""

_MOST_TO_CHOOSE_FROM = 100
_NUMBER = re.compile(r"#?([0-9]{1,9})(?: *:.*)?")


async def by_id(sql: Session, request: Request, tournament_id: int) -> Tournament:
    request.refuse_unless_posts_allowed()
    found = await queries.tournaments.get(sql, tournament_id)
    if (
        found
        and found.place.server_id == request.server.id
        and await only_visible(request, [found])
    ):
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


async def meant(request: Request, text: str | None, purpose: Purpose) -> list[Tournament]:
    """Find the tournaments that a command could mean, without their entrants and pairings.

    `text` is a name or a number. Without it, they are this channel's likeliest. It refuses if there
    is none that the member may see.
    """
    request.refuse_unless_posts_allowed()
    said = (text or "").strip()
    found = await (by_name(request, said) if said else _here(request))
    if not (found := await only_visible(request, found)):
        raise RefusalError(TournamentReason.NO_SUCH_TOURNAMENT, named=bool(said))
    return await _likeliest(request, found, purpose)


async def latest(request: Request) -> list[Tournament]:
    """Return the server's latest tournaments that the member may see, without their entrants."""
    request.refuse_unless_posts_allowed()
    found = await queries.tournaments.latest(request.read, request.server.id, _MOST_TO_CHOOSE_FROM)
    return await only_visible(request, found)


async def only_visible(request: Request, found: list[Tournament]) -> list[Tournament]:
    entered = await queries.entrants.statuses_of(request.read, request.member)
    may_see = request.viewer.may_see
    return [each for each in found if each.id in entered or may_see(each.place, [each.organiser])]


def entrant_of(tournament: Tournament, user_id: int, seed: int | None = None) -> Entrant:
    """Find an entrant by their id or, if they have been forgotten and so have none, by seed."""
    for each in tournament.entrants:
        if each.member.id == user_id and (each.member.is_person or each.seed == seed):
            return each
    raise RefusalError(TournamentReason.NO_LONGER_ENTERED, tournament=tournament)


async def is_organiser(sql: Session, tournament: Tournament, member: Member) -> bool:
    """Whether this member is the tournament's organiser or one of its co-organisers."""
    is_first = member == tournament.organiser
    return is_first or await queries.roles.has(sql, tournament, Role.CO_ORGANISER, member)


async def by_name(request: Request, text: str) -> list[Tournament]:
    """Return the tournament with this number, or the latest ones with this name in any case."""
    said = text.strip().casefold()
    found = [each for each in await latest(request) if each.name.casefold() == said]
    # Autocomplete submits `#3`, so that must not be taken for another tournament's name.
    if (number := _NUMBER.fullmatch(said)) and (said.startswith("#") or not found):
        return await queries.tournaments.numbered(request.read, request.server.id, int(number[1]))
    return found


async def _here(request: Request) -> list[Tournament]:
    """Return this channel's latest tournaments or, in a tournament game's thread, that one."""
    sql, place = request.read, request.place
    found = await queries.tournaments.latest_in(sql, place)
    if place.parent_id and not any(each.place.is_at(place) for each in found):
        running = await store.games.running_in(sql, place.channel_id)
        game = running[0] if running else await store.games.last_ended_in(sql, place.channel_id)
        if game and (paired := await queries.tournaments.of_game(sql, game)):
            return [paired[0]]
    return found


async def _likeliest(
    request: Request, found: list[Tournament], purpose: Purpose
) -> list[Tournament]:
    """Keep the tournaments that a command most likely means: the member's own, then running ones.

    For results the order is running, finished, open, and only then the member's own. If all of the
    likeliest are over, only the first is kept, which is the latest. For results, one of the
    member's own that ended within a day is kept too if none of the likeliest is theirs.
    """
    own = await _members_own(request, found, purpose)

    def likelihood(each: Tournament) -> tuple[bool, ...]:
        is_running, is_own = each.phase is Phase.RUNNING, each in own and not each.is_over
        if purpose == "results":
            return is_running, each.phase is Phase.FINISHED, not each.is_over, is_own
        # `start` may be sent again for one that has just begun, or be meant for an open one.
        return is_own, is_running and purpose != "start", not each.is_over

    highest = max(map(likelihood, found))
    best = [each for each in found if likelihood(each) == highest]
    best = best[:1] if best[0].is_over else best
    if purpose == "results" and not any(each in own for each in best):
        finished = (each for each in own if each.phase is Phase.FINISHED)
        best += [each for each in finished if request.now < (each.ended_at or 0) + DAY][:1]
    return best


async def _members_own(
    request: Request, found: list[Tournament], purpose: Purpose
) -> list[Tournament]:
    """Return the tournaments that the member plays in or organises, as the purpose requires."""
    sql, member, playing = request.read, request.member, set()
    if purpose in ("play", "results"):
        statuses = await queries.entrants.statuses_of(sql, member)
        playing = {id_ for id_, status in statuses.items() if not status.is_out}
    return [
        each
        for each in found
        if each.id in playing or (purpose != "play" and await is_organiser(sql, each, member))
    ]
