import asyncio
from contextlib import nullcontext

import pytest

from bot.store.backends.urls import open_database
from bot.store.database import Lock, UnavailableError

COUNT_TO = """
    SELECT COUNT(*) AS n FROM (
        WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :last)
        SELECT n FROM numbers
    ) AS counted
"""


@pytest.fixture
async def db(database_url):
    db = await open_database(database_url)
    yield db
    await db.close()


async def add_member(db, user_id, then=None):
    async with db.transaction() as sql:
        await sql("INSERT INTO members (server_id, user_id, name) VALUES (1, :id, '')", id=user_id)
        if then:
            await then(sql)


async def stored(db):
    return sorted(row["user_id"] for row in await db.read("SELECT user_id FROM members"))


async def test_of_transactions_that_come_together_only_the_one_that_fails_is_undone(db):
    async def fail(sql):
        raise LookupError

    writes = [add_member(db, n, fail if n % 2 else None) for n in range(6)]
    ends = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(end) for end in ends] == [type(None), LookupError] * 3
    assert await stored(db) == [0, 2, 4]


async def test_a_transaction_that_is_cancelled_is_undone_and_the_next_is_kept(db):
    begun = asyncio.Event()

    async def hang(sql):
        begun.set()
        await sql(COUNT_TO, last=500_000)
        await asyncio.Future()

    hanging, waiting = map(asyncio.ensure_future, (add_member(db, 1, hang), add_member(db, 2)))
    await begun.wait()
    hanging.cancel()
    await waiting
    assert await stored(db) == [2]


async def test_when_sqlite_rolls_a_shared_commit_back_everyone_in_it_is_told(tmp_path):
    async def roll_back(sql):
        """As SQLite does by itself when the disk fills up."""
        await sql("ROLLBACK")
        raise UnavailableError

    db = await open_database(f"sqlite:///{tmp_path}/shared.db")
    writes = [add_member(db, n, roll_back if n == 2 else None) for n in (1, 2, 3)]
    ends = await asyncio.gather(*writes, return_exceptions=True)
    await add_member(db, 4)
    assert ([type(end) for end in ends], await stored(db)) == ([UnavailableError] * 3, [4])
    await db.close()


async def test_another_programs_brief_lock_is_waited_for_off_the_event_loop(tmp_path):
    ours, theirs = [await open_database(f"sqlite:///{tmp_path}/shared.db") for _ in range(2)]
    for user_id in (1, 2):
        async with theirs.transaction():
            waiting = asyncio.ensure_future(add_member(ours, user_id))
            await asyncio.sleep(0.05)
            assert not waiting.done()
        await waiting
    assert await stored(theirs) == [1, 2]
    await asyncio.gather(ours.close(), theirs.close())


async def test_cancelling_a_wait_for_the_lock_blocks_nothing_and_leaves_nothing_open(tmp_path):
    ours, theirs = [await open_database(f"sqlite:///{tmp_path}/shared.db") for _ in range(2)]
    async with theirs.transaction():
        waiting = asyncio.ensure_future(add_member(ours, 1))
        await asyncio.sleep(0.02)
        waiting.cancel()
        await asyncio.sleep(0.02)
        # Had it blocked the event loop, the wait would have run out by now.
        assert not waiting.done()
    with pytest.raises(asyncio.CancelledError):
        await waiting
    await add_member(theirs, 2)
    await add_member(ours, 3)
    assert await stored(theirs) == [2, 3]
    await asyncio.gather(ours.close(), theirs.close())


async def test_a_slow_read_lets_the_event_loop_and_quick_reads_go_on(db):
    async def within_a_transaction(query, **values):
        async with db.transaction() as sql:
            await sql("INSERT INTO members (server_id, user_id, name) VALUES (1, 7, '')")
            return await sql(query, **values)

    for read in (db.read, within_a_transaction):
        slow, quick_reads = asyncio.ensure_future(read(COUNT_TO, last=500_000)), 0
        while not slow.done():
            quick_reads += len(await db.read("SELECT 1"))
            await asyncio.sleep(0.001)
        assert (slow.result()[0]["n"], quick_reads > 10) == (500_000, True)
    assert await stored(db) == [7]


async def test_only_parameters_are_rewritten_for_postgres(postgres_url):
    db = await open_database(postgres_url)
    query = """SELECT :p2::int + :p::int, 7::text, 'it''s :p' AS ":x" /* :y */ -- :z"""
    [row] = await db.read(query, p=1, p2=20)
    await db.close()
    assert tuple(row) == (21, "7", "it's :p")


@pytest.mark.parametrize(
    ("held", "wanted", "waits"),
    [
        (Lock(0, 7), Lock(0, 7), True),
        (Lock(0, 7), Lock(0, 8), False),
        (Lock(0, 7), Lock(0), True),
        (Lock(0), Lock(0, 7), True),
        (Lock(0), Lock(1, 7), False),
        (Lock(0), None, False),
    ],
)
async def test_a_shards_lock_covers_its_places_and_no_others(postgres_url, held, wanted, waits):
    ours, theirs = [await open_database(postgres_url) for _ in range(2)]
    async with theirs.transaction(held):
        with pytest.raises(UnavailableError) if waits else nullcontext():
            async with ours.transaction(wanted, timeout=0.1 if waits else 30) as sql:
                assert await sql("SELECT 1")
    await asyncio.gather(ours.close(), theirs.close())
