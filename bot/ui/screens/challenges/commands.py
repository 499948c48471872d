"""/deblockle challenge, open and computer, right-clicking a member, and the Rematch button."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.app_commands import Range

from bot.ai.levels import Level
from bot.model import Challenge, Game, Member, Terms
from bot.play import Reason, RefusalError
from bot.play.challenges import making
from bot.play.challenges.limits import WAITING_CHALLENGES, Conflict
from bot.play.challenges.options import Options, are_the_same, terms_of
from bot.ui.context import Context
from bot.ui.delivery.roster import LeftError
from bot.ui.interactions.commands import command, member_command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Message, control
from bot.ui.places import viewer_of
from bot.ui.screens.challenges.computer import play_computer, play_level
from bot.ui.screens.challenges.invitation import (
    accept_from_elsewhere,
    cancel,
)


def _takes_options(handler: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """Replace `**options` in a handler's signature with the fields of `Options`, for Discord."""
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
    await _challenge_user(ctx, opponent, Options(**options))


@member_command("Challenge")
async def challenge_member(ctx: Context, opponent: discord.User) -> None:
    await _challenge_user(ctx, opponent, Options())


@command("deblockle open")
@_takes_options
async def open_challenge(ctx: Context, **options: Any) -> None:
    await challenge_anyone(ctx, Options(**options))


@command("deblockle computer")
@_takes_options
async def computer(ctx: Context, level: Level | None = None, **options: Any) -> None:
    await play_level(ctx, Options(**options), level)


@control("rematch")
async def rematch(ctx: Context, game_id: int) -> None:
    game, opponent, terms = await making.rematch_of(ctx.request, game_id)
    if terms.level:
        await play_computer(ctx, terms, rematch_of=game)
    else:
        await challenge_known(ctx, opponent, terms, rematch_of=game)


async def challenge_anyone(ctx: Context, options: Options) -> None:
    await _challenge(ctx, None, terms_of(ctx.request, options))


async def challenge_known(
    ctx: Context, opponent: Member, terms: Terms, rematch_of: Game | None = None
) -> None:
    """Challenge a member from a form or an old game. Refuses if Discord says they have left."""
    try:
        user = await ctx.look_up(opponent)
    except LeftError:
        await ctx.request.update_members([], gone=[opponent])
        raise RefusalError(Reason.OPPONENT_GONE) from None
    await _challenge(ctx, member_of(user) if user else opponent, terms, user, rematch_of=rematch_of)


def refuse_if_nobody_to_challenge(ctx: Context) -> None:
    """Refuse where nobody else would see a challenge: in the bot's DM, or in a private answer."""
    ctx.refuse_if_forced_private()
    if ctx.interaction.context.dm_channel:
        raise RefusalError(Reason.NOBODY_ELSE_HERE)


async def _challenge_user(ctx: Context, opponent: discord.User, options: Options) -> None:
    if opponent == ctx.interaction.client.user:
        await play_level(ctx, options)
        return
    if opponent.bot:
        raise RefusalError(Reason.CHALLENGED_BOT)
    user = opponent if ctx.guild and isinstance(opponent, discord.Member) else None
    if ctx.guild and not user:
        raise RefusalError(Reason.OPPONENT_GONE)
    await _challenge(ctx, member_of(opponent), terms_of(ctx.request, options), user)


async def _challenge(
    ctx: Context,
    opponent: Member | None,
    terms: Terms,
    user: discord.Member | None = None,
    *,
    rematch_of: Game | None = None,
) -> None:
    """Challenge `opponent`, or anyone if that is None, and post the invitation.

    If the opponent has already challenged the member on the same terms, that is accepted instead.
    `user` is Discord's object for the opponent, if known, to check which channels they can see.
    """
    refuse_if_nobody_to_challenge(ctx)
    view = viewer_of(ctx.interaction.client, ctx.request.place, user) if user else None
    made = await making.challenge(
        ctx.request, opponent, terms, their_view=view, rematch_of=rematch_of
    )
    if not isinstance(made, Conflict):
        await _show_invitation(ctx, made, user)
    elif made.waiting.challenger == opponent and are_the_same(terms, made.waiting.terms):
        await accept_from_elsewhere(ctx, made.waiting)
    else:
        await explain_conflict(ctx, made)


async def explain_conflict(ctx: Context, conflict: Conflict) -> None:
    """Say which waiting challenge prevents a new one. The member's own gets a Cancel button."""
    old, is_mine = conflict.waiting, conflict.waiting.challenger == ctx.request.member
    other = old.opponent if is_mine else old.challenger
    text = ctx.say(
        f"refusal-{conflict.reason}", waiting=old, opponent=other, most=WAITING_CHALLENGES
    )
    way_out = [cancel.button(ctx.say("button-cancel"), old.id)] if is_mine else []
    await ctx.privately(Message(text, controls=way_out))


async def _show_invitation(ctx: Context, made: Challenge, user: discord.Member | None) -> None:
    await ctx.deliver(made.id, Message(ctx.say("challenge-saved")))
    in_chat = {each.id for each in getattr(ctx.interaction.channel, "recipients", ())}
    is_outside = (
        made.opponent and in_chat - {made.challenger.id} and made.opponent.id not in in_chat
    )
    if is_outside or (user and not await ctx.roster.can_open(user, ctx.request.place)):
        await ctx.privately(Message(ctx.say("challenge-unseen", opponent=made.opponent)))
