"""One interaction: what it asks, and the ways to answer it."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord

from bot.play.refusals import Reason, RefusalError
from bot.play.request import Request
from bot.store import preferences, servers
from bot.store.members import Member
from bot.store.preferences import Preferences
from bot.ui.catalogue import Catalogue
from bot.ui.failures import SECONDS_FOR_A_REQUEST
from bot.ui.languages import first_spoken
from bot.ui.message import Message
from bot.ui.now import now

if TYPE_CHECKING:
    from bot.ui.client import Client

Interaction = discord.Interaction["Client"]

# Discord takes no first answer after 3 seconds, so there is no point in waiting much longer.
_SECONDS_TO_ANSWER = 4


def member_of(user: discord.abc.User) -> Member:
    return Member(user.id, user.display_name)


@dataclass(slots=True)
class Visit:
    interaction: Interaction
    request: Request
    preferences: Preferences
    delivered: bool = False
    """Whether the courier has already had its turn for this interaction."""

    @classmethod
    async def of(cls, interaction: Interaction) -> "Visit":
        if interaction.guild_id is None or interaction.channel_id is None:
            raise RefusalError(Reason.SERVERS_ONLY)
        client, channel = interaction.client, interaction.channel
        request = Request(
            id=interaction.id,
            server=await servers.get(client.db.read, interaction.guild_id),
            channel_id=interaction.channel_id,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            member=member_of(interaction.user),
            now=now(),
            db=client.db,
            rng=client.rng,
        )
        return cls(interaction, request, await preferences.get(client.db.read, interaction.user.id))

    @property
    def client(self) -> "Client":
        return self.interaction.client

    @property
    def say(self) -> Catalogue:
        """For private messages."""
        wishes = self.preferences.language, self.interaction.locale, self.say_to_all.language
        return first_spoken(*wishes)

    @property
    def say_to_all(self) -> Catalogue:
        return first_spoken(self.request.server.language, self.interaction.guild_locale)

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def pressed_in_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def take_time(self) -> None:
        """Answer within Discord's 3 seconds that something private is coming."""
        await self.interaction.response.defer(ephemeral=True, thinking=True)

    async def privately(self, message: Message) -> None:
        await send(self.interaction, message, private=True)

    async def publicly(self, message: Message) -> int | None:
        return await send(self.interaction, message, private=False)

    async def replace(self, message: Message) -> None:
        """Change the message whose control was pressed."""
        async with asyncio.timeout(SECONDS_FOR_A_REQUEST if self.answered else _SECONDS_TO_ANSWER):
            if self.answered:
                await self.interaction.edit_original_response(**await message.for_editing())
            else:
                await self.interaction.response.edit_message(**await message.for_editing())

    async def next_screen(self, message: Message) -> None:
        """Keep to one private message: begin it, or change the one that was pressed."""
        await (self.replace if self.pressed_in_private else self.privately)(message)


async def send(interaction: Interaction, message: Message, *, private: bool) -> int | None:
    """Answer, or follow the answer up. Returns the new message's id."""
    parts = await message.for_sending()
    if interaction.response.is_done():
        async with asyncio.timeout(SECONDS_FOR_A_REQUEST):
            return (await interaction.followup.send(**parts, ephemeral=private, wait=True)).id
    async with asyncio.timeout(_SECONDS_TO_ANSWER):
        return (await interaction.response.send_message(**parts, ephemeral=private)).message_id
