"""Which tournament a command or a press is about."""

import re

from bot import store
from bot.features.tournaments import queries
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Pairing, Tournament
from bot.model import Member
from bot.play import Reason, RefusalError, Request, Services
from bot.play.games import lookup
from bot.store.database import Session

_MOST_TO_CHOOSE_FROM = 100
_NUMBER = re.compile(r"#?([0-9]{1,9})(?: *:.*)?")


async def by_id(sql: Session, request: Request, tournament_id: int) -> Tournament:
    request.refuse_unless_posts_allowed()
    found = await queries.get(sql, tournament_id)
    if found and found.place.server_id == request.server.id and await _visible(request, [found]):
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


async def named(request: Request, text: str | None, *, looking_back: bool = False) -> Tournament:
    """By its number or its name. With neither, this thread's own or this channel's latest."""
    request.refuse_unless_posts_allowed()
    said = (text or "").strip().casefold()
    found = await (_by_name(request, said) if said else _here(request, looking_back=looking_back))
    tournament = found and await queries.get(request.read, found)
    if not (tournament and await _visible(request, [tournament])):
        raise RefusalError(TournamentReason.NO_SUCH_TOURNAMENT, named=bool(said))
    return tournament


async def pairing_of_game(request: Request, number: int) -> tuple[int, Pairing]:
    """The id of the tournament that a game is in, and the game's pairing."""
    request.refuse_unless_posts_allowed()
    game = await lookup.numbered_game(request.read, request, number)
    if not (found := await queries.of_game(request.read, game)):
        raise RefusalError(TournamentReason.NOT_A_TOURNAMENT_GAME, game=game)
    return found.tournament.id, found.pairing


def pairing_of_member(tournament: Tournament, member: Member, round_: int | None) -> Pairing:
    """Their latest that has begun or been forfeited, of this round if one is named."""
    entrant = tournament.entry_of(member)
    for each in reversed(tournament.pairings if entrant else ()):
        is_theirs = entrant and each.blue and entrant.seed in each.seeds
        if is_theirs and not each.is_waiting and round_ in (None, each.round):
            return each
    raise RefusalError(TournamentReason.NO_SUCH_PAIRING, tournament=tournament, player=member)


async def _by_name(request: Request, said: str) -> int | None:
    """`#3` is always a number, since that is what autocomplete submits."""
    found = [each for each in await latest(request) if each.name.casefold() == said]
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
            return paired.tournament.id
    # Next week's opens as this week's ends, but it is this week's whose results people want.
    is_next_weeks = found[1:] and found[1].weekly and found[0].created_at == found[1].ended_at
    if looking_back and is_next_weeks and not found[0].started_at:
        return found[1].id
    return found[0].id if found else None


async def latest(request: Request) -> list[Tournament]:
    """The server's latest tournaments that the member may see, without entrants or pairings."""
    request.refuse_unless_posts_allowed()
    found = await queries.latest(request.read, request.server.id, _MOST_TO_CHOOSE_FROM)
    return await _visible(request, found)


async def _visible(request: Request, found: list[Tournament]) -> list[Tournament]:
    """Those of these tournaments that the member may see."""
    entered = await queries.entered(request.read, request.member)
    may_see = request.viewer.may_see
    return [each for each in found if each.id in entered or may_see(each.place, [each.organiser])]


async def to_ping(services: Services, members: list[Member]) -> list[int]:
    sql = services.read
    return [m.id for m in members if m.is_person and (await store.preferences.get(sql, m.id)).pings]


async def trophies(request: Request, member: Member) -> list[tuple[Tournament, int]]:
    """A member's places on podiums, best first, in the tournaments that the asker may see."""
    won = await queries.trophies(request.read, request.server.id, member)
    seen = await _visible(request, [tournament for tournament, _ in won]) if won else []
    return [(tournament, rank) for tournament, rank in won if tournament in seen]
