"""The /deblockle-admin time-zone command, and its button in the settings panel."""

from dataclasses import replace

from discord.app_commands import Choice, Range

from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules import zones
from bot.model import Server
from bot.play import RefusalError
from bot.ui.context import Context
from bot.ui.interactions.commands import MOST_SUGGESTIONS, command
from bot.ui.messages import Button, Catalogue, control, escape
from bot.ui.messages.forms import Form, TextQuestion
from bot.ui.messages.markup import quote
from bot.ui.messages.refusals import explain
from bot.ui.screens.settings import configure


async def _suggest(_ctx: Context, typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in zones.zones_like(typed)[:MOST_SUGGESTIONS]]


@command("deblockle-admin time-zone", admin=True, autocomplete={"zone": _suggest})
async def set_time_zone(ctx: Context, zone: Range[str, 1, 80]) -> None:
    if not (found := zones.zone_named(zone)):
        raise RefusalError(TournamentReason.UNKNOWN_ZONE, typed=quote(zone))
    await configure(ctx, lambda old: replace(old, time_zone=found))


@control("settings_ask_zone", admin=True)
async def ask_zone(ctx: Context) -> None:
    say, zone = ctx.say, ctx.request.server.time_zone or ""
    question = TextQuestion("zone", say("button-time-zone"), zone, say("option-zone"))
    await ctx.open_form(Form(say("button-time-zone"), name_zone.name, [question]))


@control("settings_zone", admin=True)
async def name_zone(ctx: Context) -> None:
    try:
        await set_time_zone.handler(ctx, ctx.typed("zone"))
    except RefusalError as refusal:
        again = ask_zone.button(ctx.say("button-time-zone"))
        await ctx.privately(explain(ctx.say, refusal).with_buttons(again))


def settings_line(say: Catalogue, server: Server) -> str:
    return say("settings-zone", known=bool(server.time_zone), zone=escape(server.time_zone or ""))


def settings_buttons(say: Catalogue, _server: Server) -> list[Button]:
    return [ask_zone.button(say("button-time-zone"))]
