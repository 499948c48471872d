"""Going away and coming back, which stops and restarts a member's slow clocks everywhere."""

from collections import defaultdict
from contextlib import suppress

from bot import store
from bot.model import Game
from bot.play import Reason, RefusalError, Request, activity
from bot.play.errors import UnavailableError
from bot.play.games.lifecycle import refresh_deadline
from bot.play.request import SECONDS_ONCE_DEFERRED


async def go_away(request: Request, days: int) -> int:
    """Stop the member's slow clocks for these days, and return the moment at which they run again.

    Refuses more days than the member has left this year.
    """
    async with request.transaction() as tx:
        last = (await store.preferences.get(tx.sql, request.member.id)).absence
        if last.is_on(tx.now):
            raise RefusalError(Reason.ALREADY_AWAY, until_time=last.until)
        if not 0 < days <= last.days_left(tx.now):
            raise RefusalError(Reason.TOO_LONG_AWAY, days=last.days_left(tx.now))
        await activity.remember_member(tx)
        absence = last.begun(tx.now, days)
        await store.preferences.change(tx.sql, request.member.id, absence=absence)
    await adjust_clocks(request)
    return absence.until


async def come_back(request: Request) -> None:
    """End the member's absence, if they are away, and let their slow clocks run again."""
    await _end_absence(request)
    await adjust_clocks(request)


async def end_by_move(request: Request, game: Game) -> bool:
    """End the absence of a member who has just moved against a person, and say whether it did.

    The caller then sends the board, and calls `adjust_clocks` for the member's other games.
    """
    if request.preferences.absence.is_on(request.now) and not game.terms.level:
        # The move is saved, so its board must go out even if this fails.
        with suppress(UnavailableError):
            await _end_absence(request)
            return True
    return False


async def slow_games(request: Request) -> list[Game]:
    """The member's running games on a slow clock, in every server and DM."""
    return [
        game
        for server_id in await store.members.servers_of(request.read, request.member)
        for game in await store.games.running(request.read, server_id, request.member)
        if game.terms.is_slow
    ]


async def adjust_clocks(request: Request) -> None:
    """Make each of the member's slow clocks follow their absence, and enqueue its board's edit.

    Each server or DM has its own transaction. If one fails, its games catch up at their next alarm,
    with no time lost.
    """
    by_lock: dict[int, list[Game]] = defaultdict(list)
    for game in await slow_games(request):
        by_lock[game.place.queue_key].append(game)
    for games in by_lock.values():
        with suppress(UnavailableError):
            await _adjust_under_one_lock(request, games)


async def _adjust_under_one_lock(request: Request, games: list[Game]) -> None:
    async with request.services.transaction(games[0].place, timeout=SECONDS_ONCE_DEFERRED) as tx:
        for game in await store.games.with_ids(tx.sql, [game.id for game in games]):
            if (adjusted := game.with_absence(tx.now)) != game:
                await store.games.save(tx.sql, adjusted)
            await refresh_deadline(tx, game)


async def _end_absence(request: Request) -> None:
    async with request.transaction() as tx:
        absence = (await store.preferences.get(tx.sql, request.member.id)).absence
        if absence.is_on(tx.now):
            await store.preferences.change(tx.sql, request.member.id, absence=absence.ended(tx.now))
