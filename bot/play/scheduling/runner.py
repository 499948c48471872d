"""Runs the jobs of due rows side by side, each within its limits."""

import logging
from collections.abc import Collection, Iterable
from functools import partial

from bot import store
from bot.concurrency.fair_queue import BusyError
from bot.model import Shard
from bot.play import Job, Services
from bot.store.database import UnavailableError
from bot.store.schedule import Due, Wanted

log = logging.getLogger(__name__)

SECONDS_AFTER_A_FAILURE = 5
_SECONDS_AFTER_A_BUG = 15


class Runner:
    """Starts a task for each due row, and never two at once for the same row."""

    def __init__(self, services: Services, jobs: Iterable[Job]) -> None:
        self._services, self._jobs = services, {job.name: job for job in jobs}
        self.running: dict[str, dict[int, int]] = {name: {} for name in self._jobs}
        """For each job, the ids of the rows that are being run, with their places' queue keys."""
        self._resting: dict[str, dict[int, float]] = {name: {} for name in self._jobs}
        """For each job, the ids of the rows that are left alone, with the moment until which."""
        self._to_repeat: set[Due] = set()

    async def start_due(self, shards: Collection[Shard]) -> float | None:
        """Start the shards' due rows, as far as there is room. Returns when to look again."""
        sql, now = self._services.read, self._services.timer.now()
        wanted, taken = {}, {}
        for name, job in self._jobs.items():
            resting = {id_: until for id_, until in self._resting[name].items() if until > now}
            # Noted now, since a row that ends during the query may still be found due by it.
            self._resting[name], taken[name] = resting, {*resting, *self.running[name]}
            if len(self.running[name]) < job.at_once:
                limits = (2 * each + len(resting) for each in (job.at_once, job.per_server))
                wanted[name] = Wanted(job.rows, *limits)
        for due in await store.schedule.due(sql, shards, int(now), wanted):
            if due.id not in taken[due.job]:
                self._start(due)
        kinds = (job.rows for job in self._jobs.values())
        rests = (until for resting in self._resting.values() for until in resting.values())
        moments = [*rests, await store.schedule.next_due(sql, kinds, int(now))]
        return min(filter(None, moments), default=None)

    def start_now(self, due: Due) -> None:
        """Start a row's job without looking it up. If it is running, it runs again afterwards."""
        if due.id in self.running[due.job]:
            self._to_repeat.add(due)
        self._start(due)

    def _start(self, due: Due) -> None:
        job, running = self._jobs[due.job], self.running[due.job]
        has_room = len(running) < job.at_once and self._running_in_place(due) < job.per_server
        if has_room and due.id not in running:
            running[due.id] = due.place.queue_key
            self._services.tasks.spawn(partial(self._run, job, due))

    def _running_in_place(self, due: Due) -> int:
        """How many rows of this one's job are being run for the same server or DM."""
        return list(self.running[due.job].values()).count(due.place.queue_key)

    async def _run(self, job: Job, due: Due) -> None:
        if seconds := await self._seconds_to_rest_after(job, due):
            self._resting[job.name][due.id] = self._services.timer.now() + seconds
        del self.running[job.name][due.id]
        if due in self._to_repeat:
            self._to_repeat.remove(due)
            self._start(due)
        # Looking is costly with a long backlog, so it waits until several can be started.
        if self._running_in_place(due) <= job.per_server * 2 // 3:
            self._services.timer.wake()

    async def _seconds_to_rest_after(self, job: Job, due: Due) -> float | None:
        """Run one row's job, and return how long to leave the row alone, if at all."""
        try:
            return await job.run(self._services, due.place, due.id)
        except BusyError:
            return SECONDS_AFTER_A_FAILURE
        except UnavailableError as error:
            log.warning("The %s job is put off: %s", job.name, error)
            # Moves cannot be saved either, so this counts as an outage.
            self._services.no_outage_until.clear()
            return SECONDS_AFTER_A_FAILURE
        except Exception:
            log.exception("The %s job failed in server %d", job.name, due.place.server_id)
            return _SECONDS_AFTER_A_BUG
