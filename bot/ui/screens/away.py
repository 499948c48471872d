"""The inbox's Away button, the choice of how long for, and coming back early."""

from discord import ButtonStyle

from bot.model import DAY
from bot.model.absence import DAYS_A_YEAR
from bot.play.members import away
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines

_MOST_GAMES_NAMED = 4
_DAYS_IN_THE_EXAMPLE = 7


@control("away")
async def ask_how_long(ctx: Context) -> None:
    """Offer a button for each number of days that the member can be away.

    The labels are not dates, since only Discord's app knows the member's time zone.
    """
    say, now = ctx.say, ctx.request.now
    if (absence := ctx.request.preferences.absence).is_on(now):
        await _show_absence(ctx, absence.until)
        return
    left = absence.days_left(now)
    buttons = [go_away.button(str(days), days) for days in range(1, left + 1)]
    example = min(left, _DAYS_IN_THE_EXAMPLE)
    facts = {"left": left, "most": DAYS_A_YEAR, "count": example, "back_time": now + example * DAY}
    text = say("away-question" if left else "away-used-up", **facts)
    await ctx.next_screen(Message(text, controls=buttons))


@control("away_for")
async def go_away(ctx: Context, days: int) -> None:
    await _show_absence(ctx, await away.go_away(ctx.request, days))


@control("come_back")
async def come_back(ctx: Context) -> None:
    await away.come_back(ctx.request)
    await ctx.next_screen(Message(ctx.say("away-ended")))


def away_button(say: Catalogue, *, is_away: bool) -> Button:
    if is_away:
        return come_back.button(say("button-come-back"), style=ButtonStyle.success)
    return ask_how_long.button(say("button-away"))


async def _show_absence(ctx: Context, until: int) -> None:
    say, games = ctx.say, await away.slow_games(ctx.request)
    late = [say.game_link(g) for g in games if g.out_of_time and g.mover == ctx.request.member]
    running_on = [say.game_link(game) for game in games if not game.terms.waits_for_absence]
    text = lines(
        say("away-begun", until_time=until),
        say("away-too-late") if late else None,
        say.first_lines(late, _MOST_GAMES_NAMED),
        say("away-runs-on") if running_on else None,
        say.first_lines(running_on, _MOST_GAMES_NAMED),
    )
    await ctx.next_screen(Message(text, controls=[away_button(say, is_away=True)]))
