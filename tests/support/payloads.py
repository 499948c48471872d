"""The least of Discord's JSON that discord.py will take."""

import time
from itertools import count

import discord

BOT_ID = 1000
_DISCORD_EPOCH_MS = 1_420_070_400_000
_WHEN = "2026-01-01T00:00:00+00:00"

_FOR_POSTS = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)
_FOR_THREADS = discord.Permissions(
    create_public_threads=True, send_messages_in_threads=True, read_message_history=True
)

# No threads, so that each game stays in the channel where a test can see it.
PERMISSIONS = str(_FOR_POSTS.value)
PERMISSIONS_WITH_THREADS = str((_FOR_POSTS | _FOR_THREADS).value)

_sequence = count()


def snowflake():
    return (time.time_ns() // 10**6 - _DISCORD_EPOCH_MS) << 22 | next(_sequence) % 2**22


def user(user_id):
    name = {"username": f"member{user_id}", "discriminator": "0", "avatar": None}
    return {"id": str(user_id), **name, "bot": user_id == BOT_ID}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": _WHEN, "flags": 0, "permissions": "0"}


def application():
    flags = {"bot_public": True, "bot_require_code_grant": False, "flags": 0}
    texts = {"name": "Deblockle", "description": "", "icon": None, "verify_key": ""}
    return {"id": str(BOT_ID), "owner": user(1), **flags, **texts}


def ready(session, server_ids, url):
    return {
        "user": user(BOT_ID),
        "guilds": [{"id": str(server_id), "unavailable": True} for server_id in server_ids],
        "session_id": session.id,
        "shard": list(session.shard),
        "resume_gateway_url": url,
    }


def channel(channel_id):
    return {
        "id": str(channel_id),
        "type": 0,
        "name": "games",
        "position": 0,
        "permission_overwrites": [],
    }


def thread(thread_id, server_id, parent_id, name):
    return {
        "id": str(thread_id),
        "type": 11,
        "name": name,
        "guild_id": str(server_id),
        "parent_id": str(parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 10080,
            "archive_timestamp": _WHEN,
        },
    }


def server(server_id, channel_ids, permissions=PERMISSIONS):
    return {
        "id": str(server_id),
        "name": "Cubists",
        "unavailable": False,
        "roles": [{"id": str(server_id), "name": "@everyone", "permissions": permissions}],
        "members": [member(BOT_ID)],
        "channels": [channel(channel_id) for channel_id in channel_ids],
    }


def message(message_id, channel_id, *, private=False):
    empty = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles")}
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(BOT_ID),
        "content": "",
        "type": 0,
        "flags": 64 * private,
        **empty,
    }


def interaction(kind, data, server_id, channel_id, user_id, permissions=PERMISSIONS):
    interaction_id = snowflake()
    return {
        "id": str(interaction_id),
        "token": f"token{interaction_id}",
        "application_id": str(BOT_ID),
        "type": kind,
        "version": 1,
        "data": data,
        "guild_id": str(server_id),
        "channel": channel(channel_id),
        "member": member(user_id),
        "app_permissions": permissions,
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
    }


def command(name, /, *, focused=False, **options):
    """An option named `opponent` is a member's id."""
    kinds = {str: 3, int: 4}
    given = [
        {"name": key, "type": 6, "value": str(value)}
        if key == "opponent"
        else {"name": key, "type": kinds[type(value)], "value": value, "focused": focused}
        for key, value in options.items()
    ]
    top, *below = name.split()
    nested = [{"name": below[0], "type": 1, "options": given}] if below else given
    data = {"id": "1", "name": top, "type": 1, "options": nested}
    if opponent := options.get("opponent"):
        who = str(opponent)
        data["resolved"] = {"users": {who: user(opponent)}, "members": {who: member(opponent)}}
    return data
