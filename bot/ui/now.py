"""The time, read only here and passed down, so that tests can move it."""

import discord


def now() -> int:
    return int(discord.utils.utcnow().timestamp())
