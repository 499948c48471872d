"""Sends each queued post at least once, in order within its subject (such as a game)."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot import store
from bot.concurrency.fair_queue import BusyError
from bot.model import Game, Place
from bot.model.post import DmPost, OutboxRow
from bot.play import outbox
from bot.play.errors import UnavailableError
from bot.play.outbox import Failure, OnArrival
from bot.play.services import Event, GameChanged, Job, Services
from bot.ui.delivery.channels import Channels
from bot.ui.delivery.delivery import Delivery, NeedsChannelError, Sender
from bot.ui.delivery.roster import Roster
from bot.ui.feature import Feature
from bot.ui.interactions.responder import Responder
from bot.ui.messages import failures

log = logging.getLogger(__name__)

# How long an interaction waits behind an earlier post before it is answered privately.
_SECONDS_BEHIND_A_POST = 1.0


class Outbox:
    """Sends the stored posts, as the answer to an interaction or else through their channel."""

    def __init__(
        self,
        services: Services,
        channels: Channels,
        roster: Roster,
        senders: Iterable[Sender],
        features: Sequence[Feature],
    ) -> None:
        self._services, self._channels, self._features = services, channels, features
        self._roster = roster
        self._senders = {sender.post.kind: sender for sender in senders}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._awaiting_computer: dict[int, Responder] = {}
        self._unrecorded: dict[int, tuple[OutboxRow, OnArrival | None]] = {}
        """The posts that were sent but are not yet recorded as sent in the database, by id."""
        self.job = Job(
            "outbox", store.outbox.CHANNELS_WITH_POSTS, self._send_next, 40, per_server=14
        )

    def expect_computer(self, game: Game, responder: Responder) -> None:
        """If the computer is to move, arrange to post its move as a follow-up to this interaction.

        Follow-ups do not count against the bot's rate limit.
        """
        if game.computer_to_act:
            self._awaiting_computer[game.id] = responder

    def on_event(self, event: Event) -> None:
        if not isinstance(event, GameChanged):
            return
        if responder := self._awaiting_computer.pop(event.game.id, None):
            self.expect_computer(event.game, responder)
            self._services.tasks.spawn(partial(self.follow_up, event.game.id, responder))

    async def answer_with(
        self, subject_id: int, responder: Responder, game: Game | None = None
    ) -> bool:
        """Send the queued posts about a subject, such as a game, as an interaction's answer.

        Return whether all were sent. A failure here says nothing about the channel, so it does not
        count as one of a post's attempts.
        """
        with (
            failures.best_effort(f"answer with a post about {subject_id}"),
            suppress(NeedsChannelError),
            self._left_for_later(subject_id),
        ):
            async with self._lock(subject_id, _SECONDS_BEHIND_A_POST):
                async for row, known in self._rows(subject_id, game):
                    if not row.place.is_at(responder.request.place):
                        return False
                    await self._deliver(row, responder, known)
            return True
        return False

    async def send(
        self, subject_id: int, game: Game | None = None, *, retry: bool = True
    ) -> Failure | None:
        """Send the queued posts about a subject, such as a game, as ordinary channel messages.

        Stop at the first failure that holds up the later posts, and return it. If `retry` is false,
        also stop at a post that has failed before, which is left to the scheduler.
        """
        with self._left_for_later(subject_id):
            async with self._lock(subject_id):
                async for row, known in self._rows(subject_id, game):
                    if row.attempts and not retry:
                        break
                    if failure := await self._post(row, known):
                        return failure
            return None
        return Failure.OUTAGE

    async def follow_up(self, subject_id: int, responder: Responder) -> None:
        """Send the queued posts about a subject, such as a game, as follow-ups to an interaction.

        If it is unanswered, or that fails, they are sent as ordinary channel messages.
        """
        if not (responder.answered and await self.answer_with(subject_id, responder)):
            await self.send(subject_id)

    def send_soon(self, subject_id: int) -> None:
        """Start sending the queued posts about a subject, such as a game, in the background.

        If another task is already sending the subject's posts, wait for it to finish first.
        """
        # Many tasks may be waiting behind that one, and each retry would hold up the channel.
        retry = not self.is_sending(subject_id)
        self._services.tasks.spawn(partial(self.send, subject_id, retry=retry))

    async def record_arrivals(self, server_id: int) -> None:
        """Retry marking a server's posts as sent, where Discord took them but the save failed."""
        for row, then in list(self._unrecorded.values()):
            if row.place.server_id == server_id and not self.is_sending(row.subject_id):
                await self._record(row, then)

    def is_sending(self, subject_id: int) -> bool:
        return subject_id in self._locks

    async def _send_next(self, services: Services, place: Place, channel_id: int) -> None:
        """Send the queued posts about the game or other subject that is next in a channel's queue.

        A subject is passed over until the time set for its next attempt. The scheduler calls this.
        """
        subject_id = await store.outbox.next_subject(services.read, channel_id, services.now())
        if not subject_id:
            return
        # If another task is sending them and fails, they must wait for their retry time.
        was_sending = self.is_sending(subject_id)
        async with self._lock(subject_id):
            if was_sending:
                return
            is_first = True
            async for row, _ in self._rows(subject_id, None):
                # Posts that have moved to a new thread are left to that thread's own job.
                if not (is_first or row.place.is_at(place)) or await self._post(row, None):
                    return
                is_first = False

    async def _rows(
        self, subject_id: int, game: Game | None
    ) -> AsyncIterator[tuple[OutboxRow, Game | None]]:
        """Yield the queued posts about a subject, such as a game, in order.

        Each is paired with `game` if it is the only post, and otherwise with None. A post queued
        meanwhile is left to the request that queued it, which may answer with it.
        """
        rows = fresh = await store.outbox.of_subject(self._services.read, subject_id)
        for number, first_seen in enumerate(rows):
            if number:  # Sending one post can move the others to a thread, or drop them.
                fresh = await store.outbox.of_subject(self._services.read, subject_id)
            for row in fresh:
                if row.id == first_seen.id:
                    yield row, game if len(rows) == 1 else None

    async def _post(self, row: OutboxRow, game: Game | None) -> Failure | None:
        """Try once to send a queued post as an ordinary channel message, and record how it went.

        Return the failure if it holds up the later posts about the same subject, or else None.
        """
        sender = self._senders.get(row.kind)
        if not (row.place.allows_posts or (sender and issubclass(sender.post, DmPost))):
            await outbox.record_no_posts_allowed(self._services, row)
            return Failure.OUTAGE if row.can_be_held else None
        try:
            await self._deliver_by_channel(row, game)
        except (BusyError, UnavailableError):
            raise
        except failures.SEND_FAILURES as error:
            failures.log_failure(f"post the {row.kind} about {row.subject_id}", error)
            failure = Failure.ERROR if failures.is_rejection(error) else Failure.OUTAGE
            if failures.is_permanent(error):
                failure = Failure.SHUT
        except Exception:
            # A bug of ours counts as an attempt too, or it would hold up its channel for ever.
            log.exception("Could not word the %s about %d", row.kind, row.subject_id)
            failure = Failure.ERROR
        else:
            return None
        await outbox.record_failure(self._services, row, failure)
        return None if failure is Failure.SHUT and not row.can_be_held else failure

    async def _deliver_by_channel(self, row: OutboxRow, game: Game | None) -> None:
        try:
            await self._deliver(row, None, game)
        except discord.HTTPException as error:
            if not (
                failures.is_archived_thread(error) and await self._channels.unarchive(row.place)
            ):
                raise
            await self._deliver(row, None, game)

    async def _deliver(
        self, row: OutboxRow, responder: Responder | None, game: Game | None
    ) -> None:
        """Send one post and record its arrival. A post whose kind has no sender is dropped."""
        if row.id not in self._unrecorded:
            sender = self._senders.get(row.kind)
            delivery = Delivery(
                row, self._services, self._features, self._channels, self._roster, responder, game
            )
            limiter = self._channels.rate_limiter
            # The post is worded after any wait for a slot, so that a board's deadline is fresh.
            async with failures.time_limit() if responder else limiter.request(row.place.server_id):
                then = await sender.send(delivery, sender.post.load(row.fields)) if sender else None
            self._unrecorded[row.id] = row, then
        await self._record(*self._unrecorded[row.id])

    async def _record(self, row: OutboxRow, then: OnArrival | None) -> None:
        await outbox.record_arrival(self._services, row, then)
        self._unrecorded.pop(row.id, None)

    @asynccontextmanager
    async def _lock(self, subject_id: int, timeout: float | None = None) -> AsyncIterator[None]:
        lock = self._locks.setdefault(subject_id, asyncio.Lock())
        async with asyncio.timeout(timeout):
            await lock.acquire()
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _left_for_later(self, subject_id: int) -> Iterator[None]:
        """Log and swallow a database outage or a full rate limiter queue, and wake the scheduler.

        The scheduler sends the posts later. The change that they report is already saved, so the
        player must not be told that nothing was done.
        """
        try:
            yield
        except (UnavailableError, BusyError) as error:
            level = logging.INFO if isinstance(error, BusyError) else logging.WARNING
            log.log(level, "The posts about %d are left for later: %s", subject_id, error)
            self._services.timer.wake()
