"""A game's own thread: moving into it, falling back to its channel, and archiving it."""

from bot import store
from bot.model import Game, Place
from bot.model.post import ArchiveThread
from bot.play import Services, Transaction, enqueue
from bot.play.games.lifecycle import relocate
from bot.play.games.limits import game_in
from bot.store.database import update


async def move_into(sent: Game, thread_id: int, tx: Transaction) -> None:
    """Move a game from its channel into the thread that has been opened for it."""
    if (game := await store.games.get(tx.sql, sent.id)) and game.place == sent.place:
        await relocate(tx, game, game.place.thread(thread_id))


async def fall_back_to_channel(sent: Game, tx: Transaction) -> None:
    """Move a game whose thread could not be opened to the thread's parent channel.

    The game is not moved if either player already has a game in that channel.
    """
    game = await store.games.get(tx.sql, sent.id)
    if game and game.place == sent.place and game.place.parent_id:
        above = Place(game.place.server_id, game.place.parent_id)
        if not any([await game_in(tx.sql, above, player) for player in game.players]):
            await relocate(tx, game, above)


async def archive(services: Services, place: Place, game_id: int) -> None:
    """Enqueue the archiving of a finished game's thread, and clear the game's archiving time.

    Nothing is enqueued if a later game has used the thread, or the game still has posts to send.
    """
    async with services.transaction(place) as tx:
        await update(tx.sql, "games", game_id, archive_at=None)
        last = await store.games.last_ended_in(tx.sql, place.channel_id)
        if not last or last.id != game_id or await store.games.running_in(tx.sql, place.channel_id):
            return
        # If its result is still to be posted, this falls due again when that arrives.
        if not await store.outbox.of_subject(tx.sql, game_id):
            await enqueue(tx, last.place, ArchiveThread(place.channel_id))
