"""Time in which nobody could move, the bot or their server being away, is given back once."""

from dataclasses import replace

from bot import store
from bot.model.place import Shard
from bot.model.server import Availability
from bot.play.services import NowDue, Services, Transaction

# No server has this id, so a heartbeat waits for none.
_OWN_LOCK = -2


async def beat(services: Services, shard: Shard, *, was_away: bool) -> int:
    """Note that the shard is serving. Returns the seconds that were given back to its games."""
    async with services.transaction(_OWN_LOCK) as tx:
        silence = tx.now - (await store.heartbeats.last(tx.sql, shard, tx.now) or tx.now)
        # Below zero if the wall clock was set back, which every stored moment must then follow.
        if outage := silence * was_away:
            await store.clocks.add_time(tx.sql, shard, outage, tx.now)
            # Or a server that was away too would get that time again when it returns.
            await store.servers.shorten_pauses(tx.sql, shard, outage, tx.now)
        if outage < 0:
            await store.posts.bring_forward(tx.sql, shard, tx.now)
        await store.heartbeats.save(tx.sql, shard, tx.now)
    return max(0, outage)


async def set_availability(services: Services, server_id: int, found: Availability) -> None:
    async with services.transaction(server_id) as tx:
        server = await store.servers.get(tx.sql, server_id)
        if found is server.availability:
            return
        paused_at: int | None = server.paused_at or tx.now
        if found is Availability.AVAILABLE:
            await store.clocks.add_time(tx.sql, server_id, tx.now - (paused_at or tx.now), tx.now)
            paused_at = None
            if server.left_at:
                await store.posts.release(tx.sql, server_id, tx.now)
                tx.events.append(NowDue())
        left_at = tx.now if found is Availability.REMOVED else None
        await store.servers.save(tx.sql, replace(server, paused_at=paused_at, left_at=left_at))


async def note_play_without_bot(tx: Transaction, server_id: int) -> None:
    """A server that still plays is not erased. Its old games wait until their players return."""
    server = await store.servers.get(tx.sql, server_id)
    if server.paused_at:
        await store.clocks.hold(tx.sql, server_id, tx.now)
        await store.clocks.add_time(tx.sql, server_id, tx.now - server.paused_at, tx.now)
    await store.servers.save(tx.sql, replace(server, paused_at=None, left_at=tx.now))
