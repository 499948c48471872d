"""The one way in for every command and press, and the one place that sorts refusals from bugs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from secrets import token_hex

from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.ui.catalogue import ENGLISH, Catalogue
from bot.ui.message import Message
from bot.ui.messages.refusals import REFUSALS, explain
from bot.ui.visit import SEND_FAILURES, Interaction, Visit, member_of, now, send

log = logging.getLogger(__name__)


async def serve(interaction: Interaction, handler: Callable[[Visit], Awaitable[None]]) -> None:
    interaction.client.finish_before_closing(asyncio.current_task())
    say = ENGLISH
    try:
        await handler(Visit(interaction, request_of(interaction), say))
    except SEND_FAILURES as error:
        log.warning("Discord did not take the answer to %s: %r", interaction.id, error)
    except REFUSALS as refusal:
        await _tell(interaction, explain(say, refusal))
    except Exception as error:  # noqa: BLE001
        await apologise(interaction, say, error)


def request_of(interaction: Interaction) -> Request:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise RefusalError(Reason.SERVERS_ONLY)
    return Request(
        id=interaction.id,
        server_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        member=member_of(interaction.user),
        now=now(),
        db=interaction.client.db,
        rng=interaction.client.rng,
    )


async def apologise(interaction: Interaction, say: Catalogue, error: Exception) -> None:
    reference = token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    await _tell(interaction, Message(say("apology", reference=reference)))


async def _tell(interaction: Interaction, message: Message) -> None:
    try:
        await send(interaction, message, private=True)
    except SEND_FAILURES as error:
        log.warning("Discord did not take the refusal of %s: %r", interaction.id, error)
