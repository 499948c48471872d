"""Gets the notices to their channels: in order within a server, and at least once."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from bot.concurrency.fair_queue import BusyError
from bot.model.notice import Notice, Topic
from bot.model.place import Place, Shard
from bot.play import notices
from bot.play.errors import UnavailableError
from bot.play.games import posts
from bot.play.services import Services
from bot.ui.delivery.channels import Channels
from bot.ui.messages import failures
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.message import Message

_MOST_AT_ONCE = 10
_UNKNOWN_MESSAGE = 10008


class Occasion(NamedTuple):
    """What the wording of a notice is handed, before its numbers."""

    services: Services
    say: Catalogue
    place: Place
    may_name: Callable[[Place], bool]
    """Whether those who read it can see that other place too."""


_Word = Callable[..., Awaitable[Message | None]]


@dataclass(frozen=True, slots=True)
class Wording:
    topic: Topic
    word: _Word
    """It gives None if there is nothing to say any more."""


def wording(topic: Topic) -> Callable[[_Word], Wording]:
    return lambda word: Wording(topic, word)


class Notices:
    def __init__(
        self, services: Services, channels: Channels, wordings: Mapping[Topic, Wording]
    ) -> None:
        self._services, self._channels, self._wordings = services, channels, wordings
        self._shards: Collection[Shard] = ()
        self._busy_servers: set[int] = set()
        self._looking = asyncio.Lock()

    async def resume(self, shards: Collection[Shard]) -> None:
        self._shards = shards
        async with self._looking:
            # One that ends while we look may have been read before it was removed.
            busy = set(self._busy_servers)
            for notice in await notices.due(self._services, shards, 2 * _MOST_AT_ONCE):
                if notice.place.server_id not in busy and len(self._busy_servers) < _MOST_AT_ONCE:
                    self._busy_servers.add(notice.place.server_id)
                    self._services.tasks.spawn(partial(self._deliver, notice))

    async def _deliver(self, notice: Notice) -> None:
        try:
            await notices.arrived(self._services, notice, await self._send(notice))
        except (BusyError, UnavailableError):
            return
        except Exception as error:
            await notices.failed(self._services, notice, for_good=failures.is_final(error))
            if not isinstance(error, failures.SEND_FAILURES):
                raise
            failures.log_failure(f"post a {notice.topic} notice", error)
        finally:
            self._busy_servers.discard(notice.place.server_id)
        await self.resume(self._shards)

    async def _send(self, notice: Notice) -> int | None:
        services, channels, place = self._services, self._channels, notice.place
        if (server := await posts.server_of(services, place.server_id)).left_at is not None:
            return None
        say = channels.language_of(server)
        message = await self._wordings[notice.topic].word(
            Occasion(services, say, place, channels.everyone_in(place).may_see),
            *notice.numbers,
        )
        if not message:
            return None
        if "attach_files" in channels.missing_in(place):
            message = Message(message.text, None, message.controls, message.pings)
        card_id = await notices.card_of(services, notice)
        if card_id and await self._edit(place, card_id, message):
            return card_id
        async with channels.rate_limiter.queue.turn(place.server_id):
            return await channels.send(place, message, f"{notice.id ^ (card_id or 0):x}")

    async def _edit(self, place: Place, message_id: int, message: Message) -> bool:
        """False if someone has deleted it."""
        try:
            async with self._channels.rate_limiter.request(place.server_id):
                await self._channels.replace(place, message_id, message)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return False
        return True
