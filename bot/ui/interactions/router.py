"""Admits each command and button press, runs its handler, and answers refusals and errors."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from secrets import token_hex
from typing import Any, TypeVar

import discord

from bot.concurrency.fair_queue import BusyError
from bot.model.stored import DamagedError
from bot.play import Request, Services
from bot.play.errors import Reason, RefusalError, UnavailableError, UncertainError
from bot.play.services import DiscordFailed
from bot.ui.interactions.responder import Responder, acknowledge, member_of, send
from bot.ui.messages import Catalogue, Message, failures
from bot.ui.messages.app_ids import AppIds, Links
from bot.ui.messages.controls import Control, parse_control_id
from bot.ui.messages.forms import id_with_answers
from bot.ui.messages.languages import first_catalogue, language_of
from bot.ui.messages.refusals import REFUSALS, explain
from bot.ui.places import place_of, viewer_of

log = logging.getLogger(__name__)

_T = TypeVar("_T")

Handler = Callable[[Responder], Awaitable[None]]
_NewContext = Callable[[discord.Interaction, Request, Callable[[], None], AppIds], Responder]

# Few enough that in a flood the last of them is answered well within Discord's 3 seconds.
_MOST_UNANSWERED = 64
_MOST_FOR_A_MEMBER = 8
_SECONDS_TO_ACKNOWLEDGE = 2
_BUSY_ANSWERS, _IN_SECONDS = 40, 2
_SECONDS_BETWEEN_WARNINGS = 60
_IDS_REMEMBERED = 1000


class Router:
    def __init__(
        self,
        services: Services,
        controls: Sequence[Control],
        ids: AppIds,
        links: Links,
        new_context: _NewContext,
    ) -> None:
        self._services, self._new_context = services, new_context
        self.controls = {control.name: control for control in controls}
        assert len(self.controls) == len(controls), "two controls have one name"
        self._ids, self._links, self._admission = ids, links, Admission()

    async def press(self, interaction: discord.Interaction) -> None:
        """Run the handler that the id of a pressed button or a filled-in form names.

        discord.py's views are not used, since they leave an unknown button unanswered.
        """
        name, numbers = parse_control_id(id_with_answers(interaction.data or {}))
        control = self.controls.get(name)
        if not (control and control.number_count == len(numbers)):
            await self.serve(interaction, "press of an unknown control", _refuse_unknown)
            return
        what, handler = f"press of {name}", control.handler
        await self.serve(interaction, what, lambda ctx: handler(ctx, *numbers), control.admin)

    async def serve(
        self, interaction: discord.Interaction, what: str, handler: Handler, admin: bool = False
    ) -> None:
        """Run a handler for an interaction, and answer any refusal or error that it raises.

        `what` names the interaction in the log, so it must hold nothing that a member typed.
        """
        if self._admission.is_repeat(interaction.id):
            return
        about = f"{what} in server {interaction.guild_id}, channel {interaction.channel_id}"
        say, ctx, request = first_catalogue(interaction.locale), None, None
        say_wait = partial(acknowledge, interaction, self._ids, Message(say("one-moment")))
        timer = asyncio.get_running_loop().call_later(
            _SECONDS_TO_ACKNOWLEDGE, self._services.tasks.spawn, say_wait
        )
        try:
            if not self._admit(interaction):
                raise BusyError
            ctx = await self._load(interaction)
            say, request = ctx.say, ctx.request
            if admin:
                _refuse_unless_admin(ctx)
            await handler(ctx)
            log.info("%s: done", about)
        except REFUSALS as refusal:
            log.info("%s: refused, %s", about, getattr(refusal, "reason", type(refusal).__name__))
            message = explain(say, refusal, self._links.invite)
            if ctx and ctx.lacks_commands and self._links.install and "`/" in message.text:
                message = message.with_line(say("add-the-app", install=self._links.install))
            await self._tell(interaction, about, message)
        except BusyError:
            if interaction.response.is_done() or self._admission.may_say_busy():
                log.info("%s: too busy", about)
                await self._tell(interaction, about, Message(say("busy")))
            return
        except Exception as error:  # noqa: BLE001
            has_saved = bool(request and request.commits)
            await self.apologise(interaction, about, say, error, has_saved=has_saved)
        finally:
            timer.cancel()
            self._admission.release(interaction.id)
        if ctx:
            self._services.tasks.spawn(ctx.finish)

    async def suggest(
        self, interaction: discord.Interaction, suggestions: Callable[[Any], Awaitable[list[_T]]]
    ) -> list[_T]:
        """Return autocomplete suggestions, or none if the request is refused or the bot is busy."""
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
        member = replace(member_of(interaction.user), language=language_of(interaction.locale))
        place = place_of(interaction)
        viewer = viewer_of(interaction.client, place, interaction.user, member)
        sent_at = int(interaction.created_at.timestamp())
        is_admin = interaction.permissions.manage_guild or interaction.permissions.administrator
        request = await Request.load(
            self._services, interaction.id, viewer, sent_at, is_admin=is_admin
        )
        on_answered = partial(self._admission.release, interaction.id)
        return self._new_context(interaction, request, on_answered, self._ids)

    async def apologise(
        self,
        interaction: discord.Interaction,
        about: str,
        say: Catalogue,
        error: Exception,
        *,
        has_saved: bool = False,
    ) -> None:
        """Log an unexpected error, and tell the member privately if Discord can still be answered.

        A database or Discord outage is also reported to the rest of the bot. `about` names the
        interaction in the log, and `has_saved` says that the handler had already saved a change.
        """
        if isinstance(error, UnavailableError):
            log.warning("%s: not saved, %s", about, error)
            self._services.note_outage(place_of(interaction))
            is_unsure = has_saved or isinstance(error, UncertainError)
            text = say("maybe-saved" if is_unsure else "not-saved")
        elif isinstance(error, failures.SEND_FAILURES) and not failures.is_malformed_request(error):
            failures.log_failure(f"answer {about}", error)
            if not failures.is_rejection(error):
                self._services.notify(DiscordFailed())
            if failures.is_permanent(error) and not failures.is_upload_limit(error):
                return
            lost = "answer-lost" if has_saved else "discord-failed"
            text = say("uploads-limited" if failures.is_upload_limit(error) else lost)
        else:
            reference = token_hex(4)
            log.error("%s: error, reference %s", about, reference, exc_info=error)
            text = say(
                "damaged" if isinstance(error, DamagedError) else "apology", reference=reference
            )
        await self._tell(interaction, about, Message(text))

    async def _tell(self, interaction: discord.Interaction, about: str, message: Message) -> None:
        with failures.best_effort(f"answer {about}"):
            await send(interaction, self._ids, message, private=True)


def _refuse_unless_admin(ctx: Responder) -> None:
    # A server can open any command to anyone in its settings, so the bot checks too.
    if not ctx.is_installed_here:
        raise RefusalError(Reason.NEEDS_THE_BOT)
    if not ctx.request.is_admin:
        raise RefusalError(Reason.NOT_AN_ADMIN)


async def _refuse_unknown(_ctx: Responder) -> None:
    raise RefusalError(Reason.UNKNOWN_CONTROL)


class Admission:
    """Turns away duplicate interactions, and those that the bot is too busy to answer in time."""

    def __init__(self) -> None:
        self._unanswered: dict[int, tuple[int, int]] = {}
        self._seen: deque[int] = deque(maxlen=_IDS_REMEMBERED)
        self._said_busy: deque[float] = deque(maxlen=_BUSY_ANSWERS)
        self._warned_at = -inf

    def is_repeat(self, interaction_id: int) -> bool:
        """Remember an interaction's id, and return whether it was seen recently already."""
        if interaction_id in self._seen:
            return True
        self._seen.append(interaction_id)
        return False

    def admit(self, interaction_id: int, queue_key: int, member_id: int) -> bool:
        """Count an interaction as unanswered and return True, or return False if there is no room.

        `queue_key` is the id of its server or DM, which is refused once it has as many unanswered
        interactions as there are free slots, to leave room for others. Members have a limit too.
        """
        free = _MOST_UNANSWERED - len(self._unanswered)
        here = sum(key == queue_key for key, _ in self._unanswered.values())
        theirs = sum(member == member_id for _, member in self._unanswered.values())
        if here >= free or theirs >= _MOST_FOR_A_MEMBER:
            return False
        self._unanswered[interaction_id] = queue_key, member_id
        return True

    def release(self, interaction_id: int) -> None:
        self._unanswered.pop(interaction_id, None)

    def may_say_busy(self) -> bool:
        """Whether another "the bot is busy" answer may be sent now. If so, it is counted as sent.

        Those answers are rate limited, since they delay real ones.
        """
        now = time.monotonic()
        if len(self._said_busy) < _BUSY_ANSWERS or now - self._said_busy[0] > _IN_SECONDS:
            self._said_busy.append(now)
            return True
        if now - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = now
            log.warning("Too busy even to say so: some interactions are left unanswered")
        return False
