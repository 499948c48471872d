"""What the bot and the players can do in a channel, as Discord tells it."""

from typing import TYPE_CHECKING

import discord

from bot.store.games import Game
from bot.store.members import Member
from bot.ui.failures import SEND_FAILURES, report
from bot.ui.visit import Visit

if TYPE_CHECKING:
    from bot.ui.client import Client

_FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "read_message_history")

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, **dict.fromkeys(_FOR_THREADS, True)
)
"""The least that lets every feature work."""

_THREAD_EXISTS = 160004
_SEVEN_DAYS_IN_MINUTES: "discord.types.threads.ThreadArchiveDuration" = 10080


def missing_for_posts(permissions: discord.Permissions, *, in_thread: bool) -> list[str]:
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return [
        name for name in ("view_channel", send, "attach_files") if not getattr(permissions, name)
    ]


def missing_here(visit: Visit) -> list[str]:
    in_thread = visit.request.parent_id is not None
    return missing_for_posts(visit.interaction.app_permissions, in_thread=in_thread)


def missing_in(client: "Client", game: Game) -> list[str]:
    """From the cache. An archived thread is not there, but has its parent's permissions."""
    guild = client.get_guild(game.server_id)
    if not (guild and guild.me):
        return []
    own = guild.get_channel_or_thread(game.channel_id)
    if not (channel := own or guild.get_channel(game.parent_id or game.channel_id)):
        return []
    if isinstance(channel, discord.Thread) and not channel.parent:
        return ["view_channel"]
    permissions = channel.permissions_for(guild.me)
    if not own and not permissions.send_messages:
        # discord.py then denies files too, which says nothing about the threads below.
        permissions.attach_files = True
    return missing_for_posts(permissions, in_thread=bool(game.parent_id))


def stops_posts(missing: list[str]) -> bool:
    """Without files there is still the text board."""
    return any(name != "attach_files" for name in missing)


def wants_thread(visit: Visit) -> bool:
    return visit.request.server.threads and isinstance(
        visit.interaction.channel, discord.TextChannel
    )


def missing_for_thread(visit: Visit) -> list[str]:
    permissions = visit.interaction.app_permissions
    return [name for name in ("view_channel", *_FOR_THREADS) if not getattr(permissions, name)]


def gets_thread(visit: Visit) -> bool:
    return wants_thread(visit) and not missing_for_thread(visit)


async def open_thread(visit: Visit, message_id: int, name: str) -> int | None:
    """A thread under a message in this channel, or None if Discord will not make one."""
    channel = visit.interaction.channel
    assert isinstance(channel, discord.TextChannel)
    try:
        async with visit.client.pacer.request():
            await channel.get_partial_message(message_id).create_thread(
                name=name[:100], auto_archive_duration=_SEVEN_DAYS_IN_MINUTES
            )
    except SEND_FAILURES as error:
        if not (isinstance(error, discord.HTTPException) and error.code == _THREAD_EXISTS):
            report("open a thread", error)
            return None
    # A thread has the id of its message, so a second try finds the first one's thread.
    return message_id


async def is_stranded(client: "Client", game: Game) -> bool:
    """Whether a game's channel is deleted, locked or closed to the bot."""
    channel = client.get_channel(game.channel_id)
    if channel is None:
        try:
            async with client.pacer.request():
                channel = await client.fetch_channel(game.channel_id)
        except (discord.NotFound, discord.Forbidden):
            return True
        except SEND_FAILURES as error:
            report(f"look at the channel of game {game.id}", error)
            return False
    locked = isinstance(channel, discord.Thread) and channel.locked
    return locked or stops_posts(missing_in(client, game))


async def shuts_out(visit: Visit, player: Member) -> bool:
    """Whether this channel is hidden from a player. One who left the server is not shut out."""
    guild, channel = visit.interaction.guild, visit.interaction.channel
    assert guild
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    try:
        async with visit.client.pacer.request():
            member = await guild.fetch_member(player.id)
    except discord.NotFound:
        return False
    permissions = channel.permissions_for(member)
    if (
        isinstance(channel, discord.Thread)
        and channel.is_private()
        and not permissions.manage_threads
    ):
        try:
            async with visit.client.pacer.request():
                await channel.fetch_member(player.id)
        except discord.NotFound:
            return True
    return not permissions.view_channel
