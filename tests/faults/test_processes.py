"""Several real processes on one database."""

import asyncio
from pathlib import Path

import pytest

from bot.app import run_bot
from bot.model.place import Shard
from bot.settings import Settings
from bot.store.backends import urls
from bot.store.database import StoreError
from tests.faults.club import open_club
from tests.faults.test_faults import SOAK, TABLES
from tests.support import postgres


async def test_a_second_process_waits_and_takes_over_while_backup_and_doctor_work(database_url):
    async with open_club(database_url, tables=TABLES) as club:
        first = await club.launch()
        club.begin()
        await club.moves_go_by(5)
        await club.launch()
        async with asyncio.timeout(30):
            while "waiting for it to stop" not in Path("bot.log").read_text():
                await asyncio.sleep(0.1)
        assert club.discord.gateway.identified == 1

        for command in [["doctor"], *[["backup", "copy.db"]] * database_url.startswith("sqlite")]:
            assert await (await club.launch(*command)).wait() == 0
        first.terminate()
        await first.wait()
        await club.moves_go_by(10)
        await club.finish()
        await club.check()


async def test_only_shards_that_cannot_overlap_run_together(postgres_url):
    held = urls.lease(postgres_url, [Shard(0, 4), Shard(1, 4)])
    assert await held.take()
    for shards, free in (
        ([Shard(2, 4), Shard(1, 4)], False),
        ([Shard(2, 4), Shard(3, 4)], True),
        ([Shard(7, 8)], False),
    ):
        other = urls.lease(postgres_url, shards)
        assert await other.take() is free
        await other.release()
    await held.release()


async def test_a_process_that_is_kept_waiting_gives_up_with_the_reason(database_url, monkeypatch):
    monkeypatch.setattr("bot.app._SECONDS_FOR_THE_LEASE", 1)
    monkeypatch.setattr("bot.app.create_bot", None)
    settings = Settings(database_url=database_url)
    held = urls.lease(database_url, settings.shards)
    await held.take()
    with pytest.raises(StoreError, match="Another process is still running"):
        await run_bot(settings, "")
    await held.release()


@pytest.mark.skipif(not postgres.SERVER, reason="no PostgreSQL")
async def test_two_shards_lose_nothing_when_one_is_killed_and_postgres_crashes():
    with postgres.private_cluster() as cluster:
        async with open_club(f"{cluster.url}/postgres", tables=TABLES) as club:
            gateway = club.discord.gateway

            def launch(shard):
                return club.launch(SHARD_COUNT="2", SHARD_IDS=str(shard))

            processes = list(await asyncio.gather(launch(0), launch(1)))
            await gateway.connected()
            club.begin()
            for round_ in range(10 if SOAK else 1):
                await club.moves_go_by(15)
                processes[round_ % 2].kill()
                await processes[round_ % 2].wait()
                await club.moves_go_by(5)
                await asyncio.to_thread(cluster.crash)
                survivor = next(s for s in club.discord.servers if gateway.is_connected(s))
                asked = await club.discord.command((survivor, 1), 5, "move", move="b2 up")
                assert "**not** saved" in (await asked.answered()).text
                await asyncio.to_thread(cluster.start)
                processes[round_ % 2] = await launch(round_ % 2)
                await gateway.connected()
            await club.finish()
            print(f"games and moves checked: {await club.check()}")

            assert [process.returncode for process in processes] == [None, None]
            for shard in (0, 1):
                assert not await urls.lease(club.url, [Shard(shard, 2)]).take(), "held again"


async def test_a_server_without_the_bot_is_served_by_any_process_and_kept_by_one(postgres_url):
    where = 9 << 22, 900
    async with open_club(postgres_url, tables=2) as club:
        discord = club.discord
        await club.launch(SHARD_COUNT="2", SHARD_IDS="0")
        keeper = await club.launch(SHARD_COUNT="2", SHARD_IDS="1")
        await discord.gateway.connected()
        options = {"level": "master", "first": "opponent", "clock": "2 minutes"}
        asked = await discord.command(where, 5, "deblockle computer", **options)
        async with asyncio.timeout(60):
            while not await club.db.read("SELECT 1 FROM games WHERE alarm_at IS NOT NULL"):
                await asyncio.sleep(0.05)
            assert asked.later[-1].file_name == "game-1-1.png"
            keeper.terminate()
            await keeper.wait()
            async with club.db.transaction() as sql:
                await sql("UPDATE games SET alarm_at = 1")
            await asyncio.sleep(2)
            assert await club.db.read("SELECT 1 FROM games WHERE ended_at IS NULL")
            await club.launch(SHARD_COUNT="2", SHARD_IDS="1")
            while not await club.db.read("SELECT 1 FROM outbox WHERE due_at IS NULL"):
                await asyncio.sleep(0.05)
        shown = len(discord.channels[where[1]])
        refresh = next(id_ for id_ in asked.later[-1].controls if id_.startswith("refresh"))
        assert "ran out of time" in (await (await discord.press(where, 5, refresh)).answered()).text
        assert len(discord.channels[where[1]]) == shown + 1
