"""The buttons on a tournament's card, and the private screens that they open."""

from bot.features.tournaments.actions import entries, finding, organising
from bot.features.tournaments.rules.scoring import standings
from bot.features.tournaments.rules.tournament import Phase
from bot.features.tournaments.ui import picture, wording
from bot.ui.context import Context
from bot.ui.messages import Message, Page, control, lines
from bot.ui.screens import confirmation

_STANDINGS_A_PAGE, _PAIRINGS_A_PAGE = 12, 8
_MOST_LISTED = 8


async def _join(ctx: Context, tournament_id: int) -> None:
    before = await entries.join(ctx.request, tournament_id)
    if (entrant := before.entry_of(ctx.request.member)) and before.started_at:
        ahead = before.has_games_ahead(entrant.seed, ctx.request.now)
        text = ctx.say("tournament-back", tournament=before, ahead=ahead)
    else:
        text = ctx.say("tournament-joined", tournament=before, live=before.terms.live)
    await ctx.next_screen(Message(text))


@control("tournament_pause")
async def pause(ctx: Context, tournament_id: int) -> None:
    paused = await entries.pause(ctx.request, tournament_id)
    back = come_back.button(ctx.say("button-im-back"), tournament_id)
    await ctx.next_screen(Message(ctx.say("tournament-paused", tournament=paused), controls=[back]))


async def leave_or_ask(ctx: Context, tournament_id: int) -> None:
    """Take the member out of a tournament that is still open, or else ask whether to withdraw."""
    tournament = await entries.withdraw(ctx.request, tournament_id, confirmed=False)
    if tournament.phase is Phase.OPEN:
        await ctx.next_screen(Message(ctx.say("tournament-left", tournament=tournament)))
    else:
        question = ctx.say("withdraw-question", tournament=tournament)
        await confirmation.ask(ctx, question, withdraw, tournament_id, yes="button-withdraw")


async def withdraw_now(ctx: Context, tournament_id: int) -> None:
    tournament = await entries.withdraw(ctx.request, tournament_id, confirmed=True)
    await ctx.next_screen(Message(ctx.say("tournament-left", tournament=tournament)))


async def start_now(ctx: Context, tournament_id: int) -> None:
    started = await organising.start(ctx.request, tournament_id)
    await ctx.next_screen(Message(ctx.say("tournament-started", tournament=started)))


@control("tournament_cancel")
async def cancel(ctx: Context, tournament_id: int) -> None:
    cancelled = await organising.cancel(ctx.request, tournament_id)
    await ctx.next_screen(Message(ctx.say("tournament-is-cancelled", tournament=cancelled)))


async def show_standings(ctx: Context, tournament_id: int, number: int) -> None:
    say, tournament = ctx.say, await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    rows, drawn = standings(tournament), None
    page = Page.nearest(number, items=len(rows), size=_STANDINGS_A_PAGE)
    shown, me = page.of(rows), tournament.entry_of(ctx.request.member)
    mine = [row for row in rows if me and row.seed == me.seed and row not in shown]
    if tournament.pairings:
        async with ctx.slow_work(same_screen=ctx.pressed_in_private):
            drawn = await picture.draw(ctx.request.services, say, tournament)
    text = lines(
        wording.heading(say, tournament, ctx.request.now),
        *wording.standing_lines(say, tournament, shown + mine),
        say(f"tie-breaks-{tournament.format}"),
    )
    await ctx.next_screen(Message(text, drawn, page.buttons(say, standings_page, tournament_id)))


@control("tournament_pairings")
async def show_pairings(ctx: Context, tournament_id: int, number: int) -> None:
    """Show a page of the current pairings, with the member's own first."""
    say, tournament = ctx.say, await finding.by_id(ctx.request.read, ctx.request, tournament_id)
    me = tournament.entry_of(ctx.request.member)
    listed = sorted(
        wording.current_pairings(tournament), key=lambda each: not (me and me.seed in each.seeds)
    )
    page = Page.nearest(number, items=len(listed), size=_PAIRINGS_A_PAGE)
    shown = page.of(listed)
    body = await wording.pairing_lines(ctx.request.services, say, tournament, shown)
    text = lines(wording.heading(say, tournament, ctx.request.now), *(body or [say("no-pairings")]))
    await ctx.next_screen(Message(text, controls=page.buttons(say, show_pairings, tournament_id)))


@control("tournaments")
async def list_tournaments(ctx: Context) -> None:
    say = ctx.say
    found = (await finding.latest(ctx.request))[:_MOST_LISTED]
    listed = [wording.list_line(say, each) for each in found]
    joins = [
        join.button(say("button-for", action=say("button-join"), name=each.name), each.id)
        for each in found
        if each.phase is Phase.OPEN
    ]
    await ctx.next_screen(Message(lines(*listed, say("tournaments-how")), controls=joins))


# Join has two names, because two buttons in a message cannot share an id.
join, come_back = control("tournament_join")(_join), control("tournament_back")(_join)
# Commands do the same as these buttons.
leave = control("tournament_leave")(leave_or_ask)
withdraw = control("tournament_withdraw")(withdraw_now)
start = control("tournament_start")(start_now)
standings_page = control("tournament_standings")(show_standings)
