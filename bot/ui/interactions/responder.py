"""Answers one interaction: publicly, privately, or by editing the message that was pressed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import discord

from bot.model import Member
from bot.play import Reason, RefusalError, Request
from bot.ui.messages import Catalogue, Message
from bot.ui.messages.app_ids import AppIds
from bot.ui.messages.failures import best_effort, time_limit
from bot.ui.messages.forms import Form, typed_answers
from bot.ui.messages.languages import first_catalogue, public_catalogue
from bot.ui.messages.permissions import missing_for_posts
from renderer import Scene

# Discord takes no first answer after 3 seconds, so there is no point in waiting much longer.
_SECONDS_TO_ANSWER = 4
_USER_INSTALL = 1
_THINKING = "thinking"
"""The key in an interaction's extras that is true while a placeholder awaits the private answer."""


def member_of(user: discord.abc.User) -> Member:
    return Member(user.id, user.display_name, user.name)


@dataclass(slots=True)
class Responder:
    interaction: discord.Interaction
    request: Request
    on_answered: Callable[[], None]
    ids: AppIds

    @property
    def say(self) -> Catalogue:
        """The catalogue in the member's own language, for private messages."""
        chosen = self.request.preferences.language
        return first_catalogue(chosen, self.interaction.locale, self.say_to_all.language)

    @property
    def say_to_all(self) -> Catalogue:
        return self.say_between()

    def say_between(self, *players: Member | None) -> Catalogue:
        """Choose the language of a public message that is mainly for these players."""
        return public_catalogue(
            self.request.server, self.request.place, self.interaction.guild_locale, players
        )

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def pressed_id(self) -> int | None:
        """The id of the message whose button was pressed, or None for a command."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def pressed_in_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def typed(self, name: str) -> str:
        """Return what the member typed for this question of the form that they sent in."""
        return typed_answers(self.interaction.data or {}).get(name, "").strip()

    @property
    def missing_here(self) -> list[str]:
        """The permissions that the bot lacks for posting boards in this channel."""
        missing = missing_for_posts(self.interaction.app_permissions, self.request.place)
        if self.request.place.allows_posts:
            return missing
        in_server = not self.request.place.is_dm
        return [name for name in missing if name == "attach_files" and in_server]

    @property
    def guild(self) -> discord.Guild | None:
        """The interaction's server, or None if the bot is not a member of it."""
        return self.interaction.guild if self.request.place.allows_posts else None

    @property
    def is_installed_here(self) -> bool:
        """Whether this server has installed the app, with the bot or with its commands alone."""
        # discord.py offers no way to ask whether it is someone else's user install.
        is_for_user = set(self.interaction._integration_owners) == {_USER_INSTALL}
        return self.request.place.allows_posts or not (is_for_user or self.request.place.is_dm)

    @property
    def lacks_commands(self) -> bool:
        """Whether the member seems unable to use the bot's slash commands here.

        That is so if neither they nor the server has installed the app, and they have only pressed
        a button on the message of someone who has.
        """
        interaction = self.interaction
        is_own = interaction.is_user_integration() or interaction.context.dm_channel
        return not (self.is_installed_here or is_own)

    @property
    def is_forced_private(self) -> bool:
        """Whether Discord would show even a public answer to this member alone."""
        if self.is_installed_here or self.request.place.is_dm:
            return False
        may, in_thread = self.interaction.permissions, self.request.place.parent_id
        may_send = may.send_messages_in_threads if in_thread else may.send_messages
        return not (may.administrator or (may.use_external_apps and may_send))

    def refuse_if_forced_private(self) -> None:
        """Refuse to begin a game whose boards Discord would show to this member alone."""
        if self.is_forced_private:
            raise RefusalError(Reason.FORCED_PRIVATE)

    async def defer(self, *, same_screen: bool = False) -> None:
        """Tell Discord that a private answer, or an edit if `same_screen`, will come later."""
        async with _first_answer(self.interaction) as is_first:
            if is_first:
                await self.interaction.response.defer(ephemeral=True, thinking=not same_screen)
                self.interaction.extras[_THINKING] = not same_screen
        self.on_answered()

    @asynccontextmanager
    async def slow_work(self, *, same_screen: bool = False) -> AsyncIterator[None]:
        """Defer the answer, then wait in the queue for slow work such as hints and replays."""
        with self.request.services.workers.extras_queue.join(self.request.member) as turn:
            await self.defer(same_screen=same_screen)
            await turn
            yield

    async def privately(self, message: Message) -> None:
        await send(self.interaction, self.ids, self._with_text_board(message), private=True)
        self.on_answered()

    async def publicly(self, message: Message) -> int | None:
        message_id = await send(self.interaction, self.ids, message, private=False)
        self.on_answered()
        return message_id

    async def replace(self, message: Message) -> None:
        """Edit the message whose button was pressed."""
        message = self._with_text_board(message)
        async with _first_answer(self.interaction) as is_first:
            if is_first:
                await message.send(self.ids, self.interaction.response.edit_message, is_edit=True)
        if not is_first:
            await _edit_answer(self.interaction, self.ids, message)
        self.on_answered()

    async def next_screen(self, message: Message) -> None:
        """Show a private message, in place of the pressed one if that is private too."""
        await (self.replace if self.pressed_in_private else self.privately)(message)

    async def open_form(self, form: Form) -> None:
        """Show a form (a modal) as the interaction's answer.

        Discord allows that only as the first answer. If there has been one, the member is told that
        the bot is busy, and must press again.
        """
        async with _first_answer(self.interaction) as is_first:
            if is_first:
                await self.interaction.response.send_modal(form.to_modal())
        if not is_first:
            await self.privately(Message(self.say("busy")))
        self.on_answered()

    async def finish(self) -> None:
        """Do any remaining work after the handler has returned or been refused."""

    def _with_text_board(self, message: Message) -> Message:
        file = message.attachment
        if self.request.preferences.text_board and file and isinstance(file.data, Scene):
            return message.with_line(file.alt_text)
        return message


async def send(
    interaction: discord.Interaction, ids: AppIds, message: Message, *, private: bool
) -> int | None:
    """Send a message as an interaction's answer, or as a follow-up. Return the message's id."""
    async with _first_answer(interaction) as is_first:
        if is_first:
            answer = partial(interaction.response.send_message, ephemeral=private)
            return (await message.send(ids, answer)).message_id
    if private and interaction.extras.get(_THINKING):
        return await _edit_answer(interaction, ids, message)
    async with time_limit():
        follow_up = partial(interaction.followup.send, wait=True, ephemeral=private)
        return (await message.send(ids, follow_up)).id


async def acknowledge(interaction: discord.Interaction, ids: AppIds, notice: Message) -> None:
    """Give Discord a provisional answer to an unanswered interaction, so that it does not expire.

    A button press is deferred. A command gets `notice` as a private message instead, since
    deferring it would fix whether its real answer is private.
    """
    with best_effort("acknowledge a slow interaction"):
        async with _first_answer(interaction) as is_first:
            if is_first and interaction.message:
                await interaction.response.defer()
            elif is_first:
                await notice.send(ids, partial(interaction.response.send_message, ephemeral=True))
                interaction.extras[_THINKING] = True


@asynccontextmanager
async def _first_answer(interaction: discord.Interaction) -> AsyncIterator[bool]:
    """Yield whether the interaction is still unanswered, holding a lock on answering it.

    The lock keeps two tasks from both sending the initial response, which Discord allows once.
    """
    async with (
        interaction.extras.setdefault("lock", asyncio.Lock()),
        time_limit(_SECONDS_TO_ANSWER),
    ):
        yield not interaction.response.is_done()


async def _edit_answer(interaction: discord.Interaction, ids: AppIds, message: Message) -> int:
    async with time_limit():
        edited = await message.send(ids, interaction.edit_original_response, is_edit=True)
    interaction.extras[_THINKING] = False
    return edited.id
