"""What all of `play` is handed, and the transaction in which things happen."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from bot.concurrency.tasks import Tasks
from bot.model.challenge import Challenge
from bot.model.game import Game
from bot.model.member import Member
from bot.model.offer import Offer
from bot.model.place import Shard
from bot.model.post import News
from bot.play.workers import Workers
from bot.store.database import Database, Lock, Session

# Giving up then leaves time to say so before Discord stops listening.
_SECONDS_IN_THE_QUEUE = 1.5


class Timer(Protocol):
    """The time, and the scheduler's way of waiting for it."""

    def now(self) -> float:
        """Seconds since 1970. It never goes back."""

    async def sleep(self, seconds: float) -> None: ...

    def wake(self) -> None:
        """Cut the present sleep short, or else the next."""


class PostOwed(NamedTuple):
    game: Game
    news: News
    by_request: bool
    """If so, whoever answers the request delivers it."""


class ChallengeClosed(NamedTuple):
    """With no press on its message, which therefore still has to be edited."""

    challenge: Challenge


class OfferLapsed(NamedTuple):
    """Its message still has buttons."""

    game: Game
    offer: Offer


class NowDue(NamedTuple):
    """A row has fallen due sooner than the scheduler knew."""


Event = PostOwed | ChallengeClosed | OfferLapsed | NowDue


class Asker(NamedTuple):
    """Of a transaction that a command or a press began."""

    request_id: int
    member: Member


@dataclass(frozen=True, slots=True)
class Transaction:
    sql: Session
    now: int
    rng: Random
    asker: Asker | None
    events: list[Event] = field(default_factory=list)
    """Listeners hear of these once the transaction is committed."""


@dataclass(slots=True)
class Services:
    db: Database
    timer: Timer
    rng: Random
    workers: Workers
    tasks: Tasks
    listeners: list[Callable[[Event], None]] = field(default_factory=list)
    clocks_true_until: dict[Shard, float] = field(default_factory=dict)
    """The scheduler's word, for each shard, that its clocks are owed no time for an outage."""

    def now(self) -> int:
        return int(self.timer.now())

    @asynccontextmanager
    async def transaction(
        self, server_id: int, *, asker: Asker | None = None
    ) -> AsyncIterator[Transaction]:
        timeout = _SECONDS_IN_THE_QUEUE if asker else None
        async with self.db.transaction(Lock(0, server_id), timeout=timeout) as sql:
            yield (tx := Transaction(sql, self.now(), self.rng, asker))
        for event in tx.events:
            for listener in self.listeners:
                listener(event)
