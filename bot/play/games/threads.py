"""Putting a finished game's thread away."""

from bot import store
from bot.model.place import Place
from bot.model.post import News
from bot.play.games.lifecycle import announce
from bot.play.services import Services


async def archive(services: Services, place: Place, game_id: int) -> None:
    """Unless a rematch has been played there, which will see to that in its own time."""
    async with services.transaction(place) as tx:
        if not (game := await store.games.get(tx.sql, game_id)):
            return
        here = game.place.channel_id
        last = await store.games.last_ended_in(tx.sql, here)
        busy = await store.games.running_in(tx.sql, here) or await store.posts.owed(tx.sql, game_id)
        if last and last.id == game_id and not busy:
            await announce(tx, game, News.ARCHIVE, None)
        await store.games.update(tx.sql, game_id, archive_at=None)
