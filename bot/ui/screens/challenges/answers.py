"""The buttons under a challenge."""

import asyncio
from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.model.challenge import Challenge
from bot.model.game import Game
from bot.play.challenges import challenges
from bot.play.errors import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.delivery.roster import LeftError
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, control
from bot.ui.messages.failures import best_effort
from bot.ui.screens.challenges.message import challenge_message

_WAITS_FOR_A_MESSAGE = (0.05, 0.25, 0.7)


def answer_buttons(say: Catalogue, offered: Challenge) -> list[Button]:
    answers = [decline, cancel] if offered.opponent else [cancel]
    return [
        accept.button(say("button-accept"), offered.id, style=ButtonStyle.success),
        *(answer.button(say(f"button-{answer.name}"), offered.id) for answer in answers),
    ]


@control("accept")
async def accept(ctx: Context, challenge_id: int) -> None:
    offered = await challenges.to_accept(ctx.request, challenge_id)
    refuse_if_forced_private(ctx)
    await refuse_if_challenger_left(ctx, offered)
    if ctx.pressed_in_private:
        await accept_from_afar(ctx, offered)
        return
    pressed = ctx.interaction.message
    thread_id = pressed.id if pressed and gets_thread(ctx) else None
    accepted, game = await challenges.accept(
        ctx.request, challenge_id, ctx.request.place, thread_id
    )
    await _show_closed(ctx, accepted, game)
    await ctx.show(game)


@control("decline")
async def decline(ctx: Context, challenge_id: int) -> None:
    await _show_closed(ctx, await challenges.decline(ctx.request, challenge_id))


@control("cancel")
async def cancel(ctx: Context, challenge_id: int) -> None:
    await _show_closed(ctx, await challenges.cancel(ctx.request, challenge_id))


async def accept_from_afar(ctx: Context, theirs: Challenge) -> None:
    """From the inbox, or by asking for the same game. It begins where the challenge is."""
    place, threaded = ctx.request.place, gets_thread(ctx)
    if not theirs.place.is_at(place):
        channel = ctx.channels.cached(theirs.place)
        place = replace(theirs.place, parent_id=getattr(channel, "parent_id", None))
        threaded = ctx.request.server.threads and isinstance(channel, discord.TextChannel)
    # If both asked at the same moment, the message that the thread needs is still on its way.
    for pause in _WAITS_FOR_A_MESSAGE:
        if threaded and not theirs.message_id:
            await asyncio.sleep(pause)
            theirs = await challenges.to_accept(ctx.request, theirs.id)
    thread_id = theirs.message_id if threaded else None
    _, game = await challenges.accept(ctx.request, theirs.id, place, thread_id)
    ctx.edits.refresh_challenge(place, theirs.id)
    await ctx.close_screen_and_show(game)


async def refuse_if_challenger_left(ctx: Context, offered: Challenge) -> None:
    try:
        await ctx.look_up(offered.challenger)
    except LeftError:
        await challenges.refuse_for_leaver(ctx.request, offered)


def refuse_if_forced_private(ctx: Context) -> None:
    if ctx.is_forced_private:
        raise RefusalError(Reason.FORCED_PRIVATE)


def gets_thread(ctx: Context) -> bool:
    """Whether a game that begins in the interaction's channel gets a thread of its own."""
    return ctx.request.server.threads and ctx.request.place.allows_threads


async def _show_closed(ctx: Context, closed: Challenge, game: Game | None = None) -> None:
    """Edit the challenge's message: through the press if it came from there, else directly."""
    with best_effort(f"answer challenge {closed.id}"):
        if not ctx.pressed_in_private:
            say = ctx.say_between(closed.challenger, closed.opponent)
            await ctx.replace(challenge_message(say, closed, game))
            return
        await ctx.replace(challenge_message(ctx.say, closed, game))
    ctx.edits.refresh_challenge(closed.place, closed.id)
