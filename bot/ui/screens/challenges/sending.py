"""Posting a challenge's message, and editing it as the challenge is answered."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.model.challenge import Challenge, State
from bot.model.post import ChallengeChanged, Invitation
from bot.play import OnArrival
from bot.play.challenges import answering
from bot.ui.delivery.delivery import Delivery, sends
from bot.ui.messages import Catalogue, Message, lines, mention
from bot.ui.messages.permissions import missing_for_thread, permission_names
from bot.ui.screens.challenges.answers import accept, cancel, decline
from bot.ui.screens.challenges.message import closed_message, unusual_terms


@sends(Invitation)
async def send_invitation(delivery: Delivery, post: Invitation) -> OnArrival | None:
    if not (report := await answering.report_of(delivery.services, post.challenge_id)):
        return None
    challenge, game, called = report
    say = delivery.language(challenge.challenger, challenge.opponent)
    if challenge.state is State.WAITING:
        message = _invitation(say, challenge, post, called).with_line(_why_no_thread(delivery, say))
    elif game:
        message = closed_message(say, challenge, game)
    else:
        return None
    return partial(answering.save_message_id, challenge.id, await delivery.send(message))


@sends(ChallengeChanged)
async def show_change(delivery: Delivery, post: ChallengeChanged) -> None:
    if not (report := await answering.report_of(delivery.services, post.challenge_id)):
        return
    challenge, game, _ = report
    if challenge.message_id:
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
    expiry = [say("term-expiry", expires_at=challenge.expires_at)] if challenge.terms.live else []
    terms = " · ".join(unusual_terms(say, challenge) + expiry)
    others = [decline, cancel] if opponent else [cancel]
    buttons = [
        accept.button(say("button-accept"), challenge.id, style=ButtonStyle.success),
        *(answer.button(say(f"button-{answer.name}"), challenge.id) for answer in others),
    ]
    text = lines(f"{heading} {terms}".rstrip(), " ".join(map(mention, called)))
    return Message(text, controls=buttons, pings=[*pings, *called])


def _why_no_thread(delivery: Delivery, say: Catalogue) -> str | None:
    """A line that names the permissions without which the game will get no thread, if any."""
    if not (delivery.responder and delivery.row.server.threads and delivery.place.allows_posts):
        return None
    interaction = delivery.responder.interaction
    missing = missing_for_thread(interaction.app_permissions)
    if missing and isinstance(interaction.channel, discord.TextChannel):
        return say("no-thread", missing=permission_names(say, missing))
    return None
