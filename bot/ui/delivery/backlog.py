"""The posts that nobody is carrying: after a restart, a failure or a flood, and reminders."""

import asyncio
from collections.abc import Collection
from functools import partial

from bot.concurrency.fair_queue import BusyError
from bot.model.place import Place, Shard
from bot.play.games import posts
from bot.play.services import Services
from bot.ui.delivery.outbox import Outbox

_MOST_AT_ONCE = 40
_MOST_FOR_A_SERVER = 14


class Backlog:
    """It holds a few at a time, one for each channel. The rest stay in the database."""

    def __init__(self, services: Services, outbox: Outbox) -> None:
        self._services, self._outbox = services, outbox
        self._shards: Collection[Shard] = ()
        self._busy: set[Place] = set()
        self._filling = self._fill_again = False

    async def resume(self, shards: Collection[Shard]) -> None:
        self._shards = shards
        self._fill_soon()

    def _fill_soon(self) -> None:
        self._fill_again = True
        if not self._filling:
            self._filling = True
            self._services.tasks.spawn(self._fill)

    async def _fill(self) -> None:
        try:
            while self._fill_again:
                self._fill_again = False
                due = await posts.due(self._services, self._shards, 2 * _MOST_AT_ONCE)
                for place, game_id in due.items():
                    self._start(place, game_id)
                    # Each begins by drawing, and all at once they would hold up the event loop.
                    await asyncio.sleep(0)
        finally:
            self._filling = False

    def _start(self, place: Place, game_id: int) -> None:
        if (
            len(self._busy) < _MOST_AT_ONCE
            and self._busy_in(place.server_id) < _MOST_FOR_A_SERVER
            and place not in self._busy
            and not self._outbox.is_sending(game_id)
        ):
            self._busy.add(place)
            self._services.tasks.spawn(partial(self._send, place, game_id))

    async def _send(self, place: Place, game_id: int) -> None:
        """After an error the posts may still be due, so then only the next round looks again."""
        try:
            await self._outbox.send_to_channel(game_id, place.server_id, one_channel=True)
        except BusyError:
            return
        finally:
            self._busy.discard(place)
        # Looking is costly with a long backlog, so it waits until several can be started.
        if self._busy_in(place.server_id) <= _MOST_FOR_A_SERVER * 2 // 3:
            self._fill_soon()

    def _busy_in(self, server_id: int) -> int:
        return sum(place.server_id == server_id for place in self._busy)
