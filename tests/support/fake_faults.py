"""The fake Discord's rate limits, delays and failures, which each request meets on its way in."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from random import Random

from aiohttp import web

from tests.support.fake_limits import ChannelLimits
from tests.support.fake_messages import reply

REQUESTS_A_SECOND = 50
FAULTS = (429, 500, 502, 503, "drop", "drop after", "stall")
SECONDS_A_CALL, SECONDS_AN_UPLOAD = (0.08, 0.25), (0.3, 0.6)


class FakeFaults:
    def __init__(self, counts, is_dm, seed, *, latency, channel_limits):
        self.middlewares = [self._limit, self._delay, self._fail]
        self.counts, self._is_dm, self._recent = counts, is_dm, deque()
        self.rng = Random(seed)
        # With its own generator, so that a seed gives the same faults with or without it.
        self._latency = Random(seed) if latency else None
        self.channel_limits = ChannelLimits() if channel_limits else None
        self.global_429 = None
        """If set, the next request to a channel gets a global 429 with this `retry_after`."""
        self.fault_rate, self.stall_seconds, self.stuck_channels = 0, 4, set()
        self.outage = None
        """While it is a status, every request gets that. While it is "silent", none is answered."""
        self.long_waits = {}
        """The seconds of the 429 that a POST gets, by the last part of its path."""
        self.shut_channels = {}
        """For each, the status and the error code that every request to it gets."""

    @web.middleware
    async def _limit(self, request, handler):
        if "channel" not in request.match_info:
            return await handler(request)
        if retry_after := self.global_429:
            self.global_429 = None
            return _too_many(is_global=True, retry_after=retry_after)
        if self._over_the_limit():
            self.counts["over the limit"] += 1
            return _too_many(is_global=True)
        if not self.channel_limits:
            return await handler(request)

        route = f"{request.method} {request.match_info.route.resource.canonical}"
        retry_after, headers = self.channel_limits.spend(route, request.match_info["channel"])
        if retry_after:
            self.counts["over a channel's limit"] += 1
            response = _too_many(is_global=False, retry_after=retry_after)
        else:
            response = await handler(request)
        response.headers.update(headers)
        return response

    @web.middleware
    async def _delay(self, request, handler):
        if not self._latency or request.path == "/gateway":
            return await handler(request)
        is_upload = request.content_type == "multipart/form-data"
        seconds = self._latency.uniform(*SECONDS_AN_UPLOAD if is_upload else SECONDS_A_CALL)
        # A request takes effect on the way, so a sender that gives up cannot tell whether it did.
        with suppress(ConnectionError):
            await request.read()
            await asyncio.sleep(seconds / 2)
            response = await handler(request)
            await asyncio.sleep(seconds / 2)
            return response
        return web.Response(status=400)

    @web.middleware
    async def _fail(self, request, handler):
        if self.outage and request.path != "/gateway":
            if self.outage == "silent":
                await asyncio.sleep(3600)
            return reply({"message": "Not today", "code": 0}, self.outage)
        if request.method == "POST" and (wait := self.long_waits.get(request.path.split("/")[-1])):
            return _too_many(is_global=False, retry_after=wait)
        return await self._fail_in_channel(request, handler)

    async def _fail_in_channel(self, request, handler):
        channel_id = request.match_info.get("channel")
        if shut := self.shut_channels.get(int(channel_id or 0)):
            self.counts["refused"] += 1
            return reply({"message": "No", "code": shut[1]}, shut[0])
        if self._is_dm(int(channel_id or 0)):
            return reply({"message": "Missing Access", "code": 50001}, 403)
        if channel_id and int(channel_id) in self.stuck_channels:
            await asyncio.sleep(3600)
        in_play = channel_id or "token" in request.match_info
        if not in_play or self.rng.random() >= self.fault_rate:
            return await handler(request)

        fault = self.rng.choice(FAULTS)
        self.counts[fault] += 1
        if fault == 429:
            return _too_many(is_global=False)
        if isinstance(fault, int):
            return reply({"message": "Not today", "code": 0}, fault)
        if fault == "drop after":
            await handler(request)
        if fault == "stall":
            await asyncio.sleep(self.stall_seconds)
        if request.transport:
            request.transport.abort()
        return web.Response(status=500)

    def _over_the_limit(self):
        now = time.perf_counter()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        self._recent.append(now)
        return len(self._recent) > REQUESTS_A_SECOND


def _too_many(*, is_global, retry_after=0.3):
    body = {
        "message": "You are being rate limited.",
        "retry_after": retry_after,
        "global": is_global,
    }
    # Without a Via header, discord.py takes a 429 for a ban and does not retry.
    return reply(body, 429, Via="1.1 google")
