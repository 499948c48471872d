"""The leaderboard, and a member's profile."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.model import DIRECT_MESSAGES, Member, Server
from bot.model.rating import PODIUM, Result, Standing
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request
from bot.store.careers import Among
from bot.store.database import Session

_MOST_ON_A_PODIUM = 10


class Ranked(NamedTuple):
    standing: Standing
    rank: int | None
    """None for a member who is not on the leaderboard."""


class Profile(NamedTuple):
    ranked: Ranked
    tally: Counter[Result]
    against_me: Counter[Result] | None
    latest_results: list[Result]
    """Newest first."""
    latest_ratings: list[int]
    """Oldest first."""
    against_computer: dict[str | None, Counter[Result]]
    levels_beaten: set[str | None]
    """In a standard game, with no hint or take-back."""
    seasons_won: list[int]


async def count(request: Request, season: int) -> int:
    return await store.standings.count(request.read, _in_season(request, season))


async def page(request: Request, season: int, *, skip: int, size: int) -> list[Ranked]:
    return await _page(request.read, _in_season(request, season), skip, size)


async def podium(sql: Session, server_id: int, season: int) -> list[Ranked]:
    top = await _page(sql, Server(server_id, season=season), 0, _MOST_ON_A_PODIUM)
    return [each for each in top if each.rank and each.rank <= PODIUM]


async def _page(sql: Session, server: Server, skip: int, size: int) -> list[Ranked]:
    listed = await store.standings.page(sql, server, skip=skip, size=size)
    ranks = {}
    # The first may share its rank with some on the page before.
    if listed and (first := await store.standings.rank(sql, server, listed[0])):
        ranks[listed[0].listed_rating] = first
    return [
        Ranked(standing, ranks.setdefault(standing.listed_rating, place))
        for place, standing in enumerate(listed, skip + 1)
    ]


async def around(request: Request, season: int, *, skip: int, most: int) -> list[Standing]:
    """Those who may belong on a page: the ones listed about there, and the best who had left."""
    sql, server, half = request.read, _in_season(request, season), most // 2
    gone = await store.standings.page(sql, server, skip=0, size=half, has_left=True)
    start = max(0, skip - half // 2)
    return gone + await store.standings.page(sql, server, skip=start, size=most - len(gone))


async def ranked(request: Request, season: int, member: Member) -> Ranked:
    server = _in_season(request, season)
    standing = await store.standings.get(request.read, server, member)
    return Ranked(standing, await store.standings.rank(request.read, server, standing))


async def profile(request: Request, member: Member) -> Profile:
    sql, server, me = request.read, request.server, request.member
    theirs, mine = await _counted(request, member), await _counted(request, me)
    played = await store.careers.against_computer(sql, theirs, member)
    by_level: defaultdict[str | None, Counter[Result]] = defaultdict(Counter)
    for alike in played:
        by_level[alike.terms.level][alike.result] += alike.games
    unaided = [each for each in played if each.terms.is_standard and not each.helped]
    return Profile(
        await ranked(request, server.season, member),
        await store.careers.tally(sql, theirs, member),
        await store.careers.tally(sql, mine, member, me) if member != me else None,
        await store.careers.latest_results(sql, theirs, member),
        await store.careers.latest_ratings(sql, server.id, server.season, member),
        by_level,
        {each.terms.level for each in unaided if each.result is Result.WIN},
        await store.standings.seasons_won(sql, server, member),
    )


async def _counted(request: Request, member: Member) -> Among:
    """Games that were played where the bot is no member count in every profile."""
    in_view = (
        await request.servers_to_list(request.read)
        if member == request.member
        else [request.server.id]
    )
    return Among({DIRECT_MESSAGES, *in_view}, await store.members.servers_of(request.read, member))


def _in_season(request: Request, season: int) -> Server:
    if not 1 <= season <= request.server.season:
        raise RefusalError(Reason.NO_SUCH_SEASON, season=request.server.season)
    return replace(request.server, season=season)
