"""The one periodic look at everything that has fallen due."""

from typing import TYPE_CHECKING

from bot.play.challenging import expire
from bot.store import challenges, posts
from bot.ui.commands.challenge import refresh_challenge
from bot.ui.visit import now

if TYPE_CHECKING:
    from bot.ui.client import Client


async def sweep(client: "Client") -> None:
    db, moment = client.db, now()
    for overdue in await challenges.overdue(db.read, moment):
        if expired := await expire(db, overdue):
            client.spawn(refresh_challenge(client, expired))
    for server_id, game_id in await posts.games_due(db.read, moment):
        if not client.courier.is_delivering(game_id):
            client.spawn(client.courier.deliver(server_id, game_id))
