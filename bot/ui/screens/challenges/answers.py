"""The buttons under a challenge."""

from dataclasses import replace

import discord

from bot.model import Challenge
from bot.play import Reason, RefusalError
from bot.play.challenges import answering
from bot.ui.context import Context
from bot.ui.delivery.roster import LeftError
from bot.ui.messages import Message, control
from bot.ui.screens.challenges.message import closed_message


@control("accept")
async def accept(ctx: Context, challenge_id: int) -> None:
    request = ctx.request
    offered = await answering.waiting_for_me(request.read, request, challenge_id)
    refuse_if_forced_private(ctx)
    await refuse_if_challenger_left(ctx, offered)
    if ctx.pressed_in_private:
        await accept_from_elsewhere(ctx, offered)
        return
    game = await answering.accept(
        request, challenge_id, request.place, new_thread=request.gets_thread
    )
    await ctx.deliver(challenge_id, Message(ctx.say("saved", game=game)))
    await ctx.show(game)


@control("decline")
async def decline(ctx: Context, challenge_id: int) -> None:
    await _show_closed(ctx, await answering.decline(ctx.request, challenge_id))


@control("cancel")
async def cancel(ctx: Context, challenge_id: int) -> None:
    await _show_closed(ctx, await answering.cancel(ctx.request, challenge_id))


async def accept_from_elsewhere(ctx: Context, theirs: Challenge) -> None:
    """Accept a challenge other than by its own button. The game begins where the challenge is."""
    place, new_thread = ctx.request.place, ctx.request.gets_thread
    if not theirs.place.is_at(place):
        channel = ctx.channels.cached(theirs.place)
        place = replace(
            theirs.place, parent_id=getattr(channel, "parent_id", theirs.place.parent_id)
        )
        new_thread = ctx.request.server.threads and isinstance(channel, discord.TextChannel)
    game = await answering.accept(ctx.request, theirs.id, place, new_thread=new_thread)
    await ctx.close_screen_and_show(game)


async def refuse_if_challenger_left(ctx: Context, offered: Challenge) -> None:
    try:
        await ctx.look_up(offered.challenger)
    except LeftError:
        await answering.refuse_for_leaver(ctx.request, offered)


def refuse_if_forced_private(ctx: Context) -> None:
    """Refuse to begin a game whose boards Discord would show to this member alone."""
    if ctx.is_forced_private:
        raise RefusalError(Reason.FORCED_PRIVATE)


async def _show_closed(ctx: Context, closed: Challenge) -> None:
    message = closed_message(ctx.say, closed, None)
    await (ctx.replace(message) if ctx.pressed_in_private else ctx.deliver(closed.id, message))
