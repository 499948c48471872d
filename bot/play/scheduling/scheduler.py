"""The scheduler: one task that starts whatever is due, then sleeps until the next due time."""

import logging
from collections.abc import Callable
from datetime import timedelta

from bot import store
from bot.model import Place, Shard
from bot.model.server import Availability
from bot.play import NowDue, Services, outages
from bot.play.scheduling.runner import SECONDS_AFTER_A_FAILURE, Runner
from bot.play.services import Event
from bot.store.database import UnavailableError

log = logging.getLogger(__name__)

# A heartbeat this late is an outage too: the machine slept, or the database was away.
_SECONDS_LATE = 30
_SECONDS_OVERSLEPT = 3


class Scheduler:
    """Keeps the heartbeat of each connected shard, and has the runner start its due rows."""

    heartbeat_seconds = 15

    def __init__(
        self, services: Services, runner: Runner, availability_of: Callable[[int], Availability]
    ) -> None:
        self._services, self.runner, self._availability_of = services, runner, availability_of
        self._beat_at: dict[Shard, float | None] = {}
        """When each connected shard's next heartbeat is due, or None before its first."""
        self._changed_servers: set[int] = set()

    def on_event(self, event: Event) -> None:
        if isinstance(event, NowDue):
            self._services.timer.wake()

    def connect(self, shard: Shard) -> None:
        self.disconnect(shard)
        self._beat_at[shard] = None
        self._services.timer.wake()

    def disconnect(self, shard: Shard) -> None:
        self._beat_at.pop(shard, None)
        self._services.no_outage_until.pop(shard, None)

    def server_changed(self, server_id: int) -> None:
        """Note that a server may have come or gone. A shard that connects checks all of its own."""
        if any(shard.serves(server_id) for shard in self._beat_at):
            self._changed_servers.add(server_id)
            self._services.timer.wake()

    async def run(self) -> None:
        while not self._services.tasks.closing:
            seconds: float = SECONDS_AFTER_A_FAILURE
            try:
                seconds = await self.run_round()
            except UnavailableError as error:
                log.warning("The database is unavailable: %s", error)
                self._services.no_outage_until.clear()
            except Exception:
                log.exception("The scheduler failed, and will try again")
            if seconds > 0:
                await self._sleep(seconds)

    async def run_round(self) -> float:
        """Give lost time back, then start what is due. Returns the seconds to the next round."""
        services, shards = self._services, list(self._beat_at)
        if not shards:
            return self.heartbeat_seconds
        for shard in shards:
            await self._beat(shard)
        for server_id in list(self._changed_servers):
            await self._note_availability(server_id)

        moments = [await self.runner.start_due(shards), *self._beat_at.values()]
        return min(filter(None, moments), default=0) - services.timer.now()

    async def _sleep(self, seconds: float) -> None:
        """Sleep. Waking more than a few seconds late counts as an outage."""
        timer = self._services.timer
        wake_by = timer.now() + seconds + _SECONDS_OVERSLEPT
        await timer.sleep(seconds)
        if timer.now() > wake_by:
            self._services.no_outage_until.clear()

    async def _beat(self, shard: Shard) -> None:
        now, beat_at = self._services.timer.now(), self._beat_at.get(shard)
        was_away = now > self._services.no_outage_until.get(shard, 0)
        if shard not in self._beat_at or (beat_at and now < beat_at and not was_away):
            return
        if outage := await outages.record_heartbeat(self._services, shard, was_away=was_away):
            away = timedelta(seconds=outage)
            log.info("Shard %d was away for %s; its games get that time back", shard.id, away)
        if not beat_at:
            await self._find_changed_servers(shard)
        # Unless it has lost its connection meanwhile.
        if self._beat_at.get(shard, 0) == beat_at:
            self._beat_at[shard] = now + self.heartbeat_seconds
            self._services.no_outage_until[shard] = now + self.heartbeat_seconds + _SECONDS_LATE

    async def _find_changed_servers(self, shard: Shard) -> None:
        """Find the servers that came or went while the shard was not connected."""
        for server in await store.servers.known(self._services.read, shard):
            if self._availability_of(server.id) is not server.availability:
                self._changed_servers.add(server.id)

    async def _note_availability(self, server_id: int) -> None:
        found = self._availability_of(server_id)
        async with self._services.transaction(Place(server_id)) as tx:
            await outages.set_availability(tx, server_id, found)
        if found is self._availability_of(server_id):
            self._changed_servers.discard(server_id)
