"""The one way in for every command and press, and the one place that sorts refusals from bugs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from secrets import token_hex
from typing import Any, TypeVar

import discord

from bot.concurrency.fair_queue import BusyError
from bot.play import Request, Services
from bot.play.errors import Reason, RefusalError, UnavailableError, UncertainError
from bot.ui.interactions.admission import Admission
from bot.ui.interactions.responder import Responder, send, sender_of
from bot.ui.messages import Catalogue, Message
from bot.ui.messages.app_ids import AppIds, Links
from bot.ui.messages.controls import Control, read_id
from bot.ui.messages.failures import (
    SEND_FAILURES,
    best_effort,
    is_about_uploads,
    is_final,
    is_our_fault,
    log_failure,
)
from bot.ui.messages.languages import first_spoken
from bot.ui.messages.refusals import REFUSALS, explain
from bot.ui.places import place_of, viewer_of

log = logging.getLogger(__name__)

_T = TypeVar("_T")

Handler = Callable[[Responder], Awaitable[None]]


class Router:
    def __init__(
        self,
        services: Services,
        controls: Sequence[Control],
        ids: AppIds,
        links: Links,
        context: Callable[[discord.Interaction, Request, Callable[[], None], AppIds], Responder],
    ) -> None:
        """`context` makes what the handlers are handed."""
        self._services, self._context = services, context
        self.controls = {control.name: control for control in controls}
        assert len(self.controls) == len(controls), "two controls have one name"
        self._ids, self._links, self._admission = ids, links, Admission()

    async def press(self, interaction: discord.Interaction) -> None:
        """By id. discord.py's views answer nothing when they do not know a control."""
        data: dict[str, Any] = dict(interaction.data or {})
        name, numbers = read_id(data["custom_id"]) or ("", [])
        control = self.controls.get(name)
        if control and control.takes == len(numbers):
            await self.serve(interaction, f"press of {name}", partial(control.press, numbers))
        else:
            await self.serve(interaction, "press of an unknown control", _refuse_unknown)

    async def serve(self, interaction: discord.Interaction, what: str, handler: Handler) -> None:
        """`what` is for the log: in our words, and never the member's."""
        if self._admission.is_repeat(interaction.id):
            return
        about = f"{what} in server {interaction.guild_id}, channel {interaction.channel_id}"
        if not self._admit(interaction):
            await self._say_busy(interaction, about, first_spoken(interaction.locale))
            return
        try:
            ctx = await self._handle(interaction, about, handler)
        finally:
            self._admission.release(interaction.id)
        if ctx:
            self._services.tasks.spawn(ctx.finish)

    async def suggest(
        self, interaction: discord.Interaction, suggestions: Callable[[Any], Awaitable[list[_T]]]
    ) -> list[_T]:
        """For autocomplete, which has no way to explain a refusal."""
        try:
            admitted = self._admit(interaction)
            return await suggestions(await self._load(interaction)) if admitted else []
        except (RefusalError, UnavailableError):
            return []
        finally:
            self._admission.release(interaction.id)

    def _admit(self, interaction: discord.Interaction) -> bool:
        self._services.tasks.track(asyncio.current_task())
        who = place_of(interaction).queue_key, interaction.user.id
        return not self._services.tasks.closing and self._admission.admit(interaction.id, *who)

    async def _load(self, interaction: discord.Interaction) -> Responder:
        member, place = sender_of(interaction), place_of(interaction)
        viewer = viewer_of(interaction.client, place, interaction.user, member)
        sent_at = int(interaction.created_at.timestamp())
        is_admin = interaction.permissions.manage_guild or interaction.permissions.administrator
        request = await Request.load(
            self._services, interaction.id, viewer, sent_at, is_admin=is_admin
        )
        on_answered = partial(self._admission.release, interaction.id)
        return self._context(interaction, request, on_answered, self._ids)

    async def _handle(
        self, interaction: discord.Interaction, about: str, handler: Handler
    ) -> Responder | None:
        """Run a handler and answer any error. Returns its context, unless the bot was too busy."""
        say, ctx = first_spoken(interaction.locale), None
        try:
            ctx = await self._load(interaction)
            say = ctx.say
            await handler(ctx)
            log.info("%s: done", about)
        except REFUSALS as refusal:
            log.info("%s: refused, %s", about, getattr(refusal, "reason", type(refusal).__name__))
            message = explain(say, refusal, self._links.invite)
            if ctx and ctx.lacks_commands and self._links.install and "`/" in message.text:
                message = message.with_line(say("add-the-app", install=self._links.install))
            await self._tell(interaction, about, message)
        except BusyError:
            await self._say_busy(interaction, about, say)
            return None
        except Exception as error:  # noqa: BLE001
            await self.apologise(interaction, about, say, error)
        return ctx

    async def _say_busy(self, interaction: discord.Interaction, about: str, say: Catalogue) -> None:
        if interaction.response.is_done() or self._admission.may_say_busy():
            log.info("%s: too busy", about)
            await self._tell(interaction, about, Message(say("busy")))

    async def apologise(
        self, interaction: discord.Interaction, about: str, say: Catalogue, error: Exception
    ) -> None:
        """For what is no fault of the member's: the database's, Discord's or ours."""
        if isinstance(error, UnavailableError):
            log.warning("%s: not saved, %s", about, error)
            text = say("maybe-saved" if isinstance(error, UncertainError) else "not-saved")
        elif isinstance(error, SEND_FAILURES) and not is_our_fault(error):
            log_failure(f"answer {about}", error)
            if is_final(error) and not is_about_uploads(error):
                return
            text = say("uploads-limited" if is_about_uploads(error) else "discord-failed")
        else:
            reference = token_hex(4)
            log.error("%s: error, reference %s", about, reference, exc_info=error)
            text = say("apology", reference=reference)
        await self._tell(interaction, about, Message(text))

    async def _tell(self, interaction: discord.Interaction, about: str, message: Message) -> None:
        with best_effort(f"answer {about}"):
            await send(interaction, self._ids, message, private=True)


async def _refuse_unknown(_ctx: Responder) -> None:
    raise RefusalError(Reason.UNKNOWN_CONTROL)
