"""The leaderboard, and a member's profile."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.model import DIRECT_MESSAGES, Member, Server
from bot.model.rating import PODIUM, Result, Standing
from bot.play import Reason, RefusalError, Request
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
    latest_ratings: list[int]
    against_computer: dict[str, Counter[Result]]
    levels_beaten: set[str]
    """The computer's levels that the member has beaten in a standard game with no help."""
    seasons_won: list[int]


async def podium(sql: Session, server_id: int, season: int) -> list[Ranked]:
    top = await page(sql, Server(server_id, season=season), skip=0, size=_MOST_ON_A_PODIUM)
    return [each for each in top if each.rank and each.rank <= PODIUM]


async def page(sql: Session, server: Server, *, skip: int, size: int) -> list[Ranked]:
    listed = await store.standings.page(sql, server, skip=skip, size=size)
    ranks = {}
    # The first may share its rank with some on the page before.
    if listed and (first := await store.standings.rank(sql, server, listed[0])):
        ranks[listed[0].listed_rating] = first
    return [
        Ranked(standing, ranks.setdefault(standing.listed_rating, place))
        for place, standing in enumerate(listed, skip + 1)
    ]


async def around(sql: Session, server: Server, *, skip: int, most: int) -> list[Standing]:
    """Up to `most` standings whose members should be checked for having left or come back.

    They are the best-rated of those marked as having left, then those on the leaderboard from a
    little above the page that begins after `skip` entries.
    """
    gone = await store.standings.of_leavers(sql, server, most // 2)
    start = max(0, skip - most // 4)
    return gone + await store.standings.page(sql, server, skip=start, size=most - len(gone))


async def ranked(sql: Session, server: Server, member: Member) -> Ranked:
    standing = await store.standings.get(sql, server, member)
    return Ranked(standing, await store.standings.rank(sql, server, standing))


async def profile(request: Request, member: Member) -> Profile:
    sql, server, me = request.read, request.server, request.member
    theirs, mine = await _counted(request, member), await _counted(request, me)
    return Profile(
        await ranked(sql, server, member),
        await store.careers.tally(sql, theirs, member),
        await store.careers.tally(sql, mine, member, me) if member != me else None,
        await store.careers.latest_results(sql, theirs, member),
        await store.careers.latest_ratings(sql, server.id, server.season, member),
        *await store.careers.against_computer(sql, theirs, member),
        await store.standings.seasons_won(sql, server, member),
    )


async def levels_beaten(request: Request) -> set[str]:
    """The computer's levels that the requester has beaten, as their profile counts them."""
    among = await _counted(request, request.member)
    return (await store.careers.against_computer(request.read, among, request.member))[1]


async def _counted(request: Request, member: Member) -> Among:
    """The servers whose games count in this member's profile, as the requester sees it."""
    in_view = (
        await request.servers_to_list(request.read)
        if member == request.member
        else [request.server.id]
    )
    return Among({DIRECT_MESSAGES, *in_view}, await store.members.servers_of(request.read, member))


def in_season(request: Request, season: int | None) -> Server:
    """A copy of the request's server with its season set to this one, for reading standings.

    None means the present season. Refuses a season that the server has not had.
    """
    season = request.server.season if season is None else season
    if not 1 <= season <= request.server.season:
        raise RefusalError(Reason.NO_SUCH_SEASON, season=request.server.season)
    return replace(request.server, season=season)
