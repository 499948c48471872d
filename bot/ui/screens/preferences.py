"""/deblockle preferences: a member's panel of switches, and the buttons elsewhere that set one."""

from discord import app_commands

from bot import store
from bot.play import Reason, RefusalError, Request
from bot.play.members import preferences
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.messages.controls import control_id
from bot.ui.messages.failures import SEND_FAILURES, is_dm_refused
from bot.ui.messages.forms import Form, chosen
from bot.ui.messages.languages import (
    AUTOMATIC,
    LANGUAGE_CHOICES,
    LANGUAGES,
    language_name,
    language_question,
)
from bot.ui.screens.always_up import always_up_button
from bot.ui.screens.blocking import show_blocked
from bot.ui.screens.preferences_button import PANEL

# Buttons' ids hold an index into this, so new entries must go at the end.
_SWITCHES = ("pings", "challenges", "open_games", "text_board")


@command("deblockle preferences")
@app_commands.choices(language=LANGUAGE_CHOICES)
async def set_preferences(
    ctx: Context,
    pings: bool | None = None,
    challenges: bool | None = None,
    language: str | None = None,
    text_board: bool | None = None,
    open_games: bool | None = None,
) -> None:
    switches = zip(_SWITCHES, (pings, challenges, open_games, text_board), strict=True)
    changes: dict[str, object] = {name: on for name, on in switches if on is not None}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    await (_change(ctx, changes) if changes else _show(ctx))


async def _show(ctx: Context, news: str | None = None) -> None:
    say, request, me = ctx.say, ctx.request, ctx.request.member
    mine, in_server = request.preferences, request.place.allows_posts
    switches = {name: getattr(mine, name) for name in _SWITCHES}
    count = await store.members.slow_games_wanted(request.read, request.server.id, me)
    text = lines(
        news,
        say(
            "preferences",
            **switches,
            dms=bool(mine.dm_id),
            language=language_name(say, mine.language),
        ),
        say("preferences-slow-games", count=count) if in_server else None,
    )
    buttons = [
        stop_dms_button(say) if mine.dm_id else start_dms.button(say("button-start-dms")),
        *(
            switch.button(
                say(f"button-{name}", on=not on), me.id, _SWITCHES.index(name), int(not on)
            )
            for name, on in switches.items()
        ),
        ask_language.button(say("button-language")),
        *([always_up_button(say, is_up=bool(count))] if in_server else []),
        show_blocked.button(say("button-blocked"), 1),
    ]
    await ctx.next_screen(Message(text, controls=buttons))


@control(PANEL)
async def show_preferences(ctx: Context) -> None:
    await _show(ctx)


async def _change(ctx: Context, changes: dict[str, object], news: str | None = None) -> None:
    await preferences.change(old := ctx.request, changes)
    # So that the answer, and the member's games, are in the language that was just chosen.
    ctx.request = await Request.load(old.services, old.id, old.viewer)
    await _show(ctx, news)


@control("prefer")
async def switch(ctx: Context, member_id: int, which: int, on: int) -> None:
    ctx.request.refuse_unless_by(member_id)
    await _change(ctx, {chosen(_SWITCHES, which): bool(on)})


@control("ask_language")
async def ask_language(ctx: Context) -> None:
    say, id_ = ctx.say, control_id(set_language.name, ctx.request.member.id)
    note = say("form-my-language-note")
    question = language_question(say, ctx.request.preferences.language, note)
    await ctx.open_form(Form(say("button-language"), id_, [question]))


@control("my_language")
async def set_language(ctx: Context, member_id: int, language: int) -> None:
    ctx.request.refuse_unless_by(member_id)
    await _change(ctx, {"language": chosen(LANGUAGES, language)})


@control("start_dms")
async def start_dms(ctx: Context) -> None:
    """Send the member a test DM and, if Discord takes it, turn their reminders by DM on."""
    say = ctx.say
    test = Message(say("dm-test"), controls=[stop_dms_button(say)])
    async with ctx.slow_work(same_screen=ctx.pressed_in_private):
        try:
            async with ctx.channels.rate_limiter.request(ctx.request.server.id):
                dm = await ctx.interaction.user.create_dm()
                await test.send(ctx.ids, dm.send)
        except SEND_FAILURES as error:
            if is_dm_refused(error):
                raise RefusalError(Reason.DMS_SHUT) from None
            raise
    await _change(ctx, {"dm_id": dm.id}, say("dms-started"))


@control("stop_dms")
async def stop_dms(ctx: Context) -> None:
    if ctx.request.preferences.dm_id:
        await _change(ctx, {"dm_id": None}, ctx.say("dms-stopped"))
    else:
        await _show(ctx, ctx.say("dms-stopped"))


def stop_dms_button(say: Catalogue) -> Button:
    return stop_dms.button(say("button-stop-dms"))


@control("ping_me")
async def ping_me(ctx: Context) -> None:
    """Turn on the member's pings about open challenges, from the card of one."""
    say, me = ctx.say, ctx.request.member
    await preferences.change(ctx.request, {"open_games": True})
    off = say("button-open-games", on=False)
    buttons = [switch.button(off, me.id, _SWITCHES.index("open_games"), 0), always_up_button(say)]
    await ctx.next_screen(Message(say("will-ping"), controls=buttons))
