"""The one way in for every command and press, and the one place that sorts refusals from bugs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from secrets import token_hex

from bot.store.database import UnavailableError
from bot.ui.catalogue import Catalogue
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
    except UnavailableError as error:
        log.warning("Interaction %s was not saved: %s", interaction.id, error)
        await _tell(interaction, Message(say("not-saved")))
        return
    except REFUSALS as refusal:
        await _tell(interaction, explain(say, refusal))
    except Exception as error:  # noqa: BLE001
        if isinstance(error, SEND_FAILURES) and not is_our_fault(error):
            report(f"answer interaction {interaction.id}", error)
            if not is_final(error):
                await _tell(interaction, Message(say("discord-failed")))
        else:
            await apologise(interaction, say, error)
        return
    if visit and not visit.delivered:
        client.spawn(client.courier.catch_up(visit))


async def apologise(interaction: Interaction, say: Catalogue, error: Exception) -> None:
    reference = token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    await _tell(interaction, Message(say("apology", reference=reference)))


async def _tell(interaction: Interaction, message: Message) -> None:
    with best_effort(f"answer interaction {interaction.id}"):
        await send(interaction, message, private=True)
