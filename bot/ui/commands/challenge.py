"""/deblockle challenge and /deblockle open, and the buttons under them."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord
from discord.app_commands import Range

from bot.play import challenging
from bot.play.options import FirstOption, Options, terms_of
from bot.play.refusals import Reason, RefusalError
from bot.store import challenges
from bot.store.challenges import Challenge
from bot.store.members import Member
from bot.store.terms import Setup, Terms
from bot.ui.catalogue import ENGLISH
from bot.ui.message import Message
from bot.ui.messages.challenge import challenge_message
from bot.ui.visit import SEND_FAILURES, Visit, member_of

if TYPE_CHECKING:
    from bot.ui.client import Client

log = logging.getLogger(__name__)


def _options(
    *,
    blocks: Range[int, 1, 4] | None = None,
    opponent_blocks: Range[int, 1, 4] | None = None,
    no_touch: bool | None = None,
    setup: Setup = "rolled",
    start: str | None = None,
    first: FirstOption | None = None,
    rated: bool = True,
) -> Options:
    return Options(blocks, opponent_blocks, no_touch, setup, start, first, rated)


def takes_options(handler: Callable[..., Awaitable[None]]) -> Callable[..., Awaitable[None]]:
    """Spell out a handler's `**options` as those that every kind of challenge shares."""
    *own, _ = inspect.signature(handler).parameters.values()
    shared = inspect.signature(_options).parameters.values()
    handler.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    return handler


@takes_options
async def challenge(visit: Visit, opponent: discord.Member, **options: Any) -> None:
    if opponent.bot:
        raise RefusalError(Reason.CHALLENGED_BOT)
    await offer(visit, member_of(opponent), terms_of(_options(**options), visit.request.rng))


@takes_options
async def open_challenge(visit: Visit, **options: Any) -> None:
    await offer(visit, None, terms_of(_options(**options), visit.request.rng))


async def offer(visit: Visit, opponent: Member | None, terms: Terms) -> None:
    offered = await challenging.offer(visit.request, opponent, terms)
    message_id = await visit.publicly(challenge_message(visit.say, offered))
    async with visit.request.transaction() as sql:
        await challenges.set_message(sql, offered.id, message_id)


async def accept(visit: Visit, challenge_id: int) -> None:
    accepted, game = await challenging.accept(visit.request, challenge_id)
    with suppress(*SEND_FAILURES):
        await visit.replace(challenge_message(visit.say, accepted))
    await visit.client.courier.answer(visit, game)


async def decline(visit: Visit, challenge_id: int) -> None:
    declined = await challenging.decline(visit.request, challenge_id)
    await visit.replace(challenge_message(visit.say, declined))


async def cancel(visit: Visit, challenge_id: int) -> None:
    cancelled = await challenging.cancel(visit.request, challenge_id)
    if visit.pressed_in_private:
        await visit.replace(Message(visit.say("cancelled")))
        await refresh_challenge(visit.client, cancelled)
    else:
        await visit.replace(challenge_message(visit.say, cancelled))


async def refresh_challenge(client: "Client", stored: Challenge) -> None:
    """Bring a challenge's message up to date. If that fails, its buttons still tell the truth."""
    if stored.message_id:
        channel = client.get_partial_messageable(stored.channel_id)
        message = challenge_message(ENGLISH, stored)
        try:
            await channel.get_partial_message(stored.message_id).edit(**message.for_editing())
        except SEND_FAILURES as error:
            log.info("The message of challenge %s was left as it is: %r", stored.id, error)
