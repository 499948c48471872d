"""The buttons under a challenge."""

import discord
from discord import ButtonStyle

from bot.model.challenge import Challenge
from bot.model.game import Game
from bot.play import challenges
from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.controls import Item, control
from bot.ui.core.failures import best_effort
from bot.ui.core.message import Message
from bot.ui.core.permissions import missing_for_thread
from bot.ui.delivery.roster import LeftError
from bot.ui.features.challenges.message import challenge_message


def answer_buttons(say: Catalogue, offered: Challenge) -> list[Item]:
    answers = [decline, cancel] if offered.opponent else [cancel]
    return [
        accept.button(say("button-accept"), offered.id, style=ButtonStyle.success),
        *(answer.button(say(f"button-{answer.name}"), offered.id) for answer in answers),
    ]


@control("accept")
async def accept(ctx: Context, challenge_id: int) -> None:
    offered = await challenges.to_accept(ctx.request, challenge_id)
    try:
        await ctx.roster.find(ctx.interaction.guild, offered.challenger)
    except LeftError:
        await challenges.refuse_for_leaver(ctx.request, offered)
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


async def accept_by_challenging(ctx: Context, theirs: Challenge) -> None:
    """Two who ask each other for the same game have agreed. It begins where the first asked."""
    place, threaded = ctx.request.place, gets_thread(ctx)
    if not theirs.place.is_at(place):
        channel = ctx.channels.cached(theirs.place)
        place = theirs.place._replace(parent_id=getattr(channel, "parent_id", None))
        threaded = ctx.request.server.threads and isinstance(channel, discord.TextChannel)
    thread_id = theirs.message_id if threaded else None
    _, game = await challenges.accept(ctx.request, theirs.id, place, thread_id)
    ctx.edits.refresh_challenge(place, theirs.id)
    await ctx.show(game)


def wants_thread(ctx: Context) -> bool:
    return ctx.request.server.threads and isinstance(ctx.interaction.channel, discord.TextChannel)


def gets_thread(ctx: Context) -> bool:
    return wants_thread(ctx) and not missing_for_thread(ctx.interaction.app_permissions)


async def _show_closed(ctx: Context, closed: Challenge, game: Game | None = None) -> None:
    """Edit the challenge's message: through the press if it came from there, else directly."""
    with best_effort(f"answer challenge {closed.id}"):
        if not ctx.pressed_in_private:
            say = ctx.say_between(closed.challenger, closed.opponent)
            await ctx.replace(challenge_message(say, closed, game))
            return
        await ctx.replace(Message(ctx.say("cancelled")))
    ctx.edits.refresh_challenge(closed.place, closed.id)
