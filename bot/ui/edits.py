"""Bringing old messages up to date. If that fails, their controls still answer truthfully."""

from typing import TYPE_CHECKING

from bot.store import challenges, games
from bot.store.games import Game
from bot.ui.failures import best_effort
from bot.ui.languages import public_catalogue
from bot.ui.messages.challenge import challenge_message

if TYPE_CHECKING:
    from bot.ui.client import Client


async def refresh_challenge(client: "Client", server_id: int, challenge_id: int) -> None:
    challenge = await challenges.get(client.db.read, server_id, challenge_id)
    if challenge and challenge.message_id:
        game = await games.get(client.db.read, server_id, challenge_id)
        message = challenge_message(await public_catalogue(client, server_id), challenge, game)
        old = client.get_partial_messageable(challenge.channel_id)
        with best_effort(f"edit the message of challenge {challenge_id}"):
            async with client.pacer.request():
                await old.get_partial_message(challenge.message_id).edit(
                    **await message.for_editing()
                )


async def retire_board(client: "Client", game: Game, message_id: int) -> None:
    """Take the controls off an old board. Under load, this is the first thing to go."""
    if client.pacer.has_room():
        old = client.get_partial_messageable(game.channel_id).get_partial_message(message_id)
        with best_effort(f"take the controls off an old board of game {game.id}"):
            async with client.pacer.request():
                await old.edit(view=None)
