"""The one periodic look at everything that has fallen due."""

import logging
from datetime import timedelta
from typing import TYPE_CHECKING

from bot.play import challenging, clock, presence
from bot.store import challenges, clocks, games, posts, servers
from bot.store.database import UnavailableError
from bot.store.servers import Presence
from bot.store.shards import Shard
from bot.ui.edits import refresh_challenge
from bot.ui.now import now

if TYPE_CHECKING:
    from bot.ui.client import Client

log = logging.getLogger(__name__)


async def sweep(client: "Client", shard: Shard, *, outage_after: float) -> None:
    """A silence longer than `outage_after` seconds is given back before any clock is read."""
    db, moment = client.db, now()
    if outage := await clock.beat(db, shard, moment, outage_after=outage_after):
        log.info(
            "Shard %d was away for %s; its games get that time back",
            shard.id,
            timedelta(seconds=outage),
        )
    await _ring_alarms(client, shard, moment)
    # After a restart or a lost connection, no interaction is left to carry a new post.
    due_by = moment if outage_after else moment + posts.HEAD_START
    for server_id, game_id in await posts.games_due(db.read, due_by):
        if shard.serves(server_id):
            client.courier.dispatch(server_id, game_id)
    for game in await games.awaiting_computer(db.read):
        if shard.serves(game.server_id):
            client.computer.wake(game)
    for overdue in await challenges.overdue(db.read, moment):
        if shard.serves(overdue.server_id) and await challenging.expire(db, overdue, moment):
            client.spawn(refresh_challenge(client, overdue.server_id, overdue.id))
    for server_id in await servers.left_before(db.read, moment - presence.KEPT_AFTER_LEAVING):
        if shard.serves(server_id):
            await presence.erase_if_long_gone(db, server_id, moment)


async def take_roll(client: "Client", shard: Shard) -> None:
    """Catch up on the servers that came or went while the shard was not connected."""
    for server in await servers.known(client.db.read):
        guild = client.get_guild(server.id)
        found = Presence.OUTAGE if guild and guild.unavailable else Presence.PRESENT
        found = found if guild else Presence.REMOVED
        if shard.serves(server.id) and found is not server.presence:
            await presence.note(client.db, server.id, found, now())


async def _ring_alarms(client: "Client", shard: Shard, moment: int) -> None:
    db = client.db
    for server_id, game_id in await clocks.games_due(db.read, shard, moment):
        try:
            await clock.ring(db, server_id, game_id, moment)
        except UnavailableError:
            raise
        except Exception:
            log.exception("The alarm of game %s failed; the other games go on", game_id)
        client.courier.dispatch(server_id, game_id)
