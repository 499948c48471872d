"""Finding the tournament or pairing that a command or a button refers to."""

import re

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Pairing, Tournament
from bot.model import Member
from bot.play import Reason, RefusalError, Request
from bot.play.games import lookup
from bot.store.database import Session

_MOST_TO_CHOOSE_FROM = 100
_NUMBER = re.compile(r"#?([0-9]{1,9})(?: *:.*)?")


async def by_id(sql: Session, request: Request, tournament_id: int) -> Tournament:
    request.refuse_unless_posts_allowed()
    found = await queries.get(sql, tournament_id)
    if (
        found
        and found.place.server_id == request.server.id
        and await only_visible(request, [found])
    ):
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


async def named(request: Request, text: str | None, *, looking_back: bool = False) -> Tournament:
    """Find the tournament whose number or name is `text` or, without it, this channel's latest.

    It refuses if there is none that the member may see. Without `text`, `looking_back` prefers a
    weekly tournament that has just ended to next week's.
    """
    request.refuse_unless_posts_allowed()
    said = (text or "").strip().casefold()
    found = await (_by_name(request, said) if said else _here(request, looking_back=looking_back))
    tournament = found and await queries.get(request.read, found)
    if not (tournament and await only_visible(request, [tournament])):
        raise RefusalError(TournamentReason.NO_SUCH_TOURNAMENT, named=bool(said))
    return tournament


async def pairing_of_game(request: Request, number: int) -> tuple[int, Pairing]:
    """Return the tournament id and the pairing of the game with this number."""
    request.refuse_unless_posts_allowed()
    game = await lookup.numbered_game(request.read, request, number)
    if not (found := await queries.of_game(request.read, game)):
        raise RefusalError(TournamentReason.NOT_A_TOURNAMENT_GAME, game=game)
    tournament, pairing = found
    return tournament.id, pairing


def pairing_of_member(tournament: Tournament, member: Member, round_: int | None) -> Pairing:
    """Return the member's latest started or forfeited pairing, in this round if one is given."""
    entrant = tournament.entry_of(member)
    for each in reversed(tournament.pairings if entrant else ()):
        is_theirs = entrant and each.blue and entrant.seed in each.seeds
        if is_theirs and not each.is_waiting and round_ in (None, each.round):
            return each
    raise RefusalError(TournamentReason.NO_SUCH_PAIRING, tournament=tournament, player=member)


async def _by_name(request: Request, said: str) -> int | None:
    """Return the id of the tournament with this number or casefolded name, or None.

    A name is looked for only among the latest tournaments that the member may see.
    """
    found = [each for each in await latest(request) if each.name.casefold() == said]
    # Autocomplete submits `#3`, so that must not be taken for another tournament's name.
    if (number := _NUMBER.fullmatch(said)) and (said.startswith("#") or not found):
        found = await queries.numbered(request.read, request.server.id, int(number[1]))
    return found[0].id if found else None


async def _here(request: Request, *, looking_back: bool) -> int | None:
    sql, place = request.read, request.place
    found = await queries.latest_in(sql, place)
    if place.parent_id and not (found and found[0].place.is_at(place)):
        running = await store.games.running_in(sql, place.channel_id)
        game = running[0] if running else await store.games.last_ended_in(sql, place.channel_id)
        if game and (paired := await queries.of_game(sql, game)):
            return paired[0].id
    # Next week's tournament opens as this week's ends, but people want this week's results.
    is_next_weeks = found[1:] and found[1].weekly and found[0].created_at == found[1].ended_at
    if looking_back and is_next_weeks and not found[0].started_at:
        return found[1].id
    return found[0].id if found else None


async def latest(request: Request) -> list[Tournament]:
    """Return the server's latest tournaments that the member may see, without their entrants."""
    request.refuse_unless_posts_allowed()
    found = await queries.latest(request.read, request.server.id, _MOST_TO_CHOOSE_FROM)
    return await only_visible(request, found)


async def only_visible(request: Request, found: list[Tournament]) -> list[Tournament]:
    entered = await queries.entered(request.read, request.member)
    may_see = request.viewer.may_see
    return [each for each in found if each.id in entered or may_see(each.place, [each.organiser])]
