"""The /deblockle-admin time-zone command."""

from dataclasses import replace

from discord.app_commands import Choice, Range

from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules import zones
from bot.model import Server
from bot.play import RefusalError, admin
from bot.ui.context import Context
from bot.ui.interactions.commands import MOST_SUGGESTIONS, command
from bot.ui.messages import Catalogue, escape
from bot.ui.messages.markup import quote
from bot.ui.screens.admin import show_settings


async def _suggest(_ctx: Context, typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in zones.zones_like(typed)[:MOST_SUGGESTIONS]]


@command("deblockle-admin time-zone", admin=True, autocomplete={"zone": _suggest})
async def set_time_zone(ctx: Context, zone: Range[str, 1, 80]) -> None:
    if not (found := zones.zone_named(zone)):
        raise RefusalError(TournamentReason.UNKNOWN_ZONE, typed=quote(zone))
    server = await admin.configure(ctx.request, lambda old: replace(old, time_zone=found))
    await show_settings(ctx, server)


def settings_line(say: Catalogue, server: Server) -> str:
    return say("settings-zone", known=bool(server.time_zone), zone=escape(server.time_zone or ""))
