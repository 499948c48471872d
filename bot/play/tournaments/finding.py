"""Which tournament a command or a press is about."""

from bot import store
from bot.model.tournaments.tournament import Pairing, Tournament
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.play.services import Services
from bot.store.database import Session
from bot.store.tournaments import GameLink

_MOST_TO_CHOOSE_FROM = 100


async def by_id(sql: Session, request: Request, tournament_id: int) -> Tournament:
    found = await store.tournaments.get(sql, tournament_id)
    if found and found.place.server_id == request.server.id:
        return found
    raise RefusalError(Reason.UNKNOWN_CONTROL)


async def named(request: Request, text: str | None, *, looking_back: bool = False) -> Tournament:
    """By its number or its name. With neither, this channel's latest."""
    sql, said = request.read, (text or "").strip().casefold()
    number = said.removeprefix("#").partition(":")[0].strip()
    if not said:
        found = await store.tournaments.latest_in(sql, request.place)
        # Next week's opens as this week's ends, but it is this week's whose results people want.
        if (
            looking_back
            and found[1:]
            and found[0].created_at == found[1].ended_at
            and found[1].weekly
        ):
            following = await by_id(sql, request, found[0].id)
            return following if following.entrants else await by_id(sql, request, found[1].id)
    else:
        found = [each for each in await latest(request) if each.name.casefold() == said]
        if not found and number.isascii() and number.isdecimal() and len(number) < 10:
            found = await store.tournaments.numbered(sql, request.server.id, int(number))
    if not found:
        raise RefusalError(Reason.NO_SUCH_TOURNAMENT, named=bool(said))
    return await by_id(sql, request, found[0].id)


async def latest(request: Request) -> list[Tournament]:
    """Without their entrants or pairings."""
    return await store.tournaments.latest(request.read, request.server.id, _MOST_TO_CHOOSE_FROM)


async def stored(services: Services, tournament_id: int) -> Tournament | None:
    return await store.tournaments.get(services.db.read, tournament_id)


async def game_links(services: Services, pairings: list[Pairing]) -> dict[int | None, GameLink]:
    return await store.tournaments.game_links(services.db.read, pairings)
