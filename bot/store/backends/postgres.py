"""The store on PostgreSQL, which several processes may share."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

import asyncpg

from bot.store import schema
from bot.store.backends.postgres_url import for_asyncpg
from bot.store.database import Lock, Row, Session, StoreError, UnavailableError, UncertainError

NAME = "The PostgreSQL database"
"""How messages name the database. Its URL would give the password away."""

_SECONDS_TO_CONNECT = 10
_SECONDS_TO_READ = 5
_SECONDS_FOR_A_STATEMENT = 2

# Strings, quoted names, comments and casts are matched too, so as to be passed over.
_PARAMETER = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|::|:([A-Za-z_]\w*)""", re.DOTALL)

TEMPORARY_ERRORS = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
)


class PostgresDatabase:
    """A PostgreSQL database, with one pool of connections for writes and another for reads."""

    def __init__(self, url: str) -> None:
        self._url = for_asyncpg(url)
        self._pools: list[asyncpg.Pool] = []
        self._queues: WeakValueDictionary[Lock | None, asyncio.Lock] = WeakValueDictionary()

    async def open(self) -> None:
        if self._pools:
            return
        async with connected(self._url) as connection, connection.transaction():
            await migrate(connection)
        options = {"min_size": 0, "timeout": _SECONDS_TO_CONNECT, "reset": _leave_as_it_is}
        self._pools = [await asyncpg.create_pool(self._url, max_size=n, **options) for n in (5, 4)]
        self._writers, self._readers = self._pools

    async def read(self, sql: str, /, **values: Any) -> Sequence[Row]:
        with _temporary_errors():
            async with asyncio.timeout(_SECONDS_TO_READ):
                return await session(self._readers)(sql, **values)

    @asynccontextmanager
    async def transaction(
        self, lock: Lock | None = None, *, timeout: float | None = None
    ) -> AsyncIterator[Session]:
        async with AsyncExitStack() as held:
            with _temporary_errors():
                async with asyncio.timeout(timeout):
                    # A server queues here, or its flood would hold every connection.
                    queue = self._queues.setdefault(lock, asyncio.Lock())
                    await held.enter_async_context(queue)
                    connection = await self._writers.acquire()
                    held.push_async_callback(_release, self._writers, connection)
                    await connection.execute(f"BEGIN; {_statement_to_take(lock)}")
                # A table lock or a frozen server must not keep a player waiting for ever either.
                yield session(connection, timeout and _SECONDS_FOR_A_STATEMENT)
            with _temporary_errors(UncertainError):
                await connection.execute("COMMIT", timeout=timeout)

    async def scrub(self) -> None:
        """Do nothing, since autovacuum drops deleted rows."""

    async def close(self) -> None:
        for pool in self._pools:
            pool.terminate()


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[asyncpg.Connection]:
    with _explained():
        # With no named statements, which a pooler would mix up before it could be refused.
        options = {"timeout": _SECONDS_TO_CONNECT, "statement_cache_size": 0}
        connection = await asyncpg.connect(for_asyncpg(url), **options)
        try:
            yield connection
        finally:
            connection.terminate()


async def refuse_shared_sessions(url: str) -> None:
    """Raise a StoreError if the URL leads through a connection pooler in transaction mode.

    The bot's locks need each connection to keep one server process to itself. Such a pooler shows
    itself by giving two connections the same process, or by changing a connection's process.
    """
    async with connected(url) as one, connected(url) as other:
        turns = (one, one, other, other, one, other)
        pairs = {(each is one, await each.fetchval("SELECT pg_backend_pid()")) for each in turns}
    if not len(pairs) == len({pid for _, pid in pairs}) == 2:
        raise StoreError(
            f"{NAME} is reached through a pooler in transaction mode, where the bot's locks do not "
            "hold. Use the direct or the session URL: at Neon, the host without -pooler; at "
            "Supabase, port 5432."
        )


async def round_trip(url: str) -> float:
    async with connected(url) as connection:
        began = time.perf_counter()
        await connection.execute("SELECT 1")
        return time.perf_counter() - began


async def inspect(url: str) -> tuple[int, int]:
    await refuse_shared_sessions(url)
    async with connected(url) as connection:
        if not await connection.fetchval("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
            raise StoreError(f"{NAME} does not let this user create tables. Make it the owner.")
        version = await _format_version(connection)
        return version, await connection.fetchval(schema.COUNT_GAMES) if version else 0


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[Session]:
    async with connected(url) as connection:
        schema.check_is_current(await _format_version(connection), "the PostgreSQL database")
        yield session(connection)


async def migrate(connection: asyncpg.Connection) -> None:
    """Back up and upgrade an old database, or set up a new one, in the caller's transaction."""
    await connection.execute("SELECT pg_advisory_xact_lock(0)")
    version = await _format_version(connection)
    if 0 < version < schema.FORMAT_VERSION:
        backup = f"deblockle_backup_{version}"
        await connection.execute(f"CREATE SCHEMA {backup}")
        for table in await _tables(connection):
            await connection.execute(f'CREATE TABLE {backup}."{table}" AS TABLE "{table}"')
    if script := schema.upgrade_script(version):
        await connection.execute(script)


def session(connection: asyncpg.Connection | asyncpg.Pool, timeout: float | None = None) -> Session:
    async def run(sql: str, /, **values: Any) -> Sequence[Row]:
        query, names = _numbered(sql)
        arguments = (values[name] for name in names)
        rows: Sequence[Row] = await connection.fetch(query, *arguments, timeout=timeout)
        return rows

    return run


@lru_cache(maxsize=256)
def _numbered(sql: str) -> tuple[str, list[str]]:
    """The query with each `:name` rewritten as `$1`, `$2` and so on, and the names in order."""
    names = list(dict.fromkeys(filter(None, _PARAMETER.findall(sql))))
    return _PARAMETER.sub(lambda at: f"${names.index(at[1]) + 1}" if at[1] else at[0], sql), names


def _statement_to_take(lock: Lock | None) -> str:
    if not lock:
        return ""
    # Keys above 0 are Discord's ids. Migrations take 0, and leases -1.
    shard = -2 - lock.shard_id
    if not lock.key:
        return f"SELECT pg_advisory_xact_lock({shard:d})"
    return f"SELECT pg_advisory_xact_lock_shared({shard:d}), pg_advisory_xact_lock({lock.key:d})"


async def _tables(connection: asyncpg.Connection) -> list[str]:
    query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    return [name for (name,) in await connection.fetch(query)]


async def _format_version(connection: asyncpg.Connection) -> int:
    tables = await _tables(connection)
    rows = await connection.fetch(schema.READ_VERSION) if schema.VERSION_TABLE in tables else []
    return schema.checked_version(tables, [version for (version,) in rows], NAME)


async def _release(pool: asyncpg.Pool, connection: asyncpg.Connection) -> None:
    """Roll a connection back and return it to its pool. One that does not answer is dropped."""
    try:
        if connection.is_in_transaction():
            await connection.execute("ROLLBACK", timeout=_SECONDS_FOR_A_STATEMENT)
    except TEMPORARY_ERRORS:
        with suppress(*TEMPORARY_ERRORS):
            connection.terminate()
    with suppress(*TEMPORARY_ERRORS):
        await pool.release(connection, timeout=_SECONDS_FOR_A_STATEMENT)


async def _leave_as_it_is(_connection: asyncpg.Connection) -> None:
    """Skip the pool's reset of a connection: we set nothing, so it would waste a round trip."""


@contextmanager
def _temporary_errors(kind: type[UnavailableError] = UnavailableError) -> Iterator[None]:
    try:
        yield
    except TEMPORARY_ERRORS as error:
        # asyncpg counts a parameter of the wrong type among its interface errors. That is a bug.
        if isinstance(error, ValueError):
            raise
        raise kind(f"PostgreSQL: {type(error).__name__}") from error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (*TEMPORARY_ERRORS, asyncpg.PostgresError) as error:
        if isinstance(error, asyncpg.UndefinedObjectError) and "parameter" in str(error):
            raise StoreError(f"{NAME} cannot be used: {error}. Take it out of the URL.") from None
        raise UnavailableError(
            f"{NAME} cannot be used: {str(error) or 'no answer'}. Check that it is running, and "
            "the host, name, user, password and sslmode in its URL."
        ) from None
