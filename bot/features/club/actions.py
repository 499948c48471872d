"""What keeps a club going by itself: its welcome, the day's puzzle and the week's digest."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot import store
from bot.features.club import queries
from bot.features.puzzles import queries as puzzles_queries
from bot.features.tournaments import queries as tournaments_queries
from bot.features.tournaments.rules.tournament import Tournament
from bot.model.clock import DAY
from bot.model.game import Game
from bot.model.member import Member, told_apart
from bot.model.notice import Topic
from bot.model.place import Place
from bot.model.server import Server
from bot.play import notices
from bot.play.admin import configure
from bot.play.request import Request
from bot.play.services import Services

WEEK = 7 * DAY
_CLIMBERS_NAMED = 3
_MONDAY = 1


class Digest(NamedTuple):
    games: int
    climbers: list[tuple[Member, int]]
    best_game: Game | None
    coming: list[Tournament]


def with_club(server: Server, channel_id: int | None, now: int) -> Server:
    """Naming the same channel again starts a paused puzzle, from the next day."""
    if channel_id and channel_id == server.club_channel_id:
        return replace(server, club_since=now)
    since = now if channel_id else None
    return replace(server, club_channel_id=channel_id, club_since=since, club_due_at=since)


async def new_day(services: Services, _place: Place, server_id: int) -> None:
    async with services.transaction(Place(server_id)) as tx:
        server = await store.servers.get(tx.sql, server_id)
        if not (server.club_channel_id and server.club_since and server.club_due_at):
            return
        place, today = Place(server_id, server.club_channel_id), datetime.fromtimestamp(tx.now, UTC)
        midnight = tx.now // DAY * DAY
        await store.servers.save(tx.sql, replace(server, club_due_at=midnight + DAY))
        monday = midnight - (today.isoweekday() - _MONDAY) * DAY
        if server.club_due_at <= monday:
            await notices.owe(tx, place, Topic.DIGEST, monday)
        is_new = tx.now < server.club_since + WEEK
        if is_new or await puzzles_queries.any_solved(tx.sql, server_id, today.date(), days=7):
            await notices.owe(tx, place, Topic.PUZZLE, today.toordinal())


async def digest(services: Services, server_id: int, until: int) -> Digest | None:
    """None for a week in which nobody played."""
    sql, week = services.db.read, (server_id, until - WEEK, until)
    if not (games := await queries.count_games(sql, *week)):
        return None
    climbers = await queries.climbers(sql, *week, _CLIMBERS_NAMED)
    named = told_apart([member for member, _ in climbers])
    best_id = await queries.best_game(sql, *week)
    return Digest(
        games,
        [(member, gain) for member, (_, gain) in zip(named, climbers, strict=True)],
        await store.games.get(sql, best_id) if best_id else None,
        await tournaments_queries.unfinished(sql, server_id),
    )


async def set_channel(request: Request, channel_id: int | None) -> Server:
    if channel_id:
        request.refuse_unless_posts_allowed()
    server = await configure(request, lambda old: with_club(old, channel_id, request.now))
    request.services.timer.wake()
    return server
