"""Asks Discord a harmless question, to learn whether players can reach the bot."""

import asyncio
import random
from collections.abc import Collection
from contextlib import suppress
from itertools import compress

import discord

from bot.model import Shard
from bot.ui.messages import failures

# No interaction can be answered over a link that is slower than this.
_SECONDS_TO_ANSWER = 3


class HealthCheck:
    """Checks the API and each shard's gateway, since either can fail while the other works."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._request: asyncio.Task[bool] | None = None

    async def answering(self, shards: Collection[Shard]) -> list[Shard]:
        """Return the shards whose gateway answers, or none if the API does not."""
        # A request is never cancelled, since that can leave discord.py's rate limiter locked.
        if not self._request or self._request.done():
            self._request = asyncio.create_task(self._api_answers())
        asking = asyncio.gather(*map(self._gateway_answers, shards))
        done, _ = await asyncio.wait([self._request], timeout=_SECONDS_TO_ANSWER)
        answering = list(compress(shards, await asking))
        return answering if done and self._request.result() else []

    async def _api_answers(self) -> bool:
        assert self._client.user
        try:
            async with failures.time_limit():
                await self._client.fetch_user(self._client.user.id)
        except failures.SEND_FAILURES as error:
            return failures.is_rejection(error)
        return True

    async def _gateway_answers(self, shard: Shard) -> bool:
        """Whether a shard's gateway answers a member query in time.

        A shard with no available server to query counts as answering.
        """
        assert self._client.user
        guilds = [
            each for each in self._client.guilds if shard.serves(each.id) and not each.unavailable
        ]
        with suppress(*failures.SEND_FAILURES, discord.ConnectionClosed):
            if guilds:
                async with asyncio.timeout(_SECONDS_TO_ANSWER):
                    me = [self._client.user.id]
                    await random.choice(guilds).query_members(user_ids=me, limit=1, cache=False)
            return True
        return False
