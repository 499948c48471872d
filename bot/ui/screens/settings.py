"""A server's settings: the admins' panel of buttons, and the commands that set one each."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, get_args

import discord
from discord import app_commands

from bot.model import Server
from bot.model.clock import ClockName
from bot.play import admin
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Message, control, lines
from bot.ui.messages.clock_words import CLOCK_NAMES, clock_question, describe_clock
from bot.ui.messages.forms import Form, chosen
from bot.ui.messages.languages import (
    AUTOMATIC,
    LANGUAGE_CHOICES,
    LANGUAGES,
    language_name,
    language_question,
)
from bot.ui.screens.admin import new_season_button

# Keep this order: a button's id holds the index of its change.
_Change = Literal["add", "remove", "everywhere"]
_CHANGES: tuple[_Change, ...] = get_args(_Change)


@command("deblockle-admin settings", admin=True)
async def settings(ctx: Context) -> None:
    await show_settings(ctx, ctx.request.server)


async def show_settings(ctx: Context, server: Server) -> None:
    say, features = ctx.say, ctx.features
    extras = [each.settings_buttons(say, server) for each in features if each.settings_buttons]
    text = lines(
        say("settings-title"),
        say("settings-channels" if server.channels else "settings-everywhere", server=server),
        say("settings-threads", threads=server.threads),
        say("settings-language", language=language_name(say, server.language)),
        say("settings-clock", clock=describe_clock(say, server.clock)),
        *(each.settings_line(say, server) for each in features if each.settings_line),
        say("settings-season", season=server.season),
    )
    if not ctx.request.place.allows_posts:
        text = lines(text, say("settings-without-bot", invite=ctx.links.invite))
    buttons = [
        *_channel_buttons(ctx, server),
        switch_threads.button(
            say("button-threads", on=not server.threads), int(not server.threads)
        ),
        ask_defaults.button(say("button-language-and-clock")),
        *(button for each in extras for button in each),
        new_season_button.button(say("button-ask-new-season")),
    ]
    await ctx.next_screen(Message(text, controls=buttons))


async def configure(ctx: Context, change: Callable[[Server], Server]) -> None:
    """Change the server's settings, and show the panel."""
    await show_settings(ctx, await admin.configure(ctx.request, change))


@command("deblockle-admin channels", admin=True)
async def channels(
    ctx: Context,
    change: _Change,
    channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | None = None,
) -> None:
    named = channel.id if channel else ctx.request.place.top_channel_id

    def changed(server: Server) -> Server:
        others = tuple(listed for listed in server.channels if listed != named)
        lists = {"add": (*others, named), "remove": others, "everywhere": ()}
        return replace(server, channels=lists[change])

    await configure(ctx, changed)


@control("settings_channels", admin=True)
async def change_channels(ctx: Context, change: int) -> None:
    await channels.handler(ctx, chosen(_CHANGES, change))


def _channel_buttons(ctx: Context, server: Server) -> list[Button]:
    changes: list[_Change] = ["everywhere"] if server.channels else []
    if server.channels != (here := ctx.request.place.top_channel_id,):
        changes.insert(0, "remove" if here in server.channels else "add")
    return [
        change_channels.button(
            ctx.say(f"button-channels-{each}", only=not server.channels), _CHANGES.index(each)
        )
        for each in changes
    ]


@command("deblockle-admin threads", admin=True)
async def threads(ctx: Context, enabled: bool) -> None:
    await configure(ctx, lambda server: replace(server, threads=enabled))


@control("settings_threads", admin=True)
async def switch_threads(ctx: Context, on: int) -> None:
    await threads.handler(ctx, bool(on))


@command("deblockle-admin language", admin=True)
@app_commands.choices(language=LANGUAGE_CHOICES)
async def language(ctx: Context, language: str) -> None:
    code = None if language == AUTOMATIC else language
    await configure(ctx, lambda server: replace(server, language=code))


@command("deblockle-admin clock", admin=True)
async def default_clock(ctx: Context, clock: ClockName) -> None:
    await configure(ctx, lambda server: replace(server, clock=clock))


@control("settings_ask_defaults", admin=True)
async def ask_defaults(ctx: Context) -> None:
    say, server = ctx.say, ctx.request.server
    questions = [
        language_question(say, server.language, say("form-server-language-note")),
        clock_question(say, server.clock, say("form-default-clock")),
    ]
    await ctx.open_form(Form(say("button-language-and-clock"), set_defaults.name, questions))


@control("settings_defaults", admin=True)
async def set_defaults(ctx: Context, language: int, clock: int) -> None:
    code, name = chosen(LANGUAGES, language), chosen(CLOCK_NAMES, clock)
    await configure(ctx, lambda server: replace(server, language=code, clock=name))
