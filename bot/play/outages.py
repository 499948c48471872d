"""Giving players back the time in which the bot, Discord or their server was unavailable."""

from dataclasses import replace

from bot import store
from bot.model import Place, Shard
from bot.model.server import Availability, Server
from bot.play.services import NowDue, Services, Transaction


async def record_heartbeat(services: Services, shard: Shard, *, was_away: bool) -> int:
    """Store that the shard is working now and, if it `was_away`, give its games the lost time.

    The time since its last heartbeat is added to their deadlines. Returns those seconds, or 0.
    """
    async with services.transaction(shard if was_away else None) as tx:
        if not (was_away or services.is_serving(shard)):
            # An outage began while this waited for the database, so the last heartbeat must stand.
            return 0
        silence = tx.now - (await store.heartbeats.last(tx.sql, shard, tx.now) or tx.now)
        # Below zero if the wall clock was set back, which every stored moment must then follow.
        if outage := silence * was_away:
            await give_time_back(tx, shard, outage)
            # Or a server that was away too would get that time again when it returns.
            await store.servers.shorten_pauses(tx.sql, shard, outage, tx.now)
            tx.events.append(NowDue())
        if outage < 0:
            await store.outbox.bring_forward(tx.sql, shard, tx.now)
        await store.heartbeats.save(tx.sql, shard, tx.now)
    return max(0, outage)


async def set_availability(tx: Transaction, server_id: int, found: Availability) -> Server:
    """Store whether a server is available, in a Discord outage, or has removed the bot.

    The last two pause its clocks. When it is available again, its deadlines are put off by the
    length of the pause, and any posts held while the bot was removed are sent.
    """
    server = await store.servers.get(tx.sql, server_id)
    if found is server.availability:
        return server
    paused_at: int | None = server.paused_at or tx.now
    if found is Availability.AVAILABLE:
        await give_time_back(tx, Place(server_id), tx.now - (paused_at or tx.now))
        paused_at = None
        if server.left_at:
            await store.outbox.release(tx.sql, server_id, tx.now)
        tx.events.append(NowDue())
    left_at = tx.now if found is Availability.REMOVED else None
    await store.servers.save(
        tx.sql, server := replace(server, paused_at=paused_at, left_at=left_at)
    )
    return server


async def give_time_back(tx: Transaction, scope: Place | Shard, seconds: int) -> None:
    """Put off every deadline in a server or a shard, whose lock the transaction must hold."""
    await store.clocks.add_time(tx.sql, scope, seconds, tx.now)
    for feature in tx.services.features:
        await feature.on_outage_end(tx.sql, scope, seconds, tx.now)
