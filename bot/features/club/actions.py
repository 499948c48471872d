"""Turning a club on, and what it posts by itself: the day's puzzle and the week's digest."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot import store
from bot.features.club import queries
from bot.features.puzzles import queries as puzzles
from bot.features.tournaments import queries as tournaments
from bot.features.tournaments.rules.tournament import Tournament
from bot.model import DAY, Game, Member, Place, Post, Server, told_apart
from bot.play import NowDue, Request, Services, enqueue

WEEK = 7 * DAY
_CLIMBERS_NAMED = 3


class Digest(NamedTuple):
    games: int
    climbers: list[tuple[Member, int]]
    best_game: Game | None
    coming: list[Tournament]


class DaysPuzzle(Post):
    kind, can_wait = "club_puzzle", True
    server_id: int
    day: int


class WeeksDigest(Post):
    kind = "club_digest"
    server_id: int
    week_ended_at: int


async def set_channel(request: Request, channel_id: int | None) -> Server:
    """Choose the club's channel, or with None turn the club off.

    Naming the same channel again restarts a puzzle that has paused, from the next day.
    """
    if channel_id:
        request.refuse_unless_posts_allowed()
    async with request.transaction() as tx:
        server = await store.servers.get(tx.sql, request.server.id)
        if not channel_id or channel_id != server.news_channel_id:
            await queries.remove_club(tx.sql, server.id)
        if channel_id:
            await queries.start_club(tx.sql, server.id, tx.now)
            tx.events.append(NowDue())
        await store.servers.save(tx.sql, server := replace(server, news_channel_id=channel_id))
    return server


async def post_for_new_day(services: Services, whole_server: Place, server_id: int) -> None:
    """Enqueue the day's puzzle, unless a week has passed unsolved, and a new week's digest."""
    async with services.transaction(whole_server) as tx:
        server, club = (
            await store.servers.get(tx.sql, server_id),
            await queries.club(tx.sql, server_id),
        )
        if not (server.news_channel_id and club):
            return
        place, today = (
            Place(server_id, server.news_channel_id),
            datetime.fromtimestamp(tx.now, UTC).date(),
        )
        midnight = tx.now // DAY * DAY
        await queries.set_due(tx.sql, server_id, midnight + DAY)
        if club.due_at <= (monday := midnight - today.weekday() * DAY):
            await enqueue(tx, place, WeeksDigest(server_id, monday))
        if tx.now < club.since + WEEK or await puzzles.any_solved(tx.sql, server_id, today, days=7):
            await enqueue(tx, place, DaysPuzzle(server_id, today.toordinal()))


async def digest(services: Services, server_id: int, until: int) -> Digest | None:
    """The digest of the week that ended at this moment, or None if nobody played in it."""
    sql, week = services.read, (server_id, until - WEEK, until)
    if not (games := await queries.count_games(sql, *week)):
        return None
    climbers = await queries.climbers(sql, *week, _CLIMBERS_NAMED)
    named = told_apart([member for member, _ in climbers])
    best_id = await queries.best_game(sql, *week)
    return Digest(
        games,
        [(member, gain) for member, (_, gain) in zip(named, climbers, strict=True)],
        await store.games.get(sql, best_id) if best_id else None,
        await tournaments.unfinished(sql, server_id),
    )
