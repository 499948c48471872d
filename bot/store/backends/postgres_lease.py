"""Stops two processes from serving the same shards, with PostgreSQL's advisory locks."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from secrets import token_hex

import asyncpg

from bot.model import Shard
from bot.store.backends.postgres import TEMPORARY_ERRORS, connected, refuse_shared_sessions
from bot.store.database import UnavailableError

_SECONDS_BETWEEN_CHECKS = 1

_KEEPALIVE = """
    SET tcp_keepalives_idle = 6; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3
"""
_HELD_SHARDS = """
    SELECT classid, objid FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
"""
_END_CONNECTION = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1
"""


class ShardLease:
    """One process's sole right to serve some shards, held as PostgreSQL advisory locks.

    PostgreSQL releases them when our connection ends.
    """

    def __init__(self, url: str, shards: Sequence[Shard]) -> None:
        self._url, self._shards = url, shards
        self._label = f"deblockle lease {token_hex(4)}"
        self._held = AsyncExitStack()
        self._connection: asyncpg.Connection | None = None
        ids = ",".join(str(shard.id) for shard in shards)
        self.name = f"SHARD_IDS={ids}"

    async def take(self) -> bool:
        await self.release()
        await refuse_shared_sessions(self._url)
        async with AsyncExitStack() as attempt:
            connection = await attempt.enter_async_context(connected(self._url))
            # Without keepalives, a machine that vanished would hold its shards for hours.
            await connection.execute(_KEEPALIVE)
            # After a break in the network, our own last connection may still hold the locks.
            if await connection.fetch(_END_CONNECTION, self._label):
                raise UnavailableError("our last connection has yet to end")
            async with connection.transaction():
                await connection.execute("SELECT pg_advisory_xact_lock(-1)")
                if await self._other_count_is_running(connection):
                    return False
                for shard in self._shards:
                    lock = "SELECT pg_try_advisory_lock($1, $2)"
                    if not await connection.fetchval(lock, shard.of, shard.id):
                        return False
            await connection.execute(f"SET application_name = '{self._label}'")
            self._connection, self._held = connection, attempt.pop_all()
        return True

    async def is_held(self) -> bool:
        async with connected(self._url) as connection:
            held = {Shard(id_, of) for of, id_ in await connection.fetch(_HELD_SHARDS)}
        return held.issuperset(self._shards)

    async def until_lost(self) -> None:
        """Wait until another process has the locks. If the connection drops, try to retake them."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            with suppress(*TEMPORARY_ERRORS):
                if self._connection and await self._connection.fetchval("SELECT 1", timeout=10):
                    continue
            with suppress(UnavailableError):
                if not await self.take():
                    return

    async def release(self) -> None:
        self._connection = None
        await self._held.aclose()

    async def _other_count_is_running(self, connection: asyncpg.Connection) -> bool:
        """Whether a process runs with another SHARD_COUNT, whose shards would overlap ours."""
        return any(of != self._shards[0].of for of, _ in await connection.fetch(_HELD_SHARDS))
