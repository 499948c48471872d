"""Posts and edits a challenge's message, and handles its Accept, Decline and Cancel buttons."""

from dataclasses import replace
from functools import partial

import discord
from discord import ButtonStyle

from bot import store
from bot.model import Place
from bot.model.challenge import Challenge, State
from bot.model.post import ChallengeChanged, Invitation
from bot.play import OnArrival, Services
from bot.play.challenges import answering
from bot.ui.context import Context
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.delivery.roster import LeftError
from bot.ui.messages import Catalogue, Message, control, lines, mention
from bot.ui.messages.permissions import missing_for_thread, permission_names
from bot.ui.screens.challenges.computer import computer_button
from bot.ui.screens.challenges.message import closed_message, ping_me_buttons, terms_of_challenge


@sends(Invitation)
async def send_invitation(delivery: Delivery, post: Invitation) -> OnArrival | None:
    sql = delivery.services.read
    if not (challenge := await store.challenges.get(sql, post.challenge_id)):
        return None
    say = delivery.language(challenge.challenger, challenge.opponent)
    if challenge.state is State.WAITING:
        called = [] if challenge.opponent else await store.members.to_ping_about(sql, challenge)
        away = await _who_is_away(delivery.services, say, challenge)
        message = _invitation(say, challenge, post, called).with_line(away)
        message = message.with_line(_why_no_thread(delivery, say))
    elif game := await store.games.of_challenge(sql, challenge.id):
        message = closed_message(say, challenge, game)
    else:
        return None
    return partial(answering.save_message_id, challenge.id, await delivery.send(message))


@sends(ChallengeChanged)
async def show_change(delivery: Delivery, post: ChallengeChanged) -> None:
    challenge = await store.challenges.get(sql := delivery.services.read, post.challenge_id)
    if challenge and challenge.message_id:
        game = await store.games.of_challenge(sql, challenge.id)
        say = delivery.language(challenge.challenger, challenge.opponent)
        await delivery.edit(challenge.message_id, closed_message(say, challenge, game))


def _invitation(
    say: Catalogue, challenge: Challenge, post: Invitation, called: list[int]
) -> Message:
    challenger, opponent = challenge.challenger, challenge.opponent
    pings = [opponent.id] if opponent and post.may_ping else []
    if opponent:
        key = "challenge-rematch" if post.is_rematch else "challenge-direct"
        heading = say(
            key, challenger=challenger, opponent=mention(opponent.id) if pings else opponent
        )
    else:
        heading = say("challenge-open", challenger=challenger)
    terms = " · ".join(terms_of_challenge(say, challenge))
    expiry = "challenge-meanwhile" if challenge.is_looking else "challenge-expiry"
    text = lines(
        heading,
        terms[:1].upper() + terms[1:],
        say(expiry, expires_at=challenge.expires_at, challenger=challenger)
        if challenge.is_looking or challenge.terms.live
        else None,
        " ".join(map(mention, called)),
    )
    others = [decline, cancel] if opponent else [cancel]
    buttons = [
        accept.button(say("button-accept"), challenge.id, style=ButtonStyle.success, row=0),
        *(each.button(say(f"button-{each.name}"), challenge.id, row=0) for each in others),
        *ping_me_buttons(say, challenge),
        *([computer_button(say)] if challenge.is_looking else []),
    ]
    return Message(text, controls=buttons, pings=[*pings, *called])


async def _who_is_away(services: Services, say: Catalogue, challenge: Challenge) -> str:
    """Return a line for each player of a slow game's challenge who is away."""
    told = []
    for player in filter(None, challenge.players if challenge.terms.is_slow else ()):
        absence = (await store.preferences.get(services.read, player.id)).absence
        if absence.is_on(services.now()):
            told.append(say("is-away", player=player, until_on=absence.until))
    return lines(*told)


def _why_no_thread(delivery: Delivery, say: Catalogue) -> str | None:
    """Return a line naming the permissions that the bot lacks to open a game's thread, if any."""
    if not (delivery.responder and delivery.row.server.threads and delivery.place.allows_posts):
        return None
    interaction = delivery.responder.interaction
    missing = missing_for_thread(interaction.app_permissions)
    if missing and isinstance(interaction.channel, discord.TextChannel):
        return say("no-thread", missing=permission_names(say, missing))
    return None


@control("accept")
async def accept(ctx: Context, challenge_id: int) -> None:
    request = ctx.request
    offered = await answering.waiting_for_me(request.read, request, challenge_id)
    ctx.refuse_if_forced_private()
    await _refuse_if_challenger_left(ctx, offered)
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
    """Accept a challenge other than by the button on its public message, and show the game."""
    place, new_thread = place_for_game(ctx, theirs)
    game = await answering.accept(ctx.request, theirs.id, place, new_thread=new_thread)
    await ctx.close_screen_and_show(game)


def place_for_game(ctx: Context, challenge: Challenge) -> tuple[Place, bool]:
    """Return the channel of a challenge, and whether its game would get a new thread there."""
    if challenge.place.is_at(ctx.request.place):
        return ctx.request.place, ctx.request.gets_thread
    channel = ctx.channels.client.get_channel(challenge.place.channel_id)
    parent_id = getattr(channel, "parent_id", challenge.place.parent_id)
    new_thread = ctx.request.server.threads and isinstance(channel, discord.TextChannel)
    return replace(challenge.place, parent_id=parent_id), new_thread


async def _refuse_if_challenger_left(ctx: Context, offered: Challenge) -> None:
    try:
        await ctx.look_up(offered.challenger)
    except LeftError:
        await answering.refuse_for_leaver(ctx.request, offered)


async def _show_closed(ctx: Context, closed: Challenge) -> None:
    message = closed_message(ctx.say, closed, None)
    await (ctx.replace(message) if ctx.pressed_in_private else ctx.deliver(closed.id, message))
