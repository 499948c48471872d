"""The posts that nobody is carrying: after a restart, a failure or a flood, and reminders."""

import asyncio
from collections.abc import Collection
from functools import partial

from bot.model.place import Shard
from bot.play import posts
from bot.play.services import Services
from bot.ui.delivery.outbox import Outbox

_MOST_AT_ONCE = 40


class Backlog:
    """It holds a few at a time, one for each channel. The rest stay in the database."""

    def __init__(self, services: Services, outbox: Outbox) -> None:
        self._services, self._outbox = services, outbox
        self._shards: Collection[Shard] = ()
        self._busy_channels: set[int] = set()
        self._failed_games: set[int] = set()
        self._filling = self._fill_again = False

    async def resume(self, shards: Collection[Shard]) -> None:
        self._shards = shards
        self._failed_games.clear()
        self._fill_soon()

    def _fill_soon(self) -> None:
        self._fill_again = True
        if not self._filling:
            self._filling = True
            self._services.tasks.spawn(self._fill)

    async def _fill(self) -> None:
        try:
            while self._fill_again and len(self._busy_channels) <= _MOST_AT_ONCE // 2:
                self._fill_again = False
                limit = 2 * _MOST_AT_ONCE + len(self._failed_games)
                for channel, game in (await posts.due(self._services, self._shards, limit)).items():
                    self._start(channel, game)
                    # Each begins by drawing, and all at once they would hold up the event loop.
                    await asyncio.sleep(0)
        finally:
            self._filling = False

    def _start(self, channel_id: int, game_id: int) -> None:
        if (
            len(self._busy_channels) < _MOST_AT_ONCE
            and channel_id not in self._busy_channels
            and game_id not in self._failed_games
            and not self._outbox.is_sending(game_id)
        ):
            self._busy_channels.add(channel_id)
            self._services.tasks.spawn(partial(self._send, channel_id, game_id))

    async def _send(self, channel_id: int, game_id: int) -> None:
        try:
            await self._outbox.send_overdue(game_id)
        except Exception:
            # Its posts are still due, and must not be tried again at once.
            self._failed_games.add(game_id)
            raise
        finally:
            self._busy_channels.discard(channel_id)
            self._fill_soon()
