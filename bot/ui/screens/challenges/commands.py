"""/deblockle challenge, open and computer, and a rematch."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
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
from bot.play.challenges import challenges
from bot.play.challenges.challenges import Offered
from bot.play.challenges.options import Options, terms_of
from bot.play.errors import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.delivery.roster import LeftError
from bot.ui.interactions.commands import command, member_command
from bot.ui.interactions.responder import member_of
from bot.ui.messages.controls import control
from bot.ui.messages.failures import best_effort
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Message
from bot.ui.messages.permissions import missing_for_thread
from bot.ui.messages.refusals import explain
from bot.ui.screens.challenges.answers import (
    accept_from_afar,
    answer_buttons,
    cancel,
    gets_thread,
    refuse_if_challenger_left,
    refuse_if_forced_private,
)
from bot.ui.screens.challenges.message import challenge_message, invitation

# Each may cost a request, and the press must be answered within three seconds.
_MOST_TO_TRY = 2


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
    seen = opponent if ctx.guild and isinstance(opponent, discord.Member) else None
    if ctx.guild and not seen:
        raise RefusalError(Reason.OPPONENT_GONE)
    await _offer(ctx, member_of(opponent), terms_of(ctx.request, Options(**options)), seen)


@member_command("Challenge")
async def challenge_member(ctx: Context, opponent: discord.User) -> None:
    await challenge.handler(ctx, opponent)


@command("deblockle open")
@_takes_options
async def open_challenge(ctx: Context, **options: Any) -> None:
    await _offer(ctx, None, terms_of(ctx.request, Options(**options)))


@command("deblockle computer")
@_takes_options
async def computer(ctx: Context, level: Level = "beginner", **options: Any) -> None:
    await offer_to_computer(ctx, replace(terms_of(ctx.request, Options(**options)), level=level))


async def offer_to_computer(ctx: Context, terms: Terms) -> None:
    assert terms.level
    await _offer(ctx, Member.computer(terms.level), terms)


async def why_no_game_here(ctx: Context) -> str | None:
    """So that no message offers a button that this channel would refuse."""
    try:
        refuse_if_forced_private(ctx)
        await challenges.refuse_if_no_game_here(ctx.request, in_place=not gets_thread(ctx))
    except RefusalError as refusal:
        if refusal.reason is Reason.YOU_PLAY_HERE:
            return ctx.say("your-game-here", **refusal.facts)
        return explain(ctx.say, refusal, ctx.links.invite).text
    return None


async def with_first_game(ctx: Context, message: Message) -> Message:
    """With a button for a first game, or else with why there can be none here."""
    if why_not := await why_no_game_here(ctx):
        return replace(message, text=lines(message.text, why_not))
    play = play_beginner.button(ctx.say("button-play-beginner"), style=ButtonStyle.success)
    return replace(message, controls=[play, *message.controls])


@control("find_opponent")
async def find_opponent(ctx: Context) -> None:
    """Accept the oldest open challenge that can be, or else make one."""
    refuse_if_forced_private(ctx)
    waiting = await challenges.open_to_me(ctx.request)
    for offered in waiting[:_MOST_TO_TRY]:
        with suppress(RefusalError):
            await refuse_if_challenger_left(ctx, offered)
            await accept_from_afar(ctx, offered)
            return
    await open_challenge.handler(ctx)


@control("play_beginner")
async def play_beginner(ctx: Context) -> None:
    """Two blocks each: a first game should be short."""
    await computer.handler(ctx, blocks=2, first="me")


@control("rematch")
async def rematch(ctx: Context, game_id: int) -> None:
    game, opponent, terms = await challenges.rematch_of(ctx.request, game_id)
    try:
        seen = await ctx.look_up(opponent)
    except LeftError:
        await ctx.request.update_members([], gone=[opponent])
        raise RefusalError(Reason.OPPONENT_GONE) from None
    await _offer(ctx, member_of(seen) if seen else opponent, terms, seen, rematch_of=game)


async def _offer(
    ctx: Context,
    opponent: Member | None,
    terms: Terms,
    seen: discord.Member | None = None,
    *,
    rematch_of: Game | None = None,
) -> None:
    """`seen` is the opponent as Discord has just told of them, with their roles."""
    refuse_if_forced_private(ctx)
    if ctx.interaction.context.dm_channel and not terms.level:
        raise RefusalError(Reason.NOBODY_ELSE_HERE)
    unseen: list[int] = []
    while True:
        try:
            offered = await challenges.offer(
                ctx.request,
                opponent,
                terms,
                in_place=not gets_thread(ctx),
                unseen=unseen,
                rematch_of=rematch_of,
            )
            break
        except RefusalError as refusal:
            if not (in_the_way := await _unseen_challenge(ctx, refusal, seen)):
                await _settle(ctx, refusal, terms)
                return
            unseen.append(in_the_way.id)
    if terms.level:
        await _start_against_computer(ctx, offered.challenge)
    else:
        await _invite(ctx, offered, seen, is_rematch=bool(rematch_of))


async def _unseen_challenge(
    ctx: Context, refusal: RefusalError, opponent: discord.Member | None
) -> Challenge | None:
    """The challenge that stood in the way, if whoever it is for cannot see it."""
    match refusal.reason:
        case Reason.ALREADY_CHALLENGED:
            old, target = refusal.facts["waiting"], opponent
        case Reason.CHALLENGED_BY_THEM if isinstance(ctx.interaction.user, discord.Member):
            old, target = refusal.facts["challenge"], ctx.interaction.user
        case _:
            return None
    if not target or old.place.is_at(ctx.request.place):
        return None
    return None if await ctx.roster.can_open(target, old.place) else old


async def _settle(ctx: Context, refusal: RefusalError, terms: Terms) -> None:
    """A challenge in the way is accepted if it is the same game, or else can be cancelled."""
    theirs, mine = refusal.facts.get("challenge"), refusal.facts.get("waiting")
    if theirs and challenges.are_the_same(terms, theirs.terms):
        await accept_from_afar(ctx, theirs)
    elif mine:
        way_out = cancel.button(ctx.say("button-cancel"), mine.id)
        await ctx.privately(replace(explain(ctx.say, refusal), controls=[way_out]))
    else:
        raise refusal


async def _invite(
    ctx: Context, offered: Offered, seen: discord.Member | None, *, is_rematch: bool
) -> None:
    made, channel = offered.challenge, ctx.interaction.channel
    say = ctx.say_between(made.challenger, made.opponent)
    missing = (
        missing_for_thread(ctx.interaction.app_permissions)
        if ctx.request.server.threads and ctx.guild and isinstance(channel, discord.TextChannel)
        else []
    )
    message = invitation(say, offered, answer_buttons(say, made), missing, is_rematch=is_rematch)
    await challenges.posted(ctx.request, made, await ctx.publicly(message))
    in_chat = {each.id for each in getattr(channel, "recipients", ())}
    is_outside = (
        made.opponent and in_chat - {made.challenger.id} and made.opponent.id not in in_chat
    )
    if is_outside or (seen and not await ctx.roster.can_open(seen, ctx.request.place)):
        await ctx.privately(Message(ctx.say("challenge-unseen", opponent=made.opponent)))


async def _start_against_computer(ctx: Context, offered: Challenge) -> None:
    say = ctx.say_between(offered.challenger)
    message_id = await ctx.publicly(challenge_message(say, offered, None))
    await challenges.posted(ctx.request, offered, message_id)
    thread_id = message_id if gets_thread(ctx) else None
    accepted, game = await challenges.accept_for_computer(ctx.request, offered.id, thread_id)
    with best_effort(f"link to game {game.id}"):
        await ctx.replace(challenge_message(say, accepted, game))
    await ctx.show(game)
