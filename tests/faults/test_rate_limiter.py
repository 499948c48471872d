"""The rate limiter with discord.py's own HTTP client, against the fake Discord."""

import asyncio

import discord
import pytest

from bot.model import Shard
from bot.ui.client import Client
from bot.ui.delivery.rate_limiter import RateLimiter
from tests.faults.watched_bot import SERVER, until
from tests.support.fake_discord import TOKEN, FakeDiscord

CHANNELS = range(100, 135)


@pytest.fixture
async def fake(monkeypatch):
    async with FakeDiscord({SERVER: [10, *CHANNELS]}, threads=True).serving() as fake:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{fake.port}/api/v10")
        yield fake


@pytest.fixture
async def client(fake):
    async with Client([Shard(0, 1)]) as client:
        await client.login(TOKEN)
        yield client


def open_thread(client, channel_id):
    return client.http.start_thread_without_message(
        channel_id, name="Game 1", auto_archive_duration=60, type=11
    )


async def test_requests_that_discord_keeps_waiting_hold_no_slot(fake, client):
    async def wait_for_a_thread(channel_id):
        async with limiter.request(SERVER):
            await open_thread(client, channel_id)

    limiter, before = RateLimiter(), fake.counts["requests"]
    fake.faults.long_waits = {"threads": 25}
    waiting = [asyncio.create_task(wait_for_a_thread(each)) for each in CHANNELS]
    await until("each has its 429", lambda: fake.counts["requests"] == before + len(CHANNELS), 20)
    async with limiter.request(SERVER):
        await client.get_partial_messageable(10).send("A board")
    assert [said.text for said in fake.channels[10]] == ["A board"]
    assert not limiter.has_room(), "optional requests do not pile up behind them"
    assert not any(task.done() for task in waiting)
    for task in waiting:
        task.cancel()


async def test_retries_keep_to_the_limit(fake, client):
    async def post(server_id, channel_id):
        async with limiter.request(server_id):
            await client.get_partial_messageable(channel_id).send("A board")

    limiter, before = RateLimiter(), fake.counts["requests"]
    fake.faults.long_waits = {"messages": 1.5}
    posts = asyncio.gather(*(post(each % 3, each) for each in range(200, 290)))
    await until("the first have their 429", lambda: fake.counts["requests"] >= before + 45)
    fake.faults.long_waits = {}
    await posts
    assert fake.counts["over the limit"] == 0


async def test_a_request_that_was_given_up_on_is_not_sent_later(fake, client):
    fake.faults.long_waits, before = {"threads": 1}, fake.counts["requests"]
    async with RateLimiter().request(SERVER):
        opening = asyncio.create_task(open_thread(client, 10))
        await until("it has its 429", lambda: fake.counts["requests"] > before)
        await asyncio.sleep(0.1)
    fake.faults.long_waits = {}
    with pytest.raises(TimeoutError):
        await opening
    assert not fake.threads
