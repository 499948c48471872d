"""The heartbeat: checks that Discord answers, and gives lost time back after an outage."""

import logging
from collections.abc import Awaitable, Callable, Collection
from datetime import timedelta
from math import inf

from bot.model import Shard
from bot.model.clock import GRACE
from bot.play import Services, outages

log = logging.getLogger(__name__)

AskDiscord = Callable[[Collection[Shard]], Awaitable[Collection[Shard]]]
"""Sends Discord a question for each shard, and returns the shards for which it answered."""

# A heartbeat this late is an outage too: the machine slept, or the database was away.
_SECONDS_LATE = 30


class Heartbeat:
    """A regular check that Discord answers each shard, which stores the time when it does.

    After an outage, it adds the lost time to the deadlines of the shard's games.
    """

    seconds_between = 15

    def __init__(self, services: Services, ask_discord: AskDiscord) -> None:
        self._services, self._ask_discord = services, ask_discord
        self.connected: frozenset[Shard] = frozenset()
        self.due_at = self._asked_at = -inf
        self._unanswered: set[Shard] = set()

    def connect(self, shard: Shard) -> None:
        self.disconnect(shard)
        self.connected |= {shard}
        self.due_at = self._asked_at = -inf

    def disconnect(self, shard: Shard) -> None:
        self.connected -= {shard}
        self._services.no_outage_until.pop(shard, None)

    def hurry(self) -> None:
        """Bring the next check of Discord forward, unless it is already failing for every shard."""
        if not self.connected <= self._unanswered:
            self.due_at = min(self.due_at, self._asked_at + GRACE)

    async def serving(self) -> list[Shard]:
        """The connected shards that have no outage, asking Discord first unless just done."""
        if self._asked_at < self._services.now() - GRACE:
            await self.beat()
        return list(filter(self._services.is_serving, self.connected))

    async def beat(self) -> None:
        """Check that Discord answers each connected shard, and store the time for those it does.

        An unanswered shard is marked as in an outage. One that is back from an outage has the lost
        time added to its games' deadlines.
        """
        shards, now = self.connected, self._services.timer.now()
        self._asked_at, self.due_at = now, now + self.seconds_between
        answered = await self._ask_discord(shards)
        for shard in shards - set(answered):
            self._services.no_outage_until.pop(shard, None)
            if shard not in self._unanswered:
                log.warning("Discord does not answer shard %d, so its clocks stand still", shard.id)
                self.due_at = now + GRACE
        self._unanswered = set(shards) - set(answered)
        for shard in answered:
            await self._record(shard)

    async def _record(self, shard: Shard) -> None:
        services, connected = self._services, self.connected
        was_away = not services.is_serving(shard)
        if outage := await outages.record_heartbeat(services, shard, was_away=was_away):
            away = timedelta(seconds=outage)
            log.info("Shard %d was away for %s; its games get that time back", shard.id, away)
        # Unless it has lost its connection, or met another outage, meanwhile.
        if shard in connected & self.connected and (was_away or services.is_serving(shard)):
            services.no_outage_until[shard] = services.now() + self.seconds_between + _SECONDS_LATE
        else:
            self.hurry()
