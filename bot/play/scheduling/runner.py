"""Runs the jobs of due rows side by side, each within its limits."""

import logging
from collections.abc import Collection, Iterable
from functools import partial

from bot import store
from bot.concurrency.fair_queue import BusyError
from bot.model import Shard
from bot.play import Job, Services
from bot.play.scheduling.heartbeat import Heartbeat
from bot.store.database import UnavailableError
from bot.store.schedule import Due

log = logging.getLogger(__name__)

SECONDS_AFTER_A_FAILURE = 5
_SECONDS_AFTER_A_BUG = 15


class Runner:
    """Runs a job's function, in a background task, for each database row whose time has come.

    A job never runs twice at once for the same row.
    """

    def __init__(self, services: Services, jobs: Iterable[Job]) -> None:
        self._services, self._jobs = services, {job.name: job for job in jobs}
        self.running: dict[str, dict[int, int]] = {name: {} for name in self._jobs}
        """For each job, the ids of the rows that are being run, with their places' queue keys."""
        self._resting: dict[str, dict[int, float]] = {name: {} for name in self._jobs}
        """For each job, the ids of the rows that are left alone, with the moment until which."""
        self._to_repeat: set[Due] = set()

    async def start_due(self, heartbeat: Heartbeat) -> float | None:
        """Start the jobs whose time has come in the connected shards, within each job's limits.

        Returns the time at which more work is next to run, or None if none is scheduled.
        """
        now = self._services.timer.now()
        for name, job in self._jobs.items():
            resting = {id_: until for id_, until in self._resting[name].items() if until > now}
            self._resting[name] = resting
            found = await self._find(job, heartbeat.connected, int(now))
            if found and job.calls_time:
                # Look again, since the check may find an outage and put the deadlines off.
                found = await self._find(job, await heartbeat.serving(), int(now))
            for due in found:
                self._start(due)
        kinds = (job.rows for job in self._jobs.values())
        rests = (until for resting in self._resting.values() for until in resting.values())
        moments = [*rests, await store.schedule.next_due(self._services.read, kinds, int(now))]
        return min(filter(None, moments), default=None)

    def end_rests(self) -> None:
        for resting in self._resting.values():
            resting.clear()

    async def _find(self, job: Job, shards: Collection[Shard], now: int) -> list[Due]:
        """Find the rows for which it is time to run this job, except any being run or put off."""
        running, resting = self.running[job.name], self._resting[job.name]
        if not shards or len(running) >= job.at_once:
            return []
        # Noted now, since a row that ends during the query may still be found due by it.
        taken = {*running, *resting}
        limits = (2 * each + len(resting) for each in (job.at_once, job.per_server))
        found = await store.schedule.due(self._services.read, job.rows, shards, now, *limits)
        return [Due(job.name, place, id_) for place, id_ in found if id_ not in taken]

    def start_now(self, due: Due) -> None:
        """Start a job for one row without waiting for its time, if the job's limits leave room.

        If it is already running for that row, it runs again afterwards.
        """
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
        """How many runs of the same job as `due` are under way for the same server or DM."""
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
        """Run a job for one row, and return the seconds to wait before running it again, or None.

        An error is not raised, but gives a short wait.
        """
        try:
            return await job.run(self._services, due.place, due.id)
        except BusyError:
            return SECONDS_AFTER_A_FAILURE
        except UnavailableError as error:
            log.warning("The %s job is put off: %s", job.name, error)
            return SECONDS_AFTER_A_FAILURE
        except Exception:
            log.exception("The %s job failed in server %d", job.name, due.place.server_id)
            return _SECONDS_AFTER_A_BUG
