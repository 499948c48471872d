"""The one periodic look at everything that has fallen due."""

import logging
from typing import TYPE_CHECKING

from bot.play import challenging, clock, leaving
from bot.store import challenges, clocks, posts, servers
from bot.store.clocks import Shard
from bot.ui.edits import refresh_challenge
from bot.ui.visit import now

if TYPE_CHECKING:
    from bot.ui.client import Client

log = logging.getLogger(__name__)


async def sweep(client: "Client", shard: Shard, *, outage_after: float) -> None:
    """A silence longer than `outage_after` seconds is given back before any clock is read."""
    db, moment = client.db, now()
    if outage := await clock.beat(db, shard, moment, outage_after=outage_after):
        log.info("Shard %d was away for %d s; its games get that time back", shard.id, outage)
    for server_id, game_id in await clocks.games_due(db.read, shard, moment):
        await clock.ring(db, server_id, game_id, moment)
        client.courier.dispatch(server_id, game_id)
    for server_id, game_id in await posts.games_due(db.read, moment):
        if shard.serves(server_id):
            client.courier.dispatch(server_id, game_id)
    for overdue in await challenges.overdue(db.read, moment):
        if shard.serves(overdue.server_id) and await challenging.expire(db, overdue, moment):
            client.spawn(refresh_challenge(client, overdue.server_id, overdue.id))
    for server_id in await servers.left_before(db.read, moment - leaving.KEPT_AFTER_LEAVING):
        # A server in an outage is still listed, as unavailable, and loses nothing.
        if shard.serves(server_id) and not client.get_guild(server_id):
            await leaving.erase_if_long_gone(db, server_id, moment)


async def take_roll(client: "Client", shard: Shard) -> None:
    """Catch up on the servers that removed or re-invited the bot while it was down."""
    for server_id, was_present in (await servers.presence(client.db.read)).items():
        guild = client.get_guild(server_id)
        present = guild is not None and not guild.unavailable
        if shard.serves(server_id) and present != was_present:
            await leaving.set_presence(client.db, server_id, now(), present=present)
