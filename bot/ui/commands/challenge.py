"""/deblockle challenge, open and computer, a rematch, and the buttons under them."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import Range

from bot.ai.levels import Level
from bot.play import challenging
from bot.play.finding import finished_game, my_side
from bot.play.options import Options, rematch_terms, terms_of
from bot.play.refusals import Reason, RefusalError
from bot.store import members
from bot.store.challenges import Challenge
from bot.store.games import Game
from bot.store.members import FORGOTTEN, Member
from bot.store.terms import Terms
from bot.ui.channels import gets_thread, missing_for_thread, open_thread, wants_thread
from bot.ui.edits import refresh_challenge
from bot.ui.failures import best_effort
from bot.ui.message import Message
from bot.ui.messages.challenge import challenge_message
from bot.ui.visit import Visit, member_of


def takes_options(handler: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """Spell out a handler's `**options` as the fields of `Options`, which all challenges share."""
    *own, _ = inspect.signature(handler).parameters.values()
    shared = [
        option.replace(annotation=Range[int, 1, 4] | None) if "blocks" in name else option
        for name, option in inspect.signature(Options).parameters.items()
    ]
    handler.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    return handler


@takes_options
async def challenge(visit: Visit, opponent: discord.User, **options: Any) -> None:
    if opponent == visit.client.user:
        await computer(visit, **options)
        return
    if opponent.bot:
        raise RefusalError(Reason.CHALLENGED_BOT)
    if not isinstance(opponent, discord.Member):
        raise RefusalError(Reason.OPPONENT_GONE)
    await _offer(visit, member_of(opponent), terms_of(Options(**options), visit.request.rng))


@takes_options
async def open_challenge(visit: Visit, **options: Any) -> None:
    await _offer(visit, None, terms_of(Options(**options), visit.request.rng))


@takes_options
async def computer(visit: Visit, level: Level = "beginner", **options: Any) -> None:
    terms = replace(terms_of(Options(**options), visit.request.rng), level=level)
    await _offer(visit, members.computer(level), terms)


async def play_beginner(visit: Visit) -> None:
    """Two blocks each: a first game should be short."""
    await computer(visit, blocks=2, first="me")


async def rematch(visit: Visit, game_id: int) -> None:
    game = await finished_game(visit.request.db.read, visit.request, game_id)
    side = my_side(game, visit.request)
    if game.player(side.other) == FORGOTTEN:
        raise RefusalError(Reason.OPPONENT_GONE)
    await _offer(visit, game.player(side.other), rematch_terms(game.terms, side), rematch=True)


async def accept(visit: Visit, challenge_id: int) -> None:
    request, thread_id = visit.request, None
    if gets_thread(visit) and (pressed := visit.interaction.message):
        sql = request.db.read
        offered = await challenging.acceptable(sql, request, challenge_id, in_place=False)
        # Making a thread can take longer than Discord waits for an answer.
        await visit.interaction.response.defer()
        thread_id = await _thread_for(visit, offered, offered.message_id or pressed.id)
    accepted, game = await challenging.accept(request, challenge_id, thread_id)
    await _show(visit, accepted, game)
    await visit.client.courier.answer(visit, game)


async def decline(visit: Visit, challenge_id: int) -> None:
    await _show(visit, await challenging.decline(visit.request, challenge_id))


async def cancel(visit: Visit, challenge_id: int) -> None:
    await _show(visit, await challenging.cancel(visit.request, challenge_id))


async def _offer(
    visit: Visit, opponent: Member | None, terms: Terms, *, rematch: bool = False
) -> None:
    request = visit.request
    offered = await challenging.offer(request, opponent, terms, in_place=not gets_thread(visit))
    missing = missing_for_thread(visit) if wants_thread(visit) else []
    message = challenge_message(visit.say_to_all, offered, missing=missing, rematch=rematch)
    message_id = await visit.publicly(message)
    await challenging.posted(request, offered, message_id)
    if terms.level:
        await _computer_accepts(visit, offered, message_id)


async def _computer_accepts(visit: Visit, offered: Challenge, message_id: int | None) -> None:
    visit.client.workers.prepare()
    thread_id = None
    if message_id and gets_thread(visit):
        thread_id = await _thread_for(visit, offered, message_id)
    accepted, game = await challenging.accept_for_computer(visit.request, offered.id, thread_id)
    with best_effort(f"link to game {game.id}"):
        await visit.replace(challenge_message(visit.say_to_all, accepted, game))
    await visit.client.courier.answer(visit, game)


async def _thread_for(visit: Visit, offered: Challenge, message_id: int) -> int | None:
    say = visit.say_to_all
    assert offered.opponent
    name = say("thread-name", gold=say.name(offered.challenger), blue=say.name(offered.opponent))
    return await open_thread(visit, message_id, name)


async def _show(visit: Visit, closed: Challenge, game: Game | None = None) -> None:
    """Edit the challenge's message: through the press if it came from there, else directly."""
    with best_effort(f"answer challenge {closed.id}"):
        if not visit.pressed_in_private:
            await visit.replace(challenge_message(visit.say_to_all, closed, game))
            return
        await visit.replace(Message(visit.say("cancelled")))
    visit.client.spawn(refresh_challenge(visit.client, closed.server_id, closed.id))
