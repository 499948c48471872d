"""Opening, renaming and archiving a game's thread."""

import asyncio
import re
from functools import partial
from typing import Final

import discord

from bot import store
from bot.engine import Side
from bot.engine.outcome import NO_RESULT
from bot.model import Game, Place
from bot.model.post import ArchiveThread, OpenThread, RenameThread
from bot.play import OnArrival
from bot.play.games import threads
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Catalogue, failures
from bot.ui.messages.markup import without_links

_LONGEST_NAME = 100
# Discord can make a new thread wait for minutes, and the game is then played in the channel.
_SECONDS_FOR_A_THREAD = 5
_THREAD_EXISTS = 160004
_NEWS_THREAD: Final = 10
_PUBLIC_THREAD: Final = 11
_WEEK_IN_MINUTES: Final = 10080


@sends(OpenThread)
async def open_thread(delivery: Delivery, post: OpenThread) -> OnArrival | None:
    services, client = delivery.services, delivery.channels().client
    if not (game := await store.games.get(services.read, post.game_id)):
        return None
    challenge = await store.challenges.get(services.read, game.challenge_id or 0)
    # A thread has the id of the message that it was opened on.
    message_id = challenge and challenge.message_id
    place = game.place.thread(message_id) if message_id and not game.place.parent_id else game.place
    name = _thread_name(delivery.language(*game.players), game)
    # Never cancelled, since that can leave discord.py's rate limiter locked. If it is still
    # waiting when this returns, our own rate limiter keeps it from being sent.
    services.tasks.track(opening := asyncio.create_task(_open(client, place, name)))
    done, _ = await asyncio.wait([opening], timeout=_SECONDS_FOR_A_THREAD)
    if isinstance(opened := opening.result() if done else TimeoutError(), int):
        return None if game.place.parent_id else partial(threads.move_into, game, opened)
    is_refused = failures.is_rejection(opened) or failures.is_rate_limit(opened)
    # With no clear answer the thread may be there after all, and a second try finds out.
    is_first_doubt = done and not delivery.row.attempts
    if not is_refused and (is_first_doubt or not services.is_serving(services.shard_of(place))):
        raise opened
    failures.log_failure("open a thread", opened)
    return partial(threads.fall_back_to_channel, game)


@sends(RenameThread)
async def rename_thread(delivery: Delivery, post: RenameThread) -> None:
    thread = _own_thread(delivery)
    game = await store.games.get(delivery.services.read, post.game_id)
    # Discord allows two new names in ten minutes, so only the thread's first game gives it one.
    if game and thread and re.findall("[0-9]+", thread.name)[:1] == [str(game.number)]:
        name = _thread_name(delivery.language(*game.players), game)
        if name != thread.name:
            await thread.edit(name=name)


@sends(ArchiveThread)
async def archive_thread(delivery: Delivery, _post: ArchiveThread) -> None:
    if thread := _own_thread(delivery):
        await thread.edit(archived=True)


async def _open(client: discord.Client, place: Place, name: str) -> int | Exception:
    """Create a thread named `name` in Discord, and return its id or the request's error.

    If `place` is a thread, it is created on the message that has the same id. If `place` is a
    channel, the thread is created in it with no starting message.
    """
    try:
        async with failures.time_limit():
            if not place.parent_id:
                return await _open_without_message(client, place, name)
            await _open_on_message(client, place, name)
    except failures.SEND_FAILURES as error:
        return error
    return place.channel_id


async def _open_on_message(client: discord.Client, place: Place, name: str) -> None:
    """Create the thread `place` in Discord, on the message that has the same id as the thread.

    Nothing is done if that message has a thread already.
    """
    assert place.parent_id
    try:
        # discord.py's Message.create_thread refuses until the server has reached the cache.
        await client.http.start_thread_with_message(
            place.parent_id, place.channel_id, name=name, auto_archive_duration=_WEEK_IN_MINUTES
        )
    except discord.HTTPException as error:
        if error.code != _THREAD_EXISTS:
            raise


async def _open_without_message(client: discord.Client, place: Place, name: str) -> int:
    """Open a public thread and return its id. A retry finds the earlier thread by its name."""
    channel = client.get_channel(place.channel_id)
    for thread in channel.threads if isinstance(channel, discord.TextChannel) else ():
        if thread.name == name and thread.owner_id == thread.guild.me.id:
            return thread.id
    is_news = isinstance(channel, discord.TextChannel) and channel.is_news()
    made = await client.http.start_thread_without_message(
        place.channel_id,
        name=name,
        auto_archive_duration=_WEEK_IN_MINUTES,
        type=_NEWS_THREAD if is_news else _PUBLIC_THREAD,
    )
    return int(made["id"])


def _own_thread(delivery: Delivery) -> discord.Thread | None:
    """Return the thread that the post is for, if the bot opened it and it is not archived."""
    thread = delivery.channels().client.get_channel(delivery.place.channel_id)
    if isinstance(thread, discord.Thread) and thread.owner_id == thread.guild.me.id:
        return thread
    return None


def _thread_name(say: Catalogue, game: Game) -> str:
    ending, winner = game.outcome or (None, None)
    first = winner or Side.GOLD
    result = (
        "won" if winner else "running" if not ending else "void" if ending in NO_RESULT else "drawn"
    )
    names = {"one": say.name(game.player(first)), "other": say.name(game.player(first.other))}
    return without_links(say("thread-name", game=game, result=result, **names))[:_LONGEST_NAME]
