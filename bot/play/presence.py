"""A server that has an outage, removes the bot, or comes back."""

from dataclasses import replace

from bot.play.request import DAY
from bot.store import clocks, erasure, servers
from bot.store.database import Database
from bot.store.servers import Presence

KEPT_AFTER_LEAVING = 30 * DAY


async def note(db: Database, server_id: int, presence: Presence, now: int) -> None:
    """Nobody can move while a server is away, so that time is given back when it returns."""
    async with db.transaction(server_id) as sql:
        server = await servers.get(sql, server_id)
        if presence is server.presence:
            return
        paused_at: int | None = server.paused_at or now
        if presence is Presence.PRESENT:
            await clocks.give_back_to_server(sql, server_id, now - (paused_at or now))
            paused_at = None
        left_at = now if presence is Presence.REMOVED else None
        await servers.save(sql, replace(server, paused_at=paused_at, left_at=left_at))


async def erase_if_long_gone(db: Database, server_id: int, now: int) -> None:
    async with db.transaction(server_id) as sql:
        left_at = (await servers.get(sql, server_id)).left_at
        if left_at is not None and left_at <= now - KEPT_AFTER_LEAVING:
            await erasure.erase_server(sql, server_id)
    await db.scrub()
