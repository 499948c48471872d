"""The inbox's Away button, the choice of a day to come back, and coming back early."""

from datetime import datetime
from zoneinfo import ZoneInfo

from discord import ButtonStyle

from bot.model import DAY
from bot.model.absence import DAYS_A_YEAR
from bot.play.members import away
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines

_MOST_LATE_GAMES_NAMED = 5
# A fifth would wrap on a phone.
_DAYS_A_ROW = 4


@control("away")
async def ask_until_when(ctx: Context) -> None:
    """Offer a button for each day that the member can be away until, at this time of day."""
    say, request, now = ctx.say, ctx.request, ctx.request.now
    if (absence := request.preferences.absence).is_on(now):
        await _show_absence(ctx, absence.until)
        return
    days, zone = absence.days_left(now), ZoneInfo(request.server.time_zone or "UTC")
    buttons = []
    for index, until in enumerate(range(now + DAY, now + (days + 1) * DAY, DAY)):
        day = datetime.fromtimestamp(until, zone)
        label = say("button-day", weekday=day.isoweekday(), day=day.day)
        buttons.append(go_away.button(label, until, row=index // _DAYS_A_ROW))
    text = say("away-question" if days else "away-used-up", days=days, most=DAYS_A_YEAR)
    await ctx.next_screen(Message(text, controls=buttons))


@control("away_until")
async def go_away(ctx: Context, until: int) -> None:
    await away.go_away(ctx.request, until)
    await _show_absence(ctx, until)


@control("come_back")
async def come_back(ctx: Context) -> None:
    await away.come_back(ctx.request)
    await ctx.next_screen(Message(ctx.say("away-ended")))


def away_button(say: Catalogue, *, is_away: bool) -> Button:
    if is_away:
        return come_back.button(say("button-come-back"), style=ButtonStyle.success)
    return ask_until_when.button(say("button-away"))


async def _show_absence(ctx: Context, until: int) -> None:
    say, games = ctx.say, await away.slow_games(ctx.request.read, ctx.request)
    late = [say.game_link(g) for g in games if g.out_of_time and g.mover == ctx.request.member]
    text = lines(
        say("away-begun", until_time=until),
        say("away-too-late") if late else None,
        say.first_lines(late, _MOST_LATE_GAMES_NAMED),
    )
    await ctx.next_screen(Message(text, controls=[away_button(say, is_away=True)]))
