"""Gets each game's posts to its channel: in order, and at least once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord

from bot.store import games, posts, standings
from bot.store.games import Game
from bot.store.posts import Post
from bot.ui.catalogue import ENGLISH
from bot.ui.message import Message
from bot.ui.messages.board import post_message
from bot.ui.visit import SEND_FAILURES, Visit, now

if TYPE_CHECKING:
    from bot.ui.client import Client

log = logging.getLogger(__name__)

_PATIENCE = 1.0
"""Seconds that an interaction waits behind an earlier post before it is answered privately."""

_RETRY_DELAYS = (5, 15, 60, 300, 1800)

_Route = Callable[[Game, Post, Message], Awaitable[int | None]]


class Courier:
    def __init__(self, client: "Client") -> None:
        self._client = client
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, visit: Visit, game: Game) -> None:
        """Deliver a game's posts: as the answer, if the interaction came from its channel."""
        if visit.request.channel_id == game.channel_id:
            with suppress(*SEND_FAILURES):
                async with self._queue(game.id, _PATIENCE):
                    await self._send_owed(game.server_id, game.id, _as_answer_to(visit))
                    if visit.answered:
                        return
        if not visit.answered:
            with suppress(*SEND_FAILURES):
                await visit.privately(Message(visit.say("saved", game=game)))
        await self.deliver(game.server_id, game.id)

    async def deliver(self, server_id: int, game_id: int) -> None:
        """Send a game's posts to its channel. What fails stays owed."""
        async with self._queue(game_id):
            try:
                await self._send_owed(server_id, game_id, self._to_channel)
            except SEND_FAILURES as error:
                await self._put_off(server_id, game_id, error)

    def is_delivering(self, game_id: int) -> bool:
        return game_id in self._queues

    @asynccontextmanager
    async def _queue(self, game_id: int, patience: float | None = None) -> AsyncIterator[None]:
        queue = self._queues.setdefault(game_id, asyncio.Lock())
        async with asyncio.timeout(patience):
            await queue.acquire()
        try:
            yield
        finally:
            queue.release()

    async def _send_owed(self, server_id: int, game_id: int, route: _Route) -> None:
        db = self._client.db
        for post in await posts.owed(db.read, game_id):
            if not (game := await games.get(db.read, server_id, game_id)):
                return
            changes = await standings.changes(db.read, game_id) if game.outcome else {}
            message_id = await route(game, post, post_message(ENGLISH, game, post, changes))
            async with db.transaction(server_id) as sql:
                await posts.settle(sql, post)
                if message_id:
                    await games.set_board(sql, game_id, message_id)

    async def _to_channel(self, game: Game, post: Post, message: Message) -> int:
        channel = self._client.get_partial_messageable(game.channel_id, guild_id=game.server_id)
        # Discord drops a second message with the same nonce, so a retry cannot double a board.
        sent = await channel.send(**message.for_sending(), nonce=post.nonce)
        return sent.id

    async def _put_off(self, server_id: int, game_id: int, error: Exception) -> None:
        async with self._client.db.transaction(server_id) as sql:
            attempts = max((post.attempts for post in await posts.owed(sql, game_id)), default=0)
            hopeless = isinstance(error, discord.Forbidden | discord.NotFound)
            retry = not hopeless and attempts < len(_RETRY_DELAYS)
            await posts.put_off(sql, game_id, now() + _RETRY_DELAYS[attempts] if retry else None)
        log.warning("A post of game %s stays owed (will retry: %s): %r", game_id, retry, error)


def _as_answer_to(visit: Visit) -> _Route:
    return lambda _game, _post, message: visit.publicly(message)
