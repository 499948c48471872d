"""Reminders by DM, for the members who have asked for them."""

from collections.abc import Sequence

from bot import store
from bot.model import DIRECT_MESSAGES, MINUTE, Game, Member, News, Place
from bot.model.post import DmPost, DmReminder, OutboxRow
from bot.play.services import Transaction

_SECONDS_TO_GATHER = 20
# A player who has just acted is most likely looking at the board, and will move before this.
_SECONDS_IF_PRESENT = 5 * MINUTE


async def enqueue_dm(tx: Transaction, post: DmPost, seconds: int = _SECONDS_TO_GATHER) -> None:
    """Store a DM in the outbox. It waits some seconds, so that others can share its message."""
    await store.outbox.add(tx.sql, post, Place(DIRECT_MESSAGES, post.dm_id), tx.now + seconds)


async def remind_mover(tx: Transaction, game: Game, news: News) -> None:
    """Enqueue a DM to the player who is to move, if they ask for DMs and this news calls for one.

    They always get one when their time is short or up. They also get one when their turn begins,
    except against the computer, while they are away, or after their first turn of a live game.
    """
    side = game.side_to_act
    if game.outcome or not (dm_id := game.preferences[side].dm_id):
        return
    is_short = news in (News.REMINDER, News.TIME_UP)
    post = DmReminder(dm_id, game.id, game.move_count, is_short)
    if is_short:
        await enqueue_dm(tx, post)
    elif news.changes_game and _is_worth_a_dm(game, tx.now):
        is_present = game.is_present(side, tx.now) and not game.terms.live
        await enqueue_dm(tx, post, _SECONDS_IF_PRESENT if is_present else _SECONDS_TO_GATHER)


async def remove_sent(rows: Sequence[OutboxRow], tx: Transaction) -> None:
    """Take out of the outbox the reminders that have gone out in another's message."""
    for row in rows:
        await store.outbox.remove(tx.sql, row)


async def turn_off(member: Member, tx: Transaction) -> None:
    """Stop a member's reminders by DM, after Discord has refused one."""
    if (await store.preferences.get(tx.sql, member.id)).dm_id:
        await store.preferences.change(tx.sql, member.id, dm_id=None)


def _is_worth_a_dm(game: Game, now: int) -> bool:
    if game.terms.level or game.away_until(game.side_to_act, now):
        return False
    return game.is_first_turn or not game.terms.live
