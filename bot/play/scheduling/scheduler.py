"""The scheduler: one task that starts whatever is due, then sleeps until the next due time."""

import logging
from collections.abc import Callable

from bot import store
from bot.model import Place, Shard
from bot.model.server import Availability
from bot.play import NowDue, Services, outages
from bot.play.scheduling.heartbeat import Heartbeat
from bot.play.scheduling.runner import SECONDS_AFTER_A_FAILURE, Runner
from bot.play.services import DiscordFailed, Event
from bot.store.database import UnavailableError

log = logging.getLogger(__name__)

_SECONDS_OVERSLEPT = 3


class Scheduler:
    """The loop that checks regularly that Discord answers, and starts each job at its time."""

    def __init__(
        self,
        services: Services,
        runner: Runner,
        heartbeat: Heartbeat,
        availability_of: Callable[[int], Availability],
    ) -> None:
        self._services, self._availability_of = services, availability_of
        self.runner, self.heartbeat = runner, heartbeat
        self._new_shards: set[Shard] = set()
        self._changed_servers: set[int] = set()

    def on_event(self, event: Event) -> None:
        if isinstance(event, DiscordFailed):
            self.heartbeat.hurry()
        if isinstance(event, NowDue | DiscordFailed):
            self._services.timer.wake()

    def connect(self, shard: Shard) -> None:
        self.heartbeat.connect(shard)
        self._new_shards.add(shard)
        self._services.timer.wake()

    def disconnect(self, shard: Shard) -> None:
        self.heartbeat.disconnect(shard)
        self._new_shards.discard(shard)

    def server_changed(self, server_id: int) -> None:
        """Have the next round check whether this server has become available or unavailable.

        It is ignored if the server's shard is not connected, since a shard checks all its servers
        when it connects.
        """
        if any(shard.serves(server_id) for shard in self.heartbeat.connected):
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
                self.heartbeat.hurry()
            except Exception:
                log.exception("The scheduler failed, and will try again")
            if seconds > 0:
                await self._sleep(seconds)

    async def run_round(self) -> float:
        """Make up for any outage, pause or resume servers, and start the jobs whose time has come.

        Returns the seconds to sleep before the next round.
        """
        timer, heartbeat = self._services.timer, self.heartbeat
        if not heartbeat.connected:
            return heartbeat.seconds_between
        if was_set_back := timer.follow_wall_clock():
            log.warning("The machine's clock has been set back, and the deadlines follow it")
            self._services.no_outage_until.clear()
            self.runner.end_rests()
        if was_set_back or timer.now() >= heartbeat.due_at:
            await heartbeat.beat()
        for shard in list(self._new_shards):
            await self._find_changed_servers(shard)
        for server_id in list(self._changed_servers):
            await self._note_availability(server_id)

        next_due = await self.runner.start_due(heartbeat)
        return min(heartbeat.due_at, next_due or heartbeat.due_at) - timer.now()

    async def _sleep(self, seconds: float) -> None:
        """Sleep. Waking more than a few seconds late counts as an outage."""
        timer = self._services.timer
        wake_by = timer.now() + seconds + _SECONDS_OVERSLEPT
        await timer.sleep(seconds)
        if timer.now() > wake_by:
            self._services.no_outage_until.clear()
            self.heartbeat.hurry()

    async def _find_changed_servers(self, shard: Shard) -> None:
        """Queue a check of each of the shard's servers whose availability is not the stored one."""
        for server in await store.servers.known(self._services.read, shard):
            if self._availability_of(server.id) is not server.availability:
                self._changed_servers.add(server.id)
        self._new_shards.discard(shard)

    async def _note_availability(self, server_id: int) -> None:
        found = self._availability_of(server_id)
        async with self._services.transaction(Place(server_id)) as tx:
            await outages.set_availability(tx, server_id, found)
        if found is self._availability_of(server_id):
            self._changed_servers.discard(server_id)
