"""One interaction: what it asks, and the ways to answer it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.play.request import Request
from bot.store.members import Member
from bot.ui.catalogue import Catalogue
from bot.ui.message import Message

if TYPE_CHECKING:
    from bot.ui.client import Client

Interaction = discord.Interaction["Client"]

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Discord said no, or could not be reached. A timeout is an OSError."""


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def member_of(user: discord.abc.User) -> Member:
    return Member(user.id, user.display_name)


@dataclass(frozen=True, slots=True)
class Visit:
    interaction: Interaction
    request: Request
    say: Catalogue

    @property
    def client(self) -> "Client":
        return self.interaction.client

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    @property
    def pressed_in_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def privately(self, message: Message) -> None:
        await send(self.interaction, message, private=True)

    async def publicly(self, message: Message) -> int | None:
        return await send(self.interaction, message, private=False)

    async def replace(self, message: Message) -> None:
        """Change the message whose control was pressed."""
        if self.answered:
            await self.interaction.edit_original_response(**message.for_editing())
        else:
            await self.interaction.response.edit_message(**message.for_editing())


async def send(interaction: Interaction, message: Message, *, private: bool) -> int | None:
    """Answer, or follow the answer up. Returns the new message's id."""
    parts = message.for_sending()
    if interaction.response.is_done():
        return (await interaction.followup.send(**parts, ephemeral=private, wait=True)).id
    return (await interaction.response.send_message(**parts, ephemeral=private)).message_id
