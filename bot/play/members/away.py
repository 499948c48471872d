"""Going away and coming back, which stops and restarts a member's slow clocks everywhere."""

from collections import defaultdict
from contextlib import suppress

from bot import store
from bot.model import DAY, Game
from bot.model.post import NewDeadline
from bot.play import Reason, RefusalError, Request, activity, enqueue
from bot.play.errors import UnavailableError
from bot.play.request import SECONDS_ONCE_DEFERRED
from bot.store.database import Session


async def go_away(request: Request, until: int) -> None:
    """Stop the member's slow clocks until this moment. Refuses more days than they have left."""
    async with request.transaction() as tx:
        last = (await store.preferences.get(tx.sql, request.member.id)).absence
        if last.is_on(tx.now):
            raise RefusalError(Reason.ALREADY_AWAY, until_time=last.until)
        if not tx.now < until <= tx.now + last.days_left(tx.now) * DAY:
            raise RefusalError(Reason.NO_SUCH_DAY_AWAY, days=last.days_left(tx.now))
        await activity.remember_member(tx)
        await store.preferences.change(tx.sql, request.member.id, absence=last.begun(tx.now, until))
    await _adjust_clocks(request)


async def come_back(request: Request) -> None:
    """End the member's absence, if they are away, and let their slow clocks run again."""
    async with request.transaction() as tx:
        absence = (await store.preferences.get(tx.sql, request.member.id)).absence
        if not absence.is_on(tx.now):
            return
        await store.preferences.change(tx.sql, request.member.id, absence=absence.ended(tx.now))
    await _adjust_clocks(request)


async def end_by_move(request: Request, game: Game) -> bool:
    """End the absence of a member who has just moved against a person. Returns whether it did."""
    if request.preferences.absence.is_on(request.now) and not game.terms.level:
        # The move is saved, so its board must go out even if this fails.
        with suppress(UnavailableError):
            await come_back(request)
            return True
    return False


async def slow_games(sql: Session, request: Request) -> list[Game]:
    """The member's running games on a slow clock, in every server and DM."""
    return [
        game
        for server_id in await store.members.servers_of(sql, request.member)
        for game in await store.games.running(sql, server_id, request.member)
        if game.terms.is_slow
    ]


async def _adjust_clocks(request: Request) -> None:
    """Make each of the member's slow clocks follow their absence, and enqueue its board's edit.

    Each server or DM has its own transaction. If one fails, its games catch up at their next alarm.
    """
    by_lock: dict[int, list[Game]] = defaultdict(list)
    for game in await slow_games(request.read, request):
        by_lock[game.place.queue_key].append(game)
    for games in by_lock.values():
        opening = request.services.transaction(games[0].place, timeout=SECONDS_ONCE_DEFERRED)
        async with opening as tx:
            for game in await store.games.with_ids(tx.sql, [game.id for game in games]):
                if (adjusted := game.with_absence(tx.now)) != game:
                    await store.games.save(tx.sql, adjusted)
                if game.board_id and not game.outcome:
                    edit = NewDeadline(game.board_id, game.id, after_outage=False)
                    await enqueue(tx, game.place, edit)
