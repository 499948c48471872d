"""Opening, renaming and archiving a game's thread."""

import re
from functools import partial

from bot import store
from bot.engine import Side
from bot.engine.outcome import NO_RESULT
from bot.model import Game
from bot.model.post import ArchiveThread, OpenThread, RenameThread
from bot.play import OnArrival
from bot.play.games import threads
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Catalogue, failures


@sends(OpenThread)
async def open_thread(delivery: Delivery, post: OpenThread) -> OnArrival | None:
    channels = delivery.channels()
    if not (game := await store.games.get(delivery.services.read, post.game_id)):
        return None
    place, name = game.place, _thread_name(delivery.language(*game.players), game)
    try:
        if place.parent_id:
            await channels.open_thread(place, name)
            return None
        challenge = await store.challenges.get(delivery.services.read, game.challenge_id or 0)
        # A thread has the id of the message that it hangs from.
        if thread_id := challenge and challenge.message_id:
            await channels.open_thread(place.thread(thread_id), name)
        else:
            thread_id = await channels.open_thread_without_message(place, name)
    except failures.SEND_FAILURES as error:
        # With no clear answer the thread may be there after all, and a second try finds out.
        if not (delivery.row.attempts or failures.is_rejection(error)):
            raise
        failures.log_failure("open a thread", error)
        return partial(threads.do_without, game)
    return partial(threads.move_into, game, thread_id)


@sends(RenameThread)
async def rename_thread(delivery: Delivery, post: RenameThread) -> None:
    channels = delivery.channels()
    game = await store.games.get(delivery.services.read, post.game_id)
    thread = channels.own_thread(delivery.place)
    # Discord allows two new names in ten minutes, so only the thread's first game gives it one.
    if game and thread and re.findall("[0-9]+", thread.name)[:1] == [str(game.number)]:
        await channels.rename(thread, _thread_name(delivery.language(*game.players), game))


@sends(ArchiveThread)
async def archive_thread(delivery: Delivery, _post: ArchiveThread) -> None:
    await delivery.channels().archive(delivery.place)


def _thread_name(say: Catalogue, game: Game) -> str:
    ending, winner = game.outcome or (None, None)
    first = winner or Side.GOLD
    result = (
        "won" if winner else "running" if not ending else "void" if ending in NO_RESULT else "drawn"
    )
    names = {"one": say.name(game.player(first)), "other": say.name(game.player(first.other))}
    return say("thread-name", game=game, result=result, **names)
