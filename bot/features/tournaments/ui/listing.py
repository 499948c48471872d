"""The list of a server's tournaments."""

from discord import ButtonStyle

from bot.features.tournaments.actions import finding
from bot.features.tournaments.ui import wording
from bot.features.tournaments.ui.drafts import ask_for_new
from bot.features.tournaments.ui.entries import join
from bot.ui.context import Context
from bot.ui.messages import Message, control, lines

_MOST_LISTED = 8


@control("tournaments")
async def list_tournaments(ctx: Context) -> None:
    say, request = ctx.say, ctx.request
    found = (await finding.latest(request))[:_MOST_LISTED]
    # Whether a Swiss still takes entries depends on its pairings, which the list lacks.
    unfinished = [await finding.by_id(request.read, request, t.id) for t in found if not t.is_over]
    joins = [
        join.button(say("button-for", action=say("button-join"), name=each.name), each.id)
        for each in unfinished
        if each.takes_entries(request.now)
    ]
    new = ask_for_new.button(say("button-new-tournament"), style=ButtonStyle.primary)
    text = lines(*(wording.list_line(say, each) for each in found), say("tournaments-how"))
    await ctx.next_screen(Message(text, controls=[*joins, new]))
