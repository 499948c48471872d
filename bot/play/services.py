"""The services that actions need, the hooks for features, and the way to open a transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from random import Random
from typing import NamedTuple, Protocol

from bot.concurrency.tasks import Tasks
from bot.engine import Position
from bot.model import Game, Member, News, Place, Server, Shard, Viewer
from bot.play.workers import Workers
from bot.store.database import Database, Lock, Session
from bot.store.erasure import Batch
from bot.store.schedule import DueRows


class Timer(Protocol):
    """The source of the time, and the sleep that the scheduler can be woken from."""

    def now(self) -> float:
        """The time in seconds since 1970, which goes back only in `follow_wall_clock`."""

    def follow_wall_clock(self) -> bool:
        """Set this timer back if the machine's clock has been set back. Returns whether it had."""

    async def sleep(self, seconds: float) -> None: ...

    def wake(self) -> None:
        """Cut the scheduler's present sleep short, or else its next."""


class GameChanged(NamedTuple):
    """The event of a game being saved with news for its channel."""

    game: Game
    news: News


class NowDue(NamedTuple):
    """The event that wakes the scheduler, since some work is to run sooner than it planned."""


class DiscordFailed(NamedTuple):
    """The event of Discord failing a request, or not answering it."""


Event = GameChanged | NowDue | DiscordFailed


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """The command or press that began a transaction: who sent it, and from where."""

    id: int
    """The id of Discord's interaction."""
    member: Member
    place: Place
    server: Server
    enqueued: set[int] = field(default_factory=set)
    """The subjects of the posts that it has caused, which its answer is to deliver."""
    commits: list[int] = field(default_factory=list)
    """When each of its transactions was committed. After one, "nothing has changed" is untrue."""


@dataclass(frozen=True, slots=True)
class Transaction:
    services: "Services"
    sql: Session
    now: int
    origin: Origin | None
    events: list[Event] = field(default_factory=list)
    """Listeners hear of these once the transaction is committed."""


class Guarded(NamedTuple):
    """Positions in which the computer gives no help, and the reason that it gives instead."""

    reason: StrEnum
    positions: Sequence[Position | str]
    fewest_shared: int = 1
    """How many blocks a position must share with one of these to count as near it."""


class Job(NamedTuple):
    """A kind of scheduled work: the database rows that say when, and the function run for each."""

    name: str
    rows: DueRows
    run: Callable[["Services", Place, int], Awaitable[float | None]]
    """Takes the row's place and id. If the row stays due, it may return seconds to leave it for."""
    at_once: int = 20
    per_server: int = 20
    calls_time: bool = False
    """Whether it holds people to a deadline, and so runs only when Discord has just answered."""


async def _do_nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Hooks:
    """The jobs and callbacks through which a feature extends the core's actions.

    Each callback is given the transaction or session of the action that caused it.
    """

    jobs: Sequence[Job] = ()
    on_game_end: Callable[[Transaction, Game], Awaitable[None]] = _do_nothing
    on_game_moved: Callable[[Transaction, Game], Awaitable[None]] = _do_nothing
    """Called when a game gets its thread, or goes to another channel."""
    on_outage_end: Callable[[Session, Place | Shard, int, int], Awaitable[None]] = _do_nothing
    """Called with the server or shard that was away, the seconds that it gets back and the time."""
    erase_member: Callable[[Transaction, int, Member], Awaitable[None]] = _do_nothing
    """Called with a server's id and a member who is being forgotten there."""
    server_tables: Sequence[Batch] = ()
    """The feature's tables whose rows are erased with their server."""
    guarded_positions: Callable[[Session, Member, date], Awaitable[Guarded | None]] = _do_nothing
    """Gives the positions in which the computer must not help this member on this day."""
    game_headings: Callable[[Session, Viewer, Game], Awaitable[dict[str, str] | None]] = _do_nothing
    """Gives more headings for a game's exported file, as this viewer may see them."""


@dataclass(slots=True)
class Services:
    """The database, the time and all else that `play` needs from outside."""

    db: Database
    timer: Timer
    rng: Random
    workers: Workers
    tasks: Tasks
    shard_count: int
    features: Sequence[Hooks]
    who_has_left: Callable[[int, Sequence[Member]], Awaitable[list[Member]]]
    """Asks Discord which of these members are no longer in the server with this id."""
    listeners: list[Callable[[Event], None]] = field(default_factory=list)
    no_outage_until: dict[Shard, float] = field(default_factory=dict)
    """For each shard, the moment up to which its clocks are known to have had no outage."""

    @property
    def read(self) -> Session:
        """A session that reads what is committed."""
        return self.db.read

    def now(self) -> int:
        return int(self.timer.now())

    def shard_of(self, place: Place) -> Shard:
        return Shard.serving(place.server_id, self.shard_count)

    def is_serving(self, shard: Shard) -> bool:
        """Whether Discord has answered the shard's heartbeat check lately, with no outage since."""
        return self.now() <= self.no_outage_until.get(shard, 0)

    def note_outage(self, place: Place) -> None:
        """Mark the shard of this place as in an outage, which holds off its games' losses on time.

        Its next heartbeat adds the lost time to their deadlines.
        """
        self.no_outage_until.pop(self.shard_of(place), None)

    def notify(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    @asynccontextmanager
    async def transaction(
        self,
        scope: Place | Shard | None,
        *,
        origin: Origin | None = None,
        timeout: float | None = None,
    ) -> AsyncIterator[Transaction]:
        """Open a transaction that locks a place's server, one DM, a whole shard or nothing.

        Its events go to the listeners after the commit. If it cannot begin within `timeout`
        seconds, UnavailableError is raised: give one whenever a person is waiting.
        """
        async with self.db.transaction(self._lock_of(scope), timeout=timeout) as sql:
            yield (tx := Transaction(self, sql, self.now(), origin))
        if origin:
            origin.commits.append(tx.now)
        for event in tx.events:
            self.notify(event)

    def _lock_of(self, scope: Place | Shard | None) -> Lock | None:
        if isinstance(scope, Place):
            # All DMs together have no key of their own, so that locks their whole shard.
            return Lock(self.shard_of(scope).id, scope.queue_key)
        return scope and Lock(scope.id)
