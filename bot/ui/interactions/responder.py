"""One interaction: what it asks, and the ways to answer it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.model import Member
from bot.play import Reason, RefusalError, Request
from bot.ui.messages import Catalogue, Message
from bot.ui.messages.app_ids import AppIds
from bot.ui.messages.languages import first_spoken, language_of, spoken_in
from bot.ui.messages.permissions import missing_for_posts
from bot.ui.messages.time_limit import time_limit

# Discord takes no first answer after 3 seconds, so there is no point in waiting much longer.
_SECONDS_TO_ANSWER = 4
_USER_INSTALL = 1
_THINKING = "thinking"
"""Set in an interaction's extras while its answer is still to be filled in."""


def member_of(user: discord.abc.User) -> Member:
    return Member(user.id, user.display_name, user.name)


def sender_of(interaction: discord.Interaction) -> Member:
    return replace(member_of(interaction.user), language=language_of(interaction.locale))


@dataclass(slots=True)
class Responder:
    interaction: discord.Interaction
    request: Request
    on_answered: Callable[[], None]
    ids: AppIds

    @property
    def say(self) -> Catalogue:
        """For private messages."""
        chosen = self.request.preferences.language
        return first_spoken(chosen, self.interaction.locale, self.say_to_all.language)

    @property
    def say_to_all(self) -> Catalogue:
        return self.say_between()

    def say_between(self, *players: Member | None) -> Catalogue:
        """For public messages that are for these players above all."""
        return spoken_in(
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
        """Only if the bot is a member, and so may ask about it."""
        return self.interaction.guild if self.request.place.allows_posts else None

    @property
    def is_installed_here(self) -> bool:
        """A server can add the commands without the bot."""
        # discord.py offers no way to ask whether it is someone else's user install.
        is_for_user = set(self.interaction._integration_owners) == {_USER_INSTALL}
        return self.request.place.allows_posts or not (is_for_user or self.request.place.is_dm)

    @property
    def lacks_commands(self) -> bool:
        """Whether, for all that we know, the member has only the buttons of someone else's app."""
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

    def refuse_unless_admin(self) -> None:
        """A server can open any command to anyone in its settings, so the bot checks too."""
        if not self.is_installed_here:
            raise RefusalError(Reason.NEEDS_THE_BOT)
        if not self.request.is_admin:
            raise RefusalError(Reason.NOT_AN_ADMIN)

    async def defer(self, *, same_screen: bool = False) -> None:
        """Answer within Discord's 3 seconds that a private message is coming, or a change to the
        one that was pressed."""
        async with time_limit(_SECONDS_TO_ANSWER):
            await self.interaction.response.defer(ephemeral=True, thinking=not same_screen)
        self.interaction.extras[_THINKING] = not same_screen
        self.on_answered()

    @asynccontextmanager
    async def costly(self, *, same_screen: bool = False) -> AsyncIterator[None]:
        """For work that takes time: defer, then wait for the member's turn."""
        with self.request.services.workers.extras_queue.join(self.request.member) as turn:
            await self.defer(same_screen=same_screen)
            await turn
            yield

    async def privately(self, message: Message) -> None:
        await send(self.interaction, self.ids, self._as_preferred(message), private=True)
        self.on_answered()

    async def publicly(self, message: Message) -> int | None:
        message_id = await send(self.interaction, self.ids, message, private=False)
        self.on_answered()
        return message_id

    async def replace(self, message: Message) -> None:
        """Change the message whose control was pressed."""
        message = self._as_preferred(message)
        if self.answered:
            await _edit_answer(self.interaction, self.ids, message)
        else:
            async with time_limit(_SECONDS_TO_ANSWER):
                await message.put_in_place(self.ids, self.interaction.response.edit_message)
        self.on_answered()

    async def next_screen(self, message: Message) -> None:
        """Keep to one private message: begin it, or change the one that was pressed."""
        await (self.replace if self.pressed_in_private else self.privately)(message)

    async def remove_screen(self) -> None:
        async with time_limit():
            await self.interaction.delete_original_response()

    async def finish(self) -> None:
        """Called last, whether the request was granted or refused."""

    def _as_preferred(self, message: Message) -> Message:
        return message.with_board_in_words() if self.request.preferences.text_board else message


async def send(
    interaction: discord.Interaction, ids: AppIds, message: Message, *, private: bool
) -> int | None:
    """Answer, or follow the answer up. Returns the new message's id."""
    if private and interaction.extras.get(_THINKING):
        return await _edit_answer(interaction, ids, message)
    if interaction.response.is_done():
        async with time_limit():
            follow_up = partial(interaction.followup.send, wait=True)
            return (await message.send(ids, follow_up, ephemeral=private)).id
    async with time_limit(_SECONDS_TO_ANSWER):
        answer = await message.send(ids, interaction.response.send_message, ephemeral=private)
        return answer.message_id


async def _edit_answer(interaction: discord.Interaction, ids: AppIds, message: Message) -> int:
    async with time_limit():
        edited = await message.put_in_place(ids, interaction.edit_original_response)
    interaction.extras[_THINKING] = False
    return edited.id
