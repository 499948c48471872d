"""The organiser's private panel, and starting, holding and cancelling a tournament."""

from dataclasses import replace

from discord import ButtonStyle

from bot.features.tournaments.actions import access, organising, planning, starting
from bot.features.tournaments.rules.timetable import NOTICE
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.ui import drafts, editing, players, results, roles, wording
from bot.features.tournaments.ui.panel_link import PANEL
from bot.model import MINUTE
from bot.ui.context import Context
from bot.ui.messages import Button, Message, control
from bot.ui.screens import confirmation


@control(PANEL)
async def manage(ctx: Context, tournament_id: int) -> None:
    await _show(ctx, await access.as_organiser(ctx.request, tournament_id))


async def _show(ctx: Context, tournament: Tournament) -> None:
    text = wording.summary(ctx.say, tournament, ctx.request.now)
    await ctx.next_screen(Message(text, controls=_buttons(ctx, tournament)))


def _buttons(ctx: Context, tournament: Tournament) -> list[Button]:
    say, id_, buttons = ctx.say, tournament.id, []
    if tournament.phase is Phase.OPEN:
        needed = tournament.needs_check_in
        check_in = say("button-drop-check-in" if needed else "button-require-check-in")
        buttons += [
            drafts.ask_new_start.button(say("button-change-time"), id_, row=0),
            editing.ask_details.button(say("button-change-details"), id_, row=0),
            editing.ask_rules.button(say("button-change-rules"), id_, row=1),
            require_check_in.button(check_in, id_, int(not needed), row=1),
        ]
    else:
        buttons.append(results.list_results.button(say("button-results"), id_, 1, row=0))
    held = tournament.is_held(ctx.request.now)
    if tournament.phase is Phase.RUNNING and (held or tournament.has_round_to_come):
        label = say("button-release" if held else "button-hold")
        buttons.append(hold.button(label, id_, int(not held), row=0))
    buttons += [
        players.list_players.button(say("button-players"), id_, 1, row=2),
        roles.list_roles.button(say("button-co-organisers"), id_, row=2),
    ]
    if not tournament.is_over:
        label = say("button-skip-or-cancel" if tournament.weekly else "button-cancel-tournament")
        buttons.append(ask_to_cancel.button(label, id_, row=3))
    return buttons


@control("tournament_check_in")
async def require_check_in(ctx: Context, tournament_id: int, needed: int) -> None:
    def changed(tournament: Tournament) -> Tournament:
        return replace(tournament, needs_check_in=bool(needed))

    await _show(ctx, await planning.change(ctx.request, tournament_id, changed))


@control("tournament_hold")
async def hold(ctx: Context, tournament_id: int, held: int) -> None:
    await _show(ctx, await organising.hold(ctx.request, tournament_id, held=bool(held)))


@control("tournament_start")
async def start(ctx: Context, tournament_id: int) -> None:
    """Start a tournament, but ask first if it is planned for later."""
    tournament = await access.as_organiser(ctx.request, tournament_id, Phase.OPEN)
    if tournament.starts_at and tournament.starts_at > ctx.request.now + MINUTE:
        question = ctx.say("early-question", tournament=tournament, start_time=tournament.starts_at)
        await confirmation.ask(ctx, question, start_now, tournament_id, yes="button-start-now")
    else:
        await start_now.handler(ctx, tournament_id)


@control("tournament_start_now")
async def start_now(ctx: Context, tournament_id: int) -> None:
    before = await starting.start(ctx.request, tournament_id)
    key = "check-in-begun" if before.is_check_in_to_come else "tournament-started"
    await ctx.next_screen(
        Message(ctx.say(key, tournament=before, starts_at=ctx.request.now + NOTICE))
    )


@control("tournament_ask_cancel")
async def ask_to_cancel(ctx: Context, tournament_id: int) -> None:
    say, found = ctx.say, await access.as_organiser(ctx.request, tournament_id, *access.UNFINISHED)
    question = say(
        "cancel-question", tournament=found, weekly=found.weekly, begun=bool(found.started_at)
    )
    label = say("button-end-series" if found.weekly else "button-cancel-it")
    answers = [
        *([skip_week.button(say("button-skip-week"), found.id)] if found.weekly else []),
        cancel.button(label, found.id, style=ButtonStyle.danger),
        confirmation.dismiss.button(say("button-keep-it")),
    ]
    await ctx.next_screen(Message(question, controls=answers))


@control("tournament_cancel")
async def cancel(ctx: Context, tournament_id: int) -> None:
    await _cancel(ctx, tournament_id, this_week_only=False)


@control("tournament_skip")
async def skip_week(ctx: Context, tournament_id: int) -> None:
    await _cancel(ctx, tournament_id, this_week_only=True)


async def _cancel(ctx: Context, tournament_id: int, *, this_week_only: bool) -> None:
    done = await organising.cancel(ctx.request, tournament_id, this_week_only=this_week_only)
    text = ctx.say("tournament-is-cancelled", tournament=done, skipped=done.skipped)
    await ctx.next_screen(Message(text))
