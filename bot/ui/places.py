"""Builds a Place (what a channel allows) and a Viewer (who sees what) from Discord's data."""

from functools import partial

import discord

from bot.model import DIRECT_MESSAGES, Member, Place, Viewer
from bot.ui.messages.permissions import missing_for_thread


def place_of(interaction: discord.Interaction) -> Place:
    assert interaction.channel_id
    channel, server_id = interaction.channel, interaction.guild_id or DIRECT_MESSAGES
    thread = channel if isinstance(channel, discord.Thread) else None
    has_bot = interaction.client.get_guild(server_id) is not None
    can_have_threads = has_bot and isinstance(channel, discord.TextChannel)
    return Place(
        server_id,
        interaction.channel_id,
        thread.parent_id if thread else None,
        has_bot=has_bot,
        allows_listing=not (thread and thread.is_private()),
        allows_threads=can_have_threads and not missing_for_thread(interaction.app_permissions),
    )


def viewer_of(
    client: discord.Client,
    here: Place,
    user: discord.abc.User | None = None,
    member: Member | None = None,
) -> Viewer:
    """Build a Viewer for `member`, who sees the channels that `user` (or else @everyone) can."""
    return Viewer(member, here, partial(_can_view, client.get_guild(here.server_id), user))


def _can_view(
    guild: discord.Guild | None, user: discord.abc.User | None, channel_id: int
) -> bool | None:
    channel = guild and guild.get_channel_or_thread(channel_id)
    if not (guild and channel):
        return None
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and _can_view(guild, user, channel.parent_id)
    who = user if isinstance(user, discord.Member) else guild.default_role
    return channel.permissions_for(who).view_channel
