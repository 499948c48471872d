"""The one task that does whatever falls due, and sleeps until the next."""

import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import timedelta

from bot import store
from bot.features.club import actions as club
from bot.model.place import Place, Shard
from bot.model.server import Availability
from bot.play import outages
from bot.play.challenges import challenges
from bot.play.games import clocks, threads
from bot.play.members import erasure
from bot.play.services import Event, NowDue, Services
from bot.store.database import UnavailableError
from bot.store.schedule import Due, Job

log = logging.getLogger(__name__)

_JOBS = {
    Job.ALARM: clocks.ring,
    Job.EXPIRY: challenges.expire,
    Job.ARCHIVE: threads.archive,
    Job.CLUB: club.new_day,
    Job.ERASURE: erasure.erase_part_of_server,
    Job.RETENTION: erasure.forget_in_dms,
}

# Few, so that what has fallen due meanwhile never waits long behind one server's backlog.
_JOBS_A_ROUND = 50
_SECONDS_AFTER_A_FAILURE = 5
# A heartbeat this late is an outage too: the machine slept, or the database was away.
_SECONDS_LATE = 30
_SECONDS_OVERSLEPT = 3


class Scheduler:
    heartbeat_seconds = 15

    def __init__(
        self,
        services: Services,
        availability_of: Callable[[int], Availability],
        each_round: Sequence[Callable[[Collection[Shard]], Awaitable[None]]],
    ) -> None:
        """`each_round` are the queues that look up their own work, and must return at once."""
        self._services, self._availability_of = services, availability_of
        self._each_round = each_round
        self._beat_at: dict[Shard, float | None] = {}
        """The shards that are connected. None until the outage before that is given back."""
        self._changed_servers: set[int] = set()
        self._failed: set[Due] = set()

    def on_event(self, event: Event) -> None:
        if isinstance(event, NowDue):
            self._services.timer.wake()

    def connect(self, shard: Shard) -> None:
        self.disconnect(shard)
        self._beat_at[shard] = None
        self._services.timer.wake()

    def disconnect(self, shard: Shard) -> None:
        self._beat_at.pop(shard, None)
        self._services.clocks_true_until.pop(shard, None)

    def server_changed(self, server_id: int) -> None:
        """While its shard is not connected, that is left to the roll call on connecting."""
        if any(shard.serves(server_id) for shard in self._beat_at):
            self._changed_servers.add(server_id)
            self._services.timer.wake()

    async def run(self) -> None:
        while not self._services.tasks.closing:
            seconds: float = _SECONDS_AFTER_A_FAILURE
            try:
                seconds = await self.run_round()
            except UnavailableError as error:
                log.warning("The database is unavailable: %s", error)
                self._services.clocks_true_until.clear()
            except Exception:
                log.exception("The scheduler failed, and will try again")
            if seconds > 0:
                await self._sleep(seconds)

    async def run_round(self) -> float:
        """Lost time is given back before any clock is read. Returns the seconds until the next."""
        services, shards = self._services, list(self._beat_at)
        if not shards:
            return self.heartbeat_seconds
        for shard in shards:
            await self._beat(shard)
        for server_id in list(self._changed_servers):
            await self._note_availability(server_id)

        now = services.now()
        due = await store.schedule.due(
            services.db.read, shards, now, _JOBS_A_ROUND + len(self._failed)
        )
        due = [each for each in due if each not in self._failed]
        for each in due:
            await self._run(each)
        for look_up_work in self._each_round:
            await look_up_work(shards)
        if due:
            return 0
        moments = [await store.schedule.next_due(services.db.read, now), *self._beat_at.values()]
        return min(filter(None, moments), default=0) - services.timer.now()

    async def _sleep(self, seconds: float) -> None:
        """Waking late shows a freeze too short for the heartbeat to, but long in a live game."""
        timer = self._services.timer
        wake_by = timer.now() + seconds + _SECONDS_OVERSLEPT
        await timer.sleep(seconds)
        if timer.now() > wake_by:
            self._services.clocks_true_until.clear()

    async def _beat(self, shard: Shard) -> None:
        now, beat_at = self._services.timer.now(), self._beat_at.get(shard)
        was_away = now > self._services.clocks_true_until.get(shard, 0)
        if shard not in self._beat_at or (beat_at and now < beat_at and not was_away):
            return
        if outage := await outages.record_heartbeat(self._services, shard, was_away=was_away):
            away = timedelta(seconds=outage)
            log.info("Shard %d was away for %s; its games get that time back", shard.id, away)
        if not beat_at:
            await self._call_roll(shard)
        self._failed.clear()
        # Unless it has lost its connection meanwhile.
        if self._beat_at.get(shard, 0) == beat_at:
            self._beat_at[shard] = now + self.heartbeat_seconds
            self._services.clocks_true_until[shard] = now + self.heartbeat_seconds + _SECONDS_LATE

    async def _call_roll(self, shard: Shard) -> None:
        """Find the servers that came or went while the shard was not connected."""
        for server in await store.servers.known(self._services.db.read, shard):
            if self._availability_of(server.id) is not server.availability:
                self._changed_servers.add(server.id)

    async def _note_availability(self, server_id: int) -> None:
        found = self._availability_of(server_id)
        async with self._services.transaction(Place(server_id)) as tx:
            await outages.set_availability(tx, server_id, found)
        if found is self._availability_of(server_id):
            self._changed_servers.discard(server_id)

    async def _run(self, due: Due) -> None:
        try:
            await _JOBS[due.job](self._services, due.place, due.id)
        except UnavailableError:
            raise
        except Exception:
            log.exception("The %s of %d failed; it waits for the next heartbeat", due.job, due.id)
            self._failed.add(due)
