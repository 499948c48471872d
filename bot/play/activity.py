"""Noting that a member has played, which keeps their data where the bot is no member."""

from dataclasses import replace

from bot import store
from bot.model import HOUR, Place
from bot.play import outages
from bot.play.services import Transaction


async def remember_member(tx: Transaction) -> None:
    """Store the member who began the transaction, and note that the bot was used there.

    In DMs, or in a server without the bot, that puts off the erasure of what is stored.
    """
    assert tx.origin
    await store.members.remember(tx.sql, tx.origin.server.id, tx.origin.member, tx.now)
    if tx.origin.place.is_dm:
        await store.members.set_seen_in_dms(tx.sql, tx.origin.member, tx.now)
    await note_play(tx)


async def note_play(tx: Transaction) -> None:
    """Note that the bot was used in a server that it is not a member of. Elsewhere, do nothing.

    This puts off the erasure of the server's data, and is written at most once an hour. If the
    server was paused, the pause ends and its deadlines are put off by that time, but each clock
    between people stays stopped until its board is shown again.
    """
    origin = tx.origin
    if not origin or origin.place.allows_posts or origin.place.is_dm:
        return
    if origin.server.paused_at or (origin.server.left_at or 0) < tx.now - HOUR:
        server = await store.servers.get(tx.sql, origin.server.id)
        if server.paused_at:
            # The other games' players may not be back yet, and cannot be told.
            await store.clocks.stop_all(tx.sql, server.id, tx.now)
            await outages.give_time_back(tx, Place(server.id), tx.now - server.paused_at)
        await store.servers.save(tx.sql, replace(server, paused_at=None, left_at=tx.now))
