"""/deblockle challenge, open and computer, a rematch, and the buttons under them."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle
from discord.app_commands import Range

from bot.ai.levels import Level
from bot.model.challenge import Challenge
from bot.model.game import Game
from bot.model.member import Member
from bot.model.terms import Terms
from bot.play import challenges
from bot.play.errors import Reason, RefusalError
from bot.play.options import Options, terms_of
from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.commands import command
from bot.ui.core.controls import Item, control
from bot.ui.core.failures import best_effort
from bot.ui.core.message import Message
from bot.ui.core.permissions import missing_for_thread
from bot.ui.core.refusals import explain
from bot.ui.core.responder import member_of
from bot.ui.features.challenges.message import challenge_message, invitation


def _takes_options(handler: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """Spell out a handler's `**options` as the fields of `Options`, which all challenges share."""
    *own, _ = inspect.signature(handler).parameters.values()
    shared = [
        option.replace(annotation=Range[int, 1, 4] | None) if "blocks" in name else option
        for name, option in inspect.signature(Options).parameters.items()
    ]
    handler.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    return handler


@command("deblockle challenge")
@_takes_options
async def challenge(ctx: Context, opponent: discord.User, **options: Any) -> None:
    if opponent == ctx.interaction.client.user:
        await computer.handler(ctx, **options)
        return
    if opponent.bot:
        raise RefusalError(Reason.CHALLENGED_BOT)
    if not isinstance(opponent, discord.Member):
        raise RefusalError(Reason.OPPONENT_GONE)
    await _offer(ctx, member_of(opponent), terms_of(ctx.request, Options(**options)))


@command("deblockle open")
@_takes_options
async def open_challenge(ctx: Context, **options: Any) -> None:
    await _offer(ctx, None, terms_of(ctx.request, Options(**options)))


@command("deblockle computer")
@_takes_options
async def computer(ctx: Context, level: Level = "beginner", **options: Any) -> None:
    terms = replace(terms_of(ctx.request, Options(**options)), level=level)
    await _offer(ctx, Member.computer(level), terms)


def play_beginner_button(say: Catalogue) -> Item:
    return play_beginner.button(say("button-play-beginner"), style=ButtonStyle.success)


@control("play_beginner")
async def play_beginner(ctx: Context) -> None:
    """Two blocks each: a first game should be short."""
    await computer.handler(ctx, blocks=2, first="me")


@control("rematch")
async def rematch(ctx: Context, game_id: int) -> None:
    await _offer(ctx, *await challenges.rematch_of(ctx.request, game_id), is_rematch=True)


@control("accept")
async def accept(ctx: Context, challenge_id: int) -> None:
    pressed = ctx.interaction.message
    thread_id = pressed.id if pressed and _gets_thread(ctx) else None
    accepted, game = await challenges.accept(ctx.request, challenge_id, thread_id)
    await _show_closed(ctx, accepted, game)
    await ctx.show(game)


@control("decline")
async def decline(ctx: Context, challenge_id: int) -> None:
    await _show_closed(ctx, await challenges.decline(ctx.request, challenge_id))


@control("cancel")
async def cancel(ctx: Context, challenge_id: int) -> None:
    await _show_closed(ctx, await challenges.cancel(ctx.request, challenge_id))


async def _offer(
    ctx: Context, opponent: Member | None, terms: Terms, *, is_rematch: bool = False
) -> None:
    request, say = ctx.request, ctx.say_to_all
    try:
        offered = await challenges.offer(request, opponent, terms, in_place=not _gets_thread(ctx))
    except RefusalError as refusal:
        if not (in_the_way := refusal.facts.get("waiting")):
            raise
        way_out = cancel.button(ctx.say("button-cancel"), in_the_way.id)
        await ctx.privately(replace(explain(ctx.say, refusal), controls=[way_out]))
        return
    if terms.level:
        await _start_against_computer(ctx, offered)
        return
    missing = missing_for_thread(ctx.interaction.app_permissions) if _wants_thread(ctx) else []
    message = invitation(say, offered, _buttons(say, offered), missing, is_rematch=is_rematch)
    await challenges.posted(request, offered, await ctx.publicly(message))


def _buttons(say: Catalogue, offered: Challenge) -> list[Item]:
    answers = [decline, cancel] if offered.opponent else [cancel]
    return [
        accept.button(say("button-accept"), offered.id, style=ButtonStyle.success),
        *(answer.button(say(f"button-{answer.name}"), offered.id) for answer in answers),
    ]


async def _start_against_computer(ctx: Context, offered: Challenge) -> None:
    message_id = await ctx.publicly(challenge_message(ctx.say_to_all, offered, None))
    await challenges.posted(ctx.request, offered, message_id)
    thread_id = message_id if _gets_thread(ctx) else None
    accepted, game = await challenges.accept_for_computer(ctx.request, offered.id, thread_id)
    with best_effort(f"link to game {game.id}"):
        await ctx.replace(challenge_message(ctx.say_to_all, accepted, game))
    await ctx.show(game)


async def _show_closed(ctx: Context, closed: Challenge, game: Game | None = None) -> None:
    """Edit the challenge's message: through the press if it came from there, else directly."""
    with best_effort(f"answer challenge {closed.id}"):
        if not ctx.pressed_in_private:
            await ctx.replace(challenge_message(ctx.say_to_all, closed, game))
            return
        await ctx.replace(Message(ctx.say("cancelled")))
    ctx.edits.refresh_challenge(closed.place, closed.id)


def _wants_thread(ctx: Context) -> bool:
    return ctx.request.server.threads and isinstance(ctx.interaction.channel, discord.TextChannel)


def _gets_thread(ctx: Context) -> bool:
    return _wants_thread(ctx) and not missing_for_thread(ctx.interaction.app_permissions)
