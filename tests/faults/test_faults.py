"""The real process against the fake Discord. With SOAK set, each round is the long one."""

import asyncio
import os
import resource
import time
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress

import pytest

from bot.store.database import UnavailableError
from tests.faults.club import open_club
from tests.faults.watched_bot import until
from tests.support.fake_faults import FAULTS

SOAK = bool(os.environ.get("SOAK"))
TABLES = 20 if SOAK else 6


@pytest.fixture
async def club(tmp_path):
    async with open_club(f"sqlite:///{tmp_path}/club.db", tables=TABLES) as club:
        yield club


async def kill_again_and_again(club, kills, **settings):
    club.begin()
    for kill in range(kills):
        process = await club.launch(**settings)
        # Every tenth is killed while it starts up.
        if kill % 10 != 9:
            await club.discord.gateway.connected()
        await asyncio.sleep(club.rng.uniform(0.1, 0.8))
        process.kill()
        await process.wait()
        await club.discord.gateway.drop(resumable=False)
        club.check_cold_recovery()
    return await club.launch(**settings)


async def test_sigkill_at_random_moments(club):
    kills = 200 if SOAK else 4
    await kill_again_and_again(club, kills)
    await club.finish()
    print(f"{kills} kills; games and moves checked: {await club.check()}")


@pytest.mark.skipif(not SOAK, reason="only in `make soak`")
@pytest.mark.parametrize(
    ("broken", "verdict"),
    [
        ("", nullcontext()),
        ("transactions", pytest.raises(AssertionError, match="it replays")),
        ("redelivery", pytest.raises(AssertionError, match="every board")),
    ],
    ids=["nothing", "transactions", "redelivery"],
)
async def test_the_checks_notice_a_broken_safeguard(club, broken, verdict):
    process = await kill_again_and_again(club, 8, SABOTAGE=broken)
    with suppress(TimeoutError):
        await club.finish(seconds=20)
    process.terminate()
    await process.wait()
    with verdict:
        await club.check()


async def test_sigterm_exits_within_ten_seconds_with_nothing_lost(club):
    club.begin()
    slowest = 0
    for _ in range(10 if SOAK else 1):
        process = await club.launch()
        await club.moves_go_by(20)
        club.discord.faults.fault_rate, club.discord.faults.stall_seconds = 0.3, 3600
        await asyncio.sleep(0.3)
        began = time.perf_counter()
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 10) == 0
        slowest, club.discord.faults.fault_rate = max(slowest, time.perf_counter() - began), 0
    await club.launch()
    await club.finish()
    print(f"slowest exit {slowest:.1f} s; games and moves checked: {await club.check()}")


async def test_a_fifth_of_requests_fail(club):
    club.discord.faults.fault_rate, club.patience = 0.2, 8
    await club.launch()
    club.begin()
    await club.moves_go_by(600 if SOAK else 20)
    await club.finish()
    assert sum(club.discord.counts[fault] > 0 for fault in FAULTS) >= 6
    print(f"{dict(club.discord.counts)}; games and moves checked: {await club.check()}")


async def test_one_stuck_channel_delays_no_other(club):
    process = await club.launch()
    club.begin()
    await club.moves_go_by(5)
    # With every response failing for a moment, each board is left to go through its channel.
    club.discord.faults.stuck_channels, club.discord.expire_interactions = {100}, True
    seen = {channel: len(said) for channel, said in club.discord.channels.items()}
    async with asyncio.timeout(30):
        while (
            sum(len(club.discord.channels[c]) > before + 1 for c, before in seen.items())
            < len(seen) - 1
        ):
            await asyncio.sleep(0.05)
    assert len(club.discord.channels[100]) <= seen.get(100, 0) + 2
    process.kill()
    club.discord.faults.stuck_channels, club.discord.expire_interactions = set(), False
    await club.launch()
    await club.finish()
    await club.check()


async def test_the_gateway_drops_and_interactions_come_twice_or_late(club):
    club.repeat_rate = 0.3
    gateway = club.discord.gateway
    await club.launch()
    club.begin()
    for resumable in (True, False) * (4 if SOAK else 1):
        await club.moves_go_by(10)
        await gateway.drop(resumable=resumable)
        await gateway.connected()
    club.discord.expire_interactions = True
    async with asyncio.timeout(30):
        while club.discord.counts["expired"] < TABLES:
            await asyncio.sleep(0.05)
    club.discord.expire_interactions = False
    await club.finish()
    assert min(gateway.resumed, gateway.identified - 1) > 0
    print(f"games and moves checked: {await club.check()}")


async def while_it_lasts(club, fault):
    """Ask for many moves during a fault, and expect each to be acknowledged, then refused."""
    process = await club.launch()
    club.begin()
    await club.moves_go_by(10)
    told = len(club.discord.in_private)
    async with fault(process):
        await until(
            "the moves are refused",
            lambda: (
                sum("**not** saved" in each.text for each in club.discord.in_private[told:])
                >= TABLES
            ),
            30,
        )
    assert not club.discord.counts["expired"]
    await club.finish()
    await club.check()


async def test_another_program_holds_the_lock(database_url):
    @asynccontextmanager
    async def locked(process):
        async with AsyncExitStack() as held:
            sql = None
            # A busy bot may not leave SQLite's lock free for as long as one try waits.
            async with asyncio.timeout(30):
                while not sql:
                    with suppress(UnavailableError):
                        sql = await held.enter_async_context(club.db.transaction())
            if database_url.startswith("postgres"):
                await sql("LOCK TABLE games IN EXCLUSIVE MODE")
            yield

    async with open_club(database_url, tables=TABLES) as club:
        await while_it_lasts(club, locked)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_the_disk_is_full(club):
    @asynccontextmanager
    async def full(process):
        """No file of the bot's may be written beyond its start, its log included."""
        usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        yield
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)

    await while_it_lasts(club, full)
