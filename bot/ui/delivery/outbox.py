"""Gets each game's posts to its channel: in order, at least once, and by the quickest way."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from functools import partial
from weakref import WeakValueDictionary

from bot.concurrency.fair_queue import BusyError
from bot.model.game import Game
from bot.model.place import Shard
from bot.model.post import News
from bot.play.errors import UnavailableError
from bot.play.games import posts
from bot.play.services import Event, PostOwed, Services
from bot.ui.delivery.sender import Sender
from bot.ui.interactions.responder import Responder
from bot.ui.messages.failures import SEND_FAILURES, best_effort, is_final

log = logging.getLogger(__name__)

# How long an interaction waits behind an earlier post before it is answered privately.
_SECONDS_BEHIND_A_POST = 1.0


class Sent(Enum):
    NOW = auto()
    LATER = auto()
    NEVER = auto()
    """The channel is shut."""


class Outbox:
    def __init__(self, services: Services, shards: Sequence[Shard], sender: Sender) -> None:
        self._services, self._shards, self._sender = services, shards, sender
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._awaiting_reply: dict[int, Responder] = {}

    def on_event(self, event: Event) -> None:
        """What can wait is left to the backlog, and other processes' servers to them."""
        if not isinstance(event, PostOwed) or event.by_request or event.news.can_wait:
            return
        # A round's games all begin in one channel, where they would only queue up.
        if event.game.terms.assigned and event.news in (News.THREAD, News.START):
            return
        # From a server without the bot, Discord may send an interaction to any process.
        responder = self._awaiting_reply.get(event.game.id)
        if responder or any(shard.serves(event.game.place.server_id) for shard in self._shards):
            self.expect_reply(event.game, responder)
            self._services.tasks.spawn(partial(self._follow_up, event.game, responder))

    def expect_reply(self, game: Game, responder: Responder | None) -> None:
        """The computer's move follows up the interaction before it, which no rate limit counts."""
        if responder and game.computer_to_act:
            self._awaiting_reply[game.id] = responder
        else:
            self._awaiting_reply.pop(game.id, None)

    async def send_as_answer(self, game: Game, responder: Responder) -> bool:
        """Whether the interaction could carry the game's posts."""
        if game.place.is_at(responder.request.place) and not responder.is_forced_private:
            with best_effort(f"answer with a post of game {game.id}"), _left_owed(game):
                async with self._lock(game.id, _SECONDS_BEHIND_A_POST):
                    for post in await posts.owed(self._services, game.id):
                        await self._sender.answer_with(post, responder)
                return True
        return False

    async def send(self, game: Game) -> Sent:
        """Through the game's channel."""
        with _left_owed(game):
            return await self.send_to_channel(game.id, game.place.server_id)
        self._services.timer.wake()
        return Sent.LATER

    async def send_to_channel(
        self, game_id: int, server_id: int, *, one_channel: bool = False
    ) -> Sent:
        """With `one_channel` it stops at a new thread, whose posts are due in their own right."""
        async with self._lock(game_id):
            game = await posts.game_of(self._services, game_id)
            if game and not game.place.allows_posts:
                await posts.hold(self._services, game.place, game_id)
                return Sent.LATER
            try:
                # What is stored meanwhile is left to whoever stored it, who may be able to answer.
                for post in await posts.owed(self._services, game_id):
                    await self._sender.post_to_channel(post, server_id)
                    if one_channel and post.news is News.THREAD:
                        break
            except SEND_FAILURES as error:
                return Sent.NEVER if is_final(error) else Sent.LATER
        return Sent.NOW

    async def retry_near(self, responder: Responder) -> None:
        """Any command or press gives the failed or held posts near it another chance."""
        for game_id in await posts.failed_near(responder.request):
            game = await posts.game_of(self._services, game_id)
            if game and not self.is_sending(game_id):
                await self._follow_up(game, responder)

    def is_sending(self, game_id: int) -> bool:
        return game_id in self._locks

    async def _follow_up(self, game: Game, responder: Responder | None) -> None:
        if not (responder and responder.answered and await self.send_as_answer(game, responder)):
            await self.send(game)

    @asynccontextmanager
    async def _lock(self, game_id: int, timeout: float | None = None) -> AsyncIterator[None]:
        lock = self._locks.setdefault(game_id, asyncio.Lock())
        async with asyncio.timeout(timeout):
            await lock.acquire()
        try:
            yield
        finally:
            lock.release()


@contextmanager
def _left_owed(game: Game) -> Iterator[None]:
    """What the posts tell of is saved, so this must never reach a player as "nothing was done"."""
    try:
        yield
    except UnavailableError as error:
        log.warning("The posts of game %s are left to the backlog: %s", game.id, error)
    except BusyError:
        log.info("The posts of game %s are left to the backlog", game.id)
