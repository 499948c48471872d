"""/deblockle challenge, open and computer, and the buttons that start a game or a rematch."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle
from discord.app_commands import Range

from bot.ai.levels import Level
from bot.model import Challenge, Game, Member, Terms
from bot.play import Reason, RefusalError
from bot.play.challenges import answering, making
from bot.play.challenges.limits import WAITING_CHALLENGES, Conflict
from bot.play.challenges.options import Options, are_the_same, terms_of
from bot.play.games import ladder
from bot.ui.context import Context
from bot.ui.delivery.roster import LeftError
from bot.ui.interactions.commands import command, member_command
from bot.ui.interactions.responder import member_of
from bot.ui.messages import Button, Catalogue, Message, control
from bot.ui.messages.refusals import explain
from bot.ui.places import viewer_of
from bot.ui.screens.challenges.invitation import (
    accept_from_elsewhere,
    cancel,
    refuse_if_challenger_left,
    refuse_if_forced_private,
)

# Trying an open challenge may cost a request, and the press must be answered within three seconds.
_MOST_TO_TRY = 2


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
    await _challenge(ctx, None, terms_of(ctx.request, Options(**options)))


@command("deblockle computer")
@_takes_options
async def computer(ctx: Context, level: Level | None = None, **options: Any) -> None:
    await _play_level(ctx, Options(**options), level)


@control("find_opponent")
async def find_opponent(ctx: Context) -> None:
    """Accept one of the two oldest open challenges, or else post a new open challenge."""
    refuse_if_forced_private(ctx)
    for offered in (await answering.open_to_me(ctx.request))[:_MOST_TO_TRY]:
        with suppress(RefusalError):
            await refuse_if_challenger_left(ctx, offered)
            await accept_from_elsewhere(ctx, offered)
            return
    await _challenge(ctx, None, terms_of(ctx.request, Options()))


@control("play_beginner")
async def play_beginner(ctx: Context) -> None:
    """Start a game against the computer, one level above the highest that the member has beaten.

    The member moves first. If they have beaten no level, it is the easiest, with two blocks a side.
    """
    is_new = await ladder.next_level(ctx.request) == ladder.LEVELS[0]
    await _play_level(ctx, Options(blocks=2 if is_new else None, first="me"))


@control("next_step")
async def next_step(ctx: Context, game_id: int) -> None:
    game, *_ = await making.rematch_of(ctx.request, game_id)
    if not (terms := ladder.next_step(game)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    await play_computer(ctx, terms, rematch_of=game)


def next_step_buttons(say: Catalogue, game: Game) -> list[Button]:
    """After a win against the computer, make a button for a harder game, if there is one.

    That game has one more block a side or, if it already has the most, the computer's next level.
    """
    if not (terms := ladder.next_step(game)):
        return []
    if terms.level == game.terms.level:
        label = say("button-more-blocks", count=terms.gold_blocks)
    else:
        label = say("button-next-level", level=say(f"choice-{terms.level}"))
    return [next_step.button(label, game.id, style=ButtonStyle.success)]


@control("rematch")
async def rematch(ctx: Context, game_id: int) -> None:
    game, opponent, terms = await making.rematch_of(ctx.request, game_id)
    if terms.level:
        await play_computer(ctx, terms, rematch_of=game)
        return
    try:
        user = await ctx.look_up(opponent)
    except LeftError:
        await ctx.request.update_members([], gone=[opponent])
        raise RefusalError(Reason.OPPONENT_GONE) from None
    await _challenge(ctx, member_of(user) if user else opponent, terms, user, rematch_of=game)


async def play_computer(ctx: Context, terms: Terms, rematch_of: Game | None = None) -> None:
    """Begin a game against the computer, and show it."""
    refuse_if_forced_private(ctx)
    game = await making.play_computer(ctx.request, terms, rematch_of)
    assert game.challenge_id
    await ctx.deliver(game.challenge_id, Message(ctx.say("saved", game=game)))
    await ctx.show(game)


async def why_no_game_here(ctx: Context) -> str | None:
    """Return the reason why the member cannot begin a game here, or None if they can."""
    try:
        refuse_if_forced_private(ctx)
        ctx.request.refuse_unless_games_allowed()
        await making.refuse_unless_room(ctx.request.read, ctx.request, None)
    except RefusalError as refusal:
        return explain(ctx.say, refusal, ctx.links.invite, aside=True).text
    return None


async def with_first_game(ctx: Context, message: Message) -> Message:
    """Add a button to play the computer to a message, or else why the member cannot play here."""
    if why_not := await why_no_game_here(ctx):
        return message.with_line(why_not)
    play = play_beginner.button(ctx.say("button-play-computer"), style=ButtonStyle.success)
    return replace(message, controls=[play, *message.controls])


async def _play_level(ctx: Context, options: Options, level: str | None = None) -> None:
    level = level or await ladder.next_level(ctx.request)
    await play_computer(ctx, terms_of(ctx.request, options, level))


async def _challenge_user(ctx: Context, opponent: discord.User, options: Options) -> None:
    if opponent == ctx.interaction.client.user:
        await _play_level(ctx, options)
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
    refuse_if_forced_private(ctx)
    if ctx.interaction.context.dm_channel:
        raise RefusalError(Reason.NOBODY_ELSE_HERE)
    view = viewer_of(ctx.interaction.client, ctx.request.place, user) if user else None
    made = await making.challenge(
        ctx.request, opponent, terms, their_view=view, rematch_of=rematch_of
    )
    if isinstance(made, Conflict):
        await _resolve_conflict(ctx, made, terms)
    else:
        await _show_invitation(ctx, made, user)


async def _resolve_conflict(ctx: Context, conflict: Conflict, terms: Terms) -> None:
    """Handle a new challenge that an earlier, unanswered one prevents.

    If the earlier one is the opponent's and has the same terms, accept it. Otherwise explain the
    conflict privately, with a Cancel button if the earlier one is the member's own.
    """
    old, is_mine = conflict.waiting, conflict.waiting.challenger == ctx.request.member
    if not is_mine and are_the_same(terms, old.terms):
        await accept_from_elsewhere(ctx, old)
        return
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
