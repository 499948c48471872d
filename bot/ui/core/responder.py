"""One interaction: what it asks, and the ways to answer it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import discord

from bot.model.member import Member
from bot.play.request import Request
from bot.ui.core.app_ids import AppIds
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.languages import first_spoken, language_of, spoken_in
from bot.ui.core.message import Message
from bot.ui.core.permissions import missing_for_posts
from bot.ui.core.time_limit import time_limit

_T = TypeVar("_T")

# Discord takes no first answer after 3 seconds, so there is no point in waiting much longer.
_SECONDS_TO_ANSWER = 4
_SECONDS_TO_DRAW = 30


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
        return spoken_in(self.request.server, self.interaction.guild_locale, players)

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def pressed_in_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def missing_here(self) -> list[str]:
        """The permissions that the bot lacks for posting boards in this channel."""
        return missing_for_posts(self.interaction.app_permissions, self.request.place)

    async def defer(self, *, same_screen: bool = False) -> None:
        """Answer within Discord's 3 seconds that a private message is coming, or a change to the
        one that was pressed."""
        async with time_limit(_SECONDS_TO_ANSWER):
            await self.interaction.response.defer(ephemeral=True, thinking=not same_screen)
        self.on_answered()

    @asynccontextmanager
    async def costly(self, *, same_screen: bool = False) -> AsyncIterator[None]:
        """For work that takes time: defer, then wait for the member's turn."""
        with self.request.services.workers.extras_queue.join(self.request.member) as turn:
            await self.defer(same_screen=same_screen)
            await turn
            yield

    async def draw(self, picture: Callable[[], _T]) -> _T:
        """In a worker, within `costly`."""
        return await self.request.services.workers.for_extras.run(picture, _SECONDS_TO_DRAW)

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
            async with time_limit():
                await message.put_in_place(self.ids, self.interaction.edit_original_response)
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
    if interaction.response.is_done():
        async with time_limit():
            follow_up = partial(interaction.followup.send, wait=True)
            return (await message.send(ids, follow_up, ephemeral=private)).id
    async with time_limit(_SECONDS_TO_ANSWER):
        answer = await message.send(ids, interaction.response.send_message, ephemeral=private)
        return answer.message_id
