"""Turning a server's club on or off, and scheduling its daily puzzle and weekly digest."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot import store
from bot.features.club import queries
from bot.features.puzzles import queries as puzzles
from bot.features.tournaments.queries import entrants, tournaments
from bot.features.tournaments.rules.tournament import Tournament
from bot.model import DAY, Game, Member, Place, Post, Server
from bot.play import NowDue, Request, Services, enqueue
from bot.store.database import Session

WEEK = 7 * DAY


class Digest(NamedTuple):
    game_count: int
    rating_gains: dict[Member, int]
    best_game: Game | None
    unfinished_tournaments: list[Tournament]


class DailyPuzzle(Post):
    kind, can_wait = "club_puzzle", True
    server_id: int
    day: int


class WeeklyDigest(Post):
    kind = "club_digest"
    server_id: int
    week_ended_at: int


async def set_channel(request: Request, channel_id: int | None) -> Server:
    """Set the channel for the server's daily puzzle and weekly digest, or stop both if it is None.

    A new channel gets today's puzzle at once. Setting the same channel again restarts the daily
    puzzle, from the next day, if it has stopped. Returns the server's updated settings.
    """
    if channel_id:
        request.refuse_unless_posts_allowed()
    async with request.transaction() as tx:
        server = await store.servers.get(tx.sql, request.server.id)
        if channel_id:
            await queries.start_club(tx.sql, server.id, channel_id, tx.now)
            tx.events.append(NowDue())
        await store.servers.save(tx.sql, server := replace(server, news_channel_id=channel_id))
    return server


async def post_for_new_day(services: Services, whole_server: Place, server_id: int) -> None:
    """Enqueue a server's daily puzzle and, once a week, its digest, and schedule tomorrow's run.

    The puzzle is left out if nobody in the server has solved one for a week, unless the club's
    channel was set within that week.
    """
    async with services.transaction(whole_server) as tx:
        channel_id = (await store.servers.get(tx.sql, server_id)).news_channel_id
        if not (channel_id and (club := await queries.get(tx.sql, server_id))):
            # A club that is turned off is kept to the day's end, in case it is turned on again.
            await queries.remove_club(tx.sql, server_id)
            return
        place, today = Place(server_id, channel_id), datetime.fromtimestamp(tx.now, UTC).date()
        midnight = tx.now // DAY * DAY
        await queries.set_due(tx.sql, server_id, midnight + DAY)
        if club.due_at <= (monday := midnight - today.weekday() * DAY):
            await enqueue(tx, place, WeeklyDigest(server_id, monday))
        is_new = tx.now < club.since + WEEK
        if is_new or await puzzles.any_solved_since(tx.sql, server_id, today - timedelta(weeks=1)):
            await enqueue(tx, place, DailyPuzzle(server_id, today.toordinal()))


async def digest(sql: Session, server_id: int, until: int) -> Digest | None:
    """Summarise a server's week that ended at `until`. Returns None if nobody played in it."""
    week = {"server": server_id, "since": until - WEEK, "until": until}
    if not (game_count := await queries.count_games(sql, week)):
        return None
    disqualified = await entrants.disqualified_since(sql, server_id, until - WEEK)
    gains = await queries.top_rating_gains(sql, week, disqualified)
    best = await queries.best_game(sql, week, disqualified)
    return Digest(game_count, gains, best, await tournaments.unfinished(sql, server_id))
