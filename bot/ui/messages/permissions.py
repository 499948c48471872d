"""The Discord permissions that the bot needs, and which of them it lacks in a channel."""

from collections.abc import Sequence

import discord

from bot.model import Place
from bot.ui.messages.catalogue import Catalogue

_FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "read_message_history")

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, **dict.fromkeys(_FOR_THREADS, True)
)
"""The fewest permissions with which every feature works."""


def missing_for_posts(granted: discord.Permissions, place: Place) -> list[str]:
    send = "send_messages_in_threads" if place.parent_id else "send_messages"
    return [name for name in ("view_channel", send, "attach_files") if not getattr(granted, name)]


def missing_for_thread(granted: discord.Permissions) -> list[str]:
    return [name for name in ("view_channel", *_FOR_THREADS) if not getattr(granted, name)]


def stops_posts(missing: Sequence[str]) -> bool:
    """Whether lacking these permissions stops the bot posting. Without files it can send text."""
    return any(name != "attach_files" for name in missing)


def permission_names(say: Catalogue, names: Sequence[str]) -> str:
    """List permissions by the names that an admin sees in the server's settings."""
    return say.join([say(f"permission-{name}") for name in names], "and") if names else ""
