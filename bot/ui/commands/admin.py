"""/deblockle-admin."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps
from typing import Concatenate, Literal, ParamSpec

import discord
from discord import ButtonStyle
from discord.app_commands import Range

from bot.play import managing
from bot.play.refusals import Reason, RefusalError
from bot.store.servers import Server
from bot.ui.catalogue import AUTOMATIC
from bot.ui.controls import Action, button
from bot.ui.languages import language_name
from bot.ui.markup import lines
from bot.ui.message import Message
from bot.ui.visit import Visit, member_of

_P = ParamSpec("_P")
_Handler = Callable[Concatenate[Visit, _P], Awaitable[None]]


def _for_admins(handler: _Handler[_P]) -> _Handler[_P]:
    """A server can open the command to anyone in its settings, so the bot checks too."""

    @wraps(handler)
    async def checked(visit: Visit, /, *numbers: _P.args, **options: _P.kwargs) -> None:
        permissions = visit.interaction.permissions
        if not (permissions.manage_guild or permissions.administrator):
            raise RefusalError(Reason.NOT_AN_ADMIN)
        await handler(visit, *numbers, **options)

    return checked


@_for_admins
async def channels(
    visit: Visit,
    change: Literal["add", "remove", "everywhere"],
    channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | None = None,
) -> None:
    named = channel.id if channel else visit.request.parent_id or visit.request.channel_id

    def changed(server: Server) -> Server:
        others = tuple(listed for listed in server.channels if listed != named)
        lists = {"add": (*others, named), "remove": others, "everywhere": ()}
        return replace(server, channels=lists[change])

    await _configure(visit, changed)


@_for_admins
async def threads(visit: Visit, enabled: bool) -> None:
    await _configure(visit, lambda server: replace(server, threads=enabled))


@_for_admins
async def language(visit: Visit, language: str) -> None:
    chosen = None if language == AUTOMATIC else language
    await _configure(visit, lambda server: replace(server, language=chosen))


@_for_admins
async def call_off(visit: Visit, game: Range[int, 1]) -> None:
    called_off = await managing.call_off(visit.request, game)
    receipt = Message(visit.say("called-off", game=called_off))
    await visit.client.courier.answer(visit, called_off, receipt)


@_for_admins
async def hide(visit: Visit, member: discord.User, hidden: bool = True) -> None:
    await managing.hide(visit.request, member_of(member), hidden=hidden)
    await visit.privately(Message(visit.say("hidden", player=member_of(member), hidden=hidden)))


@_for_admins
async def ask_new_season(visit: Visit) -> None:
    say, season = visit.say, visit.request.server.season
    controls = [
        button(say("button-new-season"), Action.NEW_SEASON, season, style=ButtonStyle.danger),
        button(say("button-cancel"), Action.DISMISS),
    ]
    await visit.privately(Message(say("season-question", season=season), controls=controls))


@_for_admins
async def new_season(visit: Visit, season: int) -> None:
    server = await managing.end_season(visit.request, season)
    await visit.next_screen(Message(visit.say("season-begun", season=server.season, last=season)))


async def _configure(visit: Visit, change: Callable[[Server], Server]) -> None:
    say, server = visit.say, await managing.configure(visit.request, change)
    text = lines(
        say("settings-title"),
        say("settings-channels" if server.channels else "settings-everywhere", server=server),
        say("settings-threads", threads=server.threads),
        say("settings-language", language=language_name(say, server.language)),
    )
    await visit.privately(Message(text))
