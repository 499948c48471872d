"""The screen on which a member says for how many slow games they are always up."""

from discord import ButtonStyle

from bot import store
from bot.play import Reason, RefusalError
from bot.play.members import preferences
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.screens.preferences_button import preferences_button

_SLOW_GAME_COUNTS = (1, 3, 5, 10)
_USUAL_SLOW_GAMES = 3


@control("always_up")
async def always_up(ctx: Context) -> None:
    """Mark the member as always up for a slow game, unless they are, and offer other numbers."""
    request = ctx.request
    count = await store.members.slow_games_wanted(request.read, request.server.id, request.member)
    await set_slow_games.handler(ctx, request.member.id, count or _USUAL_SLOW_GAMES)


def always_up_button(say: Catalogue, *, is_up: bool = False) -> Button:
    return always_up.button(say("button-always-up", already=is_up))


@control("slow_games")
async def set_slow_games(ctx: Context, member_id: int, count: int) -> None:
    ctx.request.refuse_unless_by(member_id)
    if count not in (0, *_SLOW_GAME_COUNTS):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    await preferences.set_slow_games(ctx.request, count)
    say, is_reachable = ctx.say, ctx.request.preferences.challenges
    if not count:
        onward = [always_up_button(say), preferences_button(say)]
        await ctx.next_screen(Message(say("not-always-up"), controls=onward))
        return
    buttons = [
        set_slow_games.button(
            str(each),
            member_id,
            each,
            style=ButtonStyle.primary if each == count else ButtonStyle.secondary,
            row=0,
        )
        for each in _SLOW_GAME_COUNTS
    ]
    buttons += [
        set_slow_games.button(say("button-not-always-up"), member_id, 0),
        preferences_button(say),
    ]
    text = lines(say("always-up", count=count), None if is_reachable else say("always-up-but-off"))
    await ctx.next_screen(Message(text, controls=buttons))
