"""What all of `play` is handed, and the transaction in which things happen."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from bot.concurrency.tasks import Tasks
from bot.model.challenge import Challenge
from bot.model.game import Game
from bot.model.offer import Offer
from bot.model.post import News
from bot.play.workers import Workers
from bot.store.database import Database, Session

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


Event = PostOwed | ChallengeClosed | OfferLapsed


@dataclass(frozen=True, slots=True)
class Transaction:
    sql: Session
    now: int
    rng: Random
    request_id: int | None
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

    def now(self) -> int:
        return int(self.timer.now())

    @asynccontextmanager
    async def transaction(
        self, server_id: int, *, request_id: int | None = None, bulk: bool = False
    ) -> AsyncIterator[Transaction]:
        timeout = None if request_id is None else _SECONDS_IN_THE_QUEUE
        async with self.db.transaction(server_id, timeout=timeout, bulk=bulk) as sql:
            yield (tx := Transaction(sql, self.now(), self.rng, request_id))
        for event in tx.events:
            for listener in self.listeners:
                listener(event)
