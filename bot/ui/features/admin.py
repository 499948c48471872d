"""/deblockle-admin."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.model.server import Server
from bot.play import admin
from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.languages import AUTOMATIC, LANGUAGE_CHOICES, language_name
from bot.ui.core.markup import lines
from bot.ui.core.message import Message
from bot.ui.core.responder import member_of
from bot.ui.features import confirmation


@command("deblockle-admin channels", admin=True)
async def channels(
    ctx: Context,
    change: Literal["add", "remove", "everywhere"],
    channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | None = None,
) -> None:
    here = ctx.request.place
    named = channel.id if channel else here.parent_id or here.channel_id

    def changed(server: Server) -> Server:
        others = tuple(listed for listed in server.channels if listed != named)
        lists = {"add": (*others, named), "remove": others, "everywhere": ()}
        return replace(server, channels=lists[change])

    await _configure(ctx, changed)


@command("deblockle-admin threads", admin=True)
async def threads(ctx: Context, enabled: bool) -> None:
    await _configure(ctx, lambda server: replace(server, threads=enabled))


@command("deblockle-admin language", admin=True)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def language(ctx: Context, language: str) -> None:
    chosen = None if language == AUTOMATIC else language
    await _configure(ctx, lambda server: replace(server, language=chosen))


@command("deblockle-admin call-off", admin=True)
async def call_off(ctx: Context, game: Range[int, 1]) -> None:
    called_off = await admin.call_off(ctx.request, game)
    receipt = Message(ctx.say("called-off", game=called_off))
    await ctx.show(called_off, receipt)


@command("deblockle-admin hide", admin=True)
async def hide(ctx: Context, member: discord.User, hidden: bool = True) -> None:
    await admin.hide(ctx.request, member_of(member), hidden=hidden)
    await ctx.privately(Message(ctx.say("hidden", player=member_of(member), hidden=hidden)))


@command("deblockle-admin new-season", admin=True)
async def ask_new_season(ctx: Context) -> None:
    season = ctx.request.server.season
    question = ctx.say("season-question", season=season)
    await confirmation.ask(ctx, question, new_season, season, yes="button-new-season")


@control("new_season", admin=True)
async def new_season(ctx: Context, season: int) -> None:
    server = await admin.end_season(ctx.request, season)
    await ctx.next_screen(Message(ctx.say("season-begun", season=server.season, last=season)))


async def _configure(ctx: Context, change: Callable[[Server], Server]) -> None:
    say, server = ctx.say, await admin.configure(ctx.request, change)
    text = lines(
        say("settings-title"),
        say("settings-channels" if server.channels else "settings-everywhere", server=server),
        say("settings-threads", threads=server.threads),
        say("settings-language", language=language_name(say, server.language)),
    )
    await ctx.privately(Message(text))
