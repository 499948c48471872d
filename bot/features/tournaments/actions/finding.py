"""Finding the tournament or pairing that a command or a button refers to."""

import re
from typing import Literal

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Pairing, Phase, Role, Tournament
from bot.model import Member
from bot.play import Reason, RefusalError, Request
from bot.play.games import lookup
from bot.store.database import Session

Purpose = Literal["organise", "play", "read"]
"""What a command does: change the tournament, change the member's entry, or use its results."""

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
    said = (text or "").strip().casefold()
    found = await (_by_name(request, said) if said else _here(request))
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


async def is_organiser(sql: Session, tournament: Tournament, member: Member) -> bool:
    """Whether this member is the tournament's organiser or one of its co-organisers."""
    is_first = member == tournament.organiser
    return is_first or await queries.roles.has(sql, tournament, Role.CO_ORGANISER, member)


async def pairing_of_game(
    request: Request, number: int, *, text: str | None, member: Member | None, round_: int | None
) -> tuple[Tournament, Pairing]:
    """Return the tournament and the pairing of the game with this number.

    It refuses if a tournament's name, a member or a round is given that is not that game's.
    """
    request.refuse_unless_posts_allowed()
    game = await lookup.numbered_game(request.read, request, number)
    if not (found := await queries.tournaments.of_game(request.read, game)):
        raise RefusalError(TournamentReason.NOT_A_TOURNAMENT_GAME, game=game)
    tournament, pairing = found
    named = await _by_name(request, text.strip().casefold()) if text else [tournament]
    agreement = {
        "tournament": tournament.id in [each.id for each in named],
        "member": member in (None, *game.players),
        "round": round_ in (None, pairing.round),
    }
    if option := next((name for name, agrees in agreement.items() if not agrees), None):
        raise RefusalError(TournamentReason.OPTIONS_DISAGREE, game=game, option=option)
    return found


def pairings_of_member(tournament: Tournament, member: Member, round_: int | None) -> list[Pairing]:
    """Return a member's latest pairing in this round or, with no round, their latest game.

    If they are in a game and have finished another, both could be meant, and both are returned.
    """
    if not (entrant := tournament.entry_of(member)):
        raise RefusalError(TournamentReason.NOT_IN_TOURNAMENT, tournament=tournament, player=member)
    theirs = [each for each in tournament.pairings if each.blue and entrant.seed in each.seeds]
    if round_:
        found = [each for each in theirs if each.round == round_ and not each.is_waiting][-1:]
    else:
        ended = [each for each in theirs if each.game_id and each.winner]
        ended.sort(key=lambda each: each.ended_at or 0)
        found = ended[-1:] + [each for each in theirs if each.is_running]
    if not found:
        raise RefusalError(TournamentReason.NO_SUCH_PAIRING, tournament=tournament, player=member)
    return found


async def _by_name(request: Request, said: str) -> list[Tournament]:
    """Return the tournament with this number, or the latest ones with this casefolded name."""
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
    """Narrow tournaments down to the member's own, and to the running ones before the others.

    For results, one with results comes before the member's own. Of those that are over, only the
    first in `found` counts, which is the latest.
    """
    statuses = await queries.entrants.statuses_of(request.read, request.member)
    own = set()
    for each in found:
        plays = each.id in statuses and not statuses[each.id].is_out and purpose != "organise"
        if plays or (purpose != "play" and await is_organiser(request.read, each, request.member)):
            own.add(each.id)

    def likelihood(each: Tournament) -> tuple[bool, ...]:
        is_running, is_own = each.phase is Phase.RUNNING, each.id in own and not each.is_over
        if purpose == "read":
            return is_running, each.phase is Phase.FINISHED, not each.is_over, is_own
        return is_own, is_running, not each.is_over

    best = [each for each in found if likelihood(each) == max(map(likelihood, found))]
    return best[:1] if best[0].is_over else best
