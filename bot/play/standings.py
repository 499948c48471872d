"""The leaderboard, and a member's profile."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot import store
from bot.model.member import Member
from bot.model.rating import Result, Standing
from bot.model.server import Server
from bot.play.errors import Reason, RefusalError
from bot.play.request import Request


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
    levels_beaten: set[str | None]


async def count(request: Request, season: int) -> int:
    return await store.standings.count(request.read, _in_season(request, season))


async def page(request: Request, season: int, *, skip: int, size: int) -> list[Ranked]:
    server = _in_season(request, season)
    listed = await store.standings.page(request.read, server, skip=skip, size=size)
    return [Ranked(standing, rank) for rank, standing in enumerate(listed, skip + 1)]


async def ranked(request: Request, season: int, member: Member) -> Ranked:
    server = _in_season(request, season)
    standing = await store.standings.get(request.read, server, member)
    return Ranked(standing, await store.standings.rank(request.read, server, standing))


async def profile(request: Request, member: Member) -> Profile:
    sql, server, me = request.read, request.server, request.member
    return Profile(
        await ranked(request, server.season, member),
        await store.careers.tally(sql, server.id, member),
        await store.careers.tally(sql, server.id, member, me) if member != me else None,
        await store.careers.latest_results(sql, server.id, member),
        await store.careers.latest_ratings(sql, server.id, server.season, member),
        await store.careers.levels_beaten(sql, server.id, member),
    )


def _in_season(request: Request, season: int) -> Server:
    if not 1 <= season <= request.server.season:
        raise RefusalError(Reason.NO_SUCH_SEASON, season=request.server.season)
    return replace(request.server, season=season)
