"""The one way in for every command and press, and the one place that sorts refusals from bugs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from secrets import token_hex

from bot.store.database import UnavailableError, UncertainError
from bot.ui.catalogue import Catalogue
from bot.ui.controls import read_id
from bot.ui.failures import SEND_FAILURES, best_effort, is_final, is_our_fault, report
from bot.ui.languages import first_spoken
from bot.ui.message import Message
from bot.ui.messages.refusals import REFUSALS, explain
from bot.ui.visit import Interaction, Visit, send

log = logging.getLogger(__name__)


async def serve(interaction: Interaction, handler: Callable[[Visit], Awaitable[None]]) -> None:
    client, say, visit = interaction.client, first_spoken(interaction.locale), None
    if client.door.is_repeat(interaction):
        return
    client.finish_before_closing(asyncio.current_task())
    try:
        with client.door.admit(interaction):
            visit = await Visit.of(interaction)
            say = visit.say
            await handler(visit)
        log.info("%s: done", _about(interaction))
    except REFUSALS as refusal:
        why = getattr(refusal, "reason", type(refusal).__name__)
        log.info("%s: refused, %s", _about(interaction), why)
        await _tell(interaction, explain(say, refusal))
    except Exception as error:  # noqa: BLE001
        await apologise(interaction, say, error)
        return
    if visit and not visit.delivered:
        client.spawn(client.courier.catch_up(visit))


async def apologise(interaction: Interaction, say: Catalogue, error: Exception) -> None:
    """For what is no fault of the member's: the database's, Discord's or ours."""
    if isinstance(error, UnavailableError):
        log.warning("%s: not saved, %s", _about(interaction), error)
        text = say("maybe-saved" if isinstance(error, UncertainError) else "not-saved")
    elif isinstance(error, SEND_FAILURES) and not is_our_fault(error):
        report(f"answer {_about(interaction)}", error)
        if is_final(error):
            return
        text = say("discord-failed")
    else:
        reference = token_hex(4)
        log.error("%s: error, reference %s", _about(interaction), reference, exc_info=error)
        text = say("apology", reference=reference)
    await _tell(interaction, Message(text))


def _about(interaction: Interaction) -> str:
    """For the log: what was asked and where, in our words and never the member's."""
    if interaction.command:
        what = f"/{interaction.command.qualified_name}"
    else:
        named = read_id(str(dict(interaction.data or {}).get("custom_id")), [])
        what = f"press of {named[0] if named else 'an unknown control'}"
    return f"{what} in server {interaction.guild_id}, channel {interaction.channel_id}"


async def _tell(interaction: Interaction, message: Message) -> None:
    with best_effort(f"answer {_about(interaction)}"):
        await send(interaction, message, private=True)
