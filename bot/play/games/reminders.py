"""Reminding a player to move, with one message for all their games that need one now."""

from collections.abc import Sequence
from dataclasses import replace

from bot import store
from bot.model import Game, News
from bot.model.clock import ClockState
from bot.model.post import Reminders
from bot.play import Transaction, dms, enqueue
from bot.play.games.lifecycle import announce, refresh_deadline
from bot.store.database import new_id

# A reminder may come early by this share of its clock, which is two hours of a day.
_EARLY_BY = 1 / 12


async def remind(tx: Transaction, due: Game) -> None:
    """Remind the player who is to move in the game `due`.

    If they are soon to be reminded of other games in the same server, or their absence has just
    ended, they get one message that lists the games. Otherwise the board is sent again.
    """
    running = await store.games.running(tx.sql, due.place.server_id, due.mover)
    near = [
        each for each in running if each.id != due.id and _can_share_reminder(each, due, tx.now)
    ]
    is_back = due.clock.is_paused
    games = [_after_reminder(each, tx.now) for each in (due, *near)]
    if not (near or is_back):
        await announce(tx, games[0], News.REMINDER, None)
        return
    for game in games:
        await store.games.save(tx.sql, game)
        await dms.remind_mover(tx, game, News.RESUMED if is_back else News.REMINDER)
        if is_back:
            await refresh_deadline(tx, game)
    await enqueue_list(sorted(games, key=lambda game: game.clock.deadline), is_back, tx)


async def enqueue_list(games: Sequence[Game], is_back: bool, tx: Transaction) -> None:
    """Enqueue one reminder of all these games, in the channel of the first."""
    turns = [(game.id, game.move_count) for game in games]
    await enqueue(tx, games[0].place, Reminders(new_id(), turns, is_back))


def _can_share_reminder(other: Game, due: Game, now: int) -> bool:
    """Whether the other game's next reminder can share a message with that of the game `due`."""
    clock, soon = other.clock, now + (other.terms.clock or 0) * _EARLY_BY
    is_reminder = clock.state is ClockState.RUNNING and clock.alarm_at < clock.deadline
    is_near = is_reminder and clock.alarm_at <= (now if clock.is_paused else soon)
    return is_near and other.mover == due.mover and due.place.allows_posts


def _after_reminder(game: Game, now: int) -> Game:
    after = max(now, game.clock.alarm_at)
    return replace(game, clock=game.clock.with_next_alarm(game.terms.clock or 0, after))
