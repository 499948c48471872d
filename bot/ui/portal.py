"""Registers the slash commands at login, and checks the Developer Portal's settings."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

from bot.ui.interactions.commands import CommandTree
from bot.ui.messages.failures import SEND_FAILURES, best_effort, cause_of
from bot.ui.messages.languages import Translator

log = logging.getLogger(__name__)

# Past the daily limit on new commands, discord.py would sleep for hours before logging in.
_SECONDS_TO_SYNC = 30
_ENTRY_POINT = 4
_ENTRY_POINT_LEFT_OUT = 50240


class NoCommandsError(Exception):
    """Discord did not accept the slash commands, and has none from an earlier start."""


async def publish_commands(tree: CommandTree, *, send: bool) -> list[app_commands.AppCommand]:
    """Upload the slash commands if `send` is true, and return the commands that Discord has."""
    application, cause = tree.client.application, None
    if application and application.user_integration_config:
        tree.allow_user_installs()
    await tree.set_translator(Translator())
    if send:
        try:
            async with asyncio.timeout(_SECONDS_TO_SYNC):
                return await asyncio.shield(_sync(tree))
        except SEND_FAILURES as error:
            cause = cause_of(error)
    existing = []
    with best_effort("learn the commands' ids"):
        existing = await tree.fetch_commands()
    if cause and not existing:
        raise NoCommandsError(f"Discord did not take the bot's commands: {cause}. Start it again.")
    if cause:
        log.warning("Discord did not take the commands, so the earlier ones stay: %s", cause)
    return existing


async def _sync(tree: CommandTree) -> list[app_commands.AppCommand]:
    """Upload the slash commands to Discord, and return the commands that it then has.

    The Entry Point command, which Discord adds when an app turns Activities on, is kept.
    """
    try:
        return await tree.sync()
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_LEFT_OUT:
            raise
    http, application_id = tree.client.http, tree.client.application_id
    assert application_id
    existing: list[Any] = await http.get_global_commands(application_id)
    ours = [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]
    kept = [each for each in existing if each.get("type") == _ENTRY_POINT]
    await http.bulk_upsert_global_commands(application_id, [*ours, *kept])
    return await tree.fetch_commands()


def missing_settings(application: discord.AppInfo) -> list[str]:
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    adds_the_bot = application.custom_install_url or (install and "bot" in install.scopes)
    wanted = {
        "the bot scope in the default install (Installation)": adds_the_bot,
        "user installs (Installation)": application.user_integration_config,
        "a privacy policy link (General Information)": application.privacy_policy_url,
    }
    return [what for what, is_there in wanted.items() if not is_there]
