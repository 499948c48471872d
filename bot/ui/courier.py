"""Gets each game's posts to its channel: in order, and at least once."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord

from bot.engine.board import Side
from bot.play import posting
from bot.store import games, posts, preferences, standings
from bot.store.database import UnavailableError
from bot.store.games import Game
from bot.store.members import Member
from bot.store.posts import News, Post
from bot.ui.channels import missing_here, missing_in
from bot.ui.edits import refresh_challenge, retire_board
from bot.ui.failures import BLOCKED_BY_AUTOMOD, SEND_FAILURES, best_effort, is_final, report
from bot.ui.languages import public_catalogue
from bot.ui.message import Message
from bot.ui.messages.board import Audience, post_message
from bot.ui.messages.permissions import permission_names
from bot.ui.now import now
from bot.ui.visit import Visit

if TYPE_CHECKING:
    from bot.ui.client import Client

log = logging.getLogger(__name__)

_PATIENCE = 1.0
"""Seconds that an interaction waits behind an earlier post before it is answered privately."""


class Courier:
    def __init__(self, client: "Client") -> None:
        self._client = client
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, visit: Visit, game: Game, receipt: Message | None = None) -> None:
        """Deliver a game's posts: as the answer, if the interaction came from its channel.

        A receipt goes first, in private. Failing to send it stops nothing.
        """
        visit.delivered = True
        if receipt:
            with best_effort(f"give a receipt for game {game.id}"):
                await visit.next_screen(receipt)
        sent = await self._through(visit, game)
        if not visit.answered:
            with best_effort(f"point to game {game.id}"):
                await visit.privately(Message(visit.say("saved", game=game)))
        if not sent and not await self.deliver(game.server_id, game.id):
            missing = permission_names(visit.say, missing_in(self._client, game))
            text = visit.say("undelivered", game=game, lacking=bool(missing), missing=missing)
            with best_effort(f"say that game {game.id} is cut off"):
                await visit.privately(Message(text))

    async def close_screen(self, visit: Visit, game: Game) -> None:
        """The same, taking away the private screen whose button led to it."""
        private = visit.pressed_in_private
        await self.answer(visit, game, Message(visit.say("saved", game=game)) if private else None)
        # Away from the game's channel it stays, as the link to the new board.
        if private and visit.request.channel_id == game.channel_id:
            with best_effort("remove a private screen"):
                await visit.interaction.delete_original_response()

    async def catch_up(self, visit: Visit) -> None:
        """Any command or press gives the posts that have failed near it another chance."""
        request = visit.request
        sql = request.db.read
        for game_id in await posts.games_held_up(sql, request.channel_id, request.member.id):
            game = await games.get(sql, request.server_id, game_id)
            if game:
                await self.pass_on(game, visit)

    async def pass_on(self, game: Game, visit: Visit | None) -> None:
        """Deliver posts that are no answer to the visit, though they may follow it up."""
        if not (visit and visit.answered and await self._through(visit, game)):
            await self.deliver(game.server_id, game.id)

    async def deliver(self, server_id: int, game_id: int) -> bool:
        """Send a game's posts to its channel. What fails stays owed. False if it is shut."""
        async with self._queue(game_id):
            try:
                await self._send_owed(server_id, game_id, None)
            except SEND_FAILURES as error:
                report(f"post to the channel of game {game_id}", error)
                final = is_final(error)
                with suppress(UnavailableError):
                    await posting.failed(self._client.db, server_id, game_id, now(), for_good=final)
                return not final
        return True

    def dispatch(self, server_id: int, game_id: int) -> None:
        """Deliver in the background, so that one stuck channel delays no other."""
        if game_id not in self._queues:
            self._client.spawn(self.deliver(server_id, game_id))

    async def _through(self, visit: Visit, game: Game) -> bool:
        """Whether the interaction could carry the game's posts."""
        if visit.request.channel_id == game.channel_id:
            with best_effort(f"answer with a post of game {game.id}"):
                async with self._queue(game.id, _PATIENCE):
                    await self._send_owed(game.server_id, game.id, visit)
                return True
        return False

    @asynccontextmanager
    async def _queue(self, game_id: int, patience: float | None = None) -> AsyncIterator[None]:
        queue = self._queues.setdefault(game_id, asyncio.Lock())
        async with asyncio.timeout(patience):
            await queue.acquire()
        try:
            yield
        finally:
            queue.release()

    async def _send_owed(self, server_id: int, game_id: int, visit: Visit | None) -> None:
        """Through the visit's interaction if there is one, or else through the channel."""
        try:
            # What is stored meanwhile is left to whoever stored it, who may have an interaction.
            for post in await posts.owed(self._client.db.read, game_id):
                await self._settle(server_id, post, visit)
        except UnavailableError as error:
            # What the posts tell of is saved, so this must never reach a player as "not saved".
            log.warning("The posts of game %s stay owed: %s", game_id, error)

    async def _settle(self, server_id: int, post: Post, visit: Visit | None) -> None:
        client, db = self._client, self._client.db
        if not (game := await games.get(db.read, server_id, post.game_id)):
            return
        told = posting.as_it_stands(game, post, now())
        message_id = await self._send(*told, visit) if told else None
        await posting.delivered(db, game, post, message_id, now())
        if message_id and post.news.has_board and game.board_id:
            client.spawn(retire_board(client, game, game.board_id))
        if post.news is News.MOVED or (game.outcome and post.revision == game.revision):
            client.spawn(refresh_challenge(client, server_id, game.id))
        if post.revision == game.revision:
            client.computer.wake(game, visit)

    async def _send(self, game: Game, post: Post, visit: Visit | None) -> int | None:
        client, sql = self._client, self._client.db.read
        wishes = {side: await preferences.get(sql, game.player(side).id) for side in Side}
        audience = Audience(
            say=visit.say_to_all if visit else await public_catalogue(client, game.server_id),
            pings=[side for side in Side if wishes[side].pings],
            text_board=any(wish.text_board for wish in wishes.values()),
            missing=missing_here(visit) if visit else missing_in(client, game),
        )
        changes = await standings.changes(sql, game.id) if game.outcome else {}
        try:
            return await self._post(game, post, post_message(audience, game, post, changes), visit)
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD:
                raise
        # The players' names are the only words in it that are not ours.
        gold, blue = (Member(game.player(side).id, audience.say(f"side-{side}")) for side in Side)
        nameless = replace(game, gold=gold, blue=blue if blue.is_person else game.blue)
        return await self._post(game, post, post_message(audience, nameless, post, changes), visit)

    async def _post(
        self, game: Game, post: Post, message: Message, visit: Visit | None
    ) -> int | None:
        if visit:
            return await visit.publicly(message)
        channel = self._client.get_partial_messageable(game.channel_id, guild_id=game.server_id)
        async with self._client.pacer.request():
            # Discord drops a second message with the same nonce, so a retry cannot double a board.
            return (await channel.send(**await message.for_sending(), nonce=post.nonce)).id
