"""Putting a post in the outbox, and recording what became of it."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial

from bot import store
from bot.model import Place
from bot.model.clock import DAY, ClockState
from bot.model.post import OutboxRow, Post
from bot.play.request import Request
from bot.play.services import DiscordFailed, NowDue, Services, Transaction

RETRY_DELAYS = (5, 15, 60, 300, 1800)
"""The seconds to wait after each attempt that Discord rejects."""
OUTAGE_DELAYS = (5, 15, 30)
"""The seconds to wait after each attempt in an outage. The last repeats until the post arrives."""

# The scheduler leaves a request's posts alone for this long, so that its answer can carry them.
_SECONDS_FOR_THE_ANSWER = 5
_RESULT_WORTH_TELLING = 7 * DAY

OnArrival = Callable[[Transaction], Awaitable[None]]
"""What to store once Discord has a post, such as the id of its message."""


class Failure(Enum):
    OUTAGE = auto()
    """Discord failed, or did not answer."""
    ERROR = auto()
    """Discord rejected the post, or it met a bug."""
    SHUT = auto()
    """The channel is deleted, locked or closed to the bot."""


async def enqueue(tx: Transaction, place: Place, post: Post) -> None:
    """Store a message or an edit in the outbox, to be sent once the transaction is committed."""
    if tx.origin:
        await store.outbox.add(tx.sql, post, place, tx.now + _SECONDS_FOR_THE_ANSWER)
        tx.origin.enqueued.add(post.dump()[0])
    else:
        await store.outbox.add(tx.sql, post, place, tx.now)
        tx.events.append(NowDue())


async def stuck_here(request: Request) -> list[int]:
    """The ids of the games, challenges and so on whose undelivered posts to retry on this request.

    They are those in the request's channel, and the member's games in its threads.
    """
    since = request.now - _RESULT_WORTH_TELLING
    return await store.outbox.stuck_here(request.read, request.place, request.member, since)


async def record_arrival(services: Services, row: OutboxRow, then: OnArrival | None) -> None:
    """Take a delivered post out of the outbox, and run `then` in the same transaction.

    If a newer edit has merged into it meanwhile, it stays to be sent again. If it is gone already,
    nothing is done.
    """
    async with services.transaction(row.place) as tx:
        if not await store.outbox.remove(tx.sql, row):
            # Unless it is gone, another edit has merged into it meanwhile, and is still to be made.
            if not await store.outbox.renew(tx.sql, row, tx.now):
                return
            tx.events.append(NowDue())
        if then:
            await then(tx)


async def record_failure(services: Services, row: OutboxRow, failure: Failure) -> None:
    """Record that a post could not be sent, and set when to retry it and its subject's others.

    If the channel is shut or the retries are used up, the post is instead kept for the next command
    or press there, or dropped if it is not of a kind that is kept.
    """
    async with services.transaction(row.place) as tx:
        tx.events.append(DiscordFailed() if failure is Failure.OUTAGE else NowDue())
        rows = await store.outbox.of_subject(tx.sql, row.subject_id)
        # Each new board gets a full set of attempts, though it waits behind an older one.
        latest = rows[-1] if rows and row.can_be_held else row
        attempts, put_off = latest.attempts, partial(store.outbox.put_off, tx.sql, row.subject_id)
        if failure is Failure.SHUT:
            await _give_up(tx, row, failed=True)
        elif attempts and (latest.due_at or 0) > tx.now:
            # Someone's command brought this attempt forward, so it uses up none.
            await put_off(latest.due_at, failed=False)
        elif failure is Failure.OUTAGE:
            delay, *later = OUTAGE_DELAYS[attempts:] or OUTAGE_DELAYS[-1:]
            await put_off(tx.now + delay, failed=bool(later))
        elif attempts < len(RETRY_DELAYS):
            await put_off(tx.now + RETRY_DELAYS[attempts], failed=True)
        else:
            await _give_up(tx, row, failed=True)


async def record_no_posts_allowed(services: Services, row: OutboxRow) -> None:
    """Stop trying to send a post to a place where the bot may only answer, such as a DM.

    The post is kept for the next command or press there, or dropped if not of a kind that is kept.
    """
    async with services.transaction(row.place) as tx:
        await _give_up(tx, row, failed=False)


async def _give_up(tx: Transaction, row: OutboxRow, *, failed: bool) -> None:
    """Stop retrying a post: keep it for the next command or press in its channel, or drop it.

    Its kind decides which. If it is kept, and its game's clock was waiting for the board, that
    clock is started, or stopped where running it would be unfair. `failed` counts an attempt.
    """
    if not row.can_be_held:
        await store.outbox.remove(tx.sql, row)
        return
    await store.outbox.put_off(tx.sql, row.subject_id, None, failed=failed)
    game = await store.games.get(tx.sql, row.subject_id)
    if game and game.clock.state is ClockState.WAITING:
        await store.games.save(tx.sql, game.with_board_undelivered(tx.now))
