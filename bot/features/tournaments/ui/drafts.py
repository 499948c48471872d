"""The forms for a new tournament and a new start, and the questions that settle the time."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from discord import InteractionType

from bot.features.tournaments.actions import access, drafting, planning
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules import zones
from bot.features.tournaments.rules.draft import Draft
from bot.features.tournaments.rules.start_time import NeedsZoneError
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.ui import choices, wording
from bot.features.tournaments.ui.panel_link import show_done
from bot.model import Terms
from bot.play import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.messages import Button, Message, control, lines
from bot.ui.messages.controls import control_id
from bot.ui.messages.forms import Form, Question, TextQuestion, chosen
from bot.ui.messages.markup import quote
from bot.ui.messages.refusals import explain


@control("tournament_new")
async def ask_for_new(ctx: Context) -> None:
    ctx.request.refuse_unless_posts_allowed()
    ctx.request.refuse_unless_games_allowed()
    await _open_form(ctx, await _blank_draft(ctx))


@control("tournament_ask_start")
async def ask_new_start(ctx: Context, tournament_id: int) -> None:
    tournament = await access.as_organiser(ctx.request, tournament_id, Phase.OPEN)
    zone, when = await drafting.zone_for(ctx.request, tournament), ""
    if zone and tournament.starts_at:
        when = f"{datetime.fromtimestamp(tournament.starts_at, ZoneInfo(zone)):%Y-%m-%d %H:%M}"
    await _open_form(ctx, Draft(tournament_id=tournament_id, when=when, zone=zone))


@control("tournament_redraft")
async def reopen_form(ctx: Context, draft_id: int) -> None:
    await _open_form(ctx, await drafting.load(ctx.request, draft_id))


async def _open_form(ctx: Context, draft: Draft) -> None:
    """Show the form for a new tournament or a new start, filled in from a draft."""
    say, moved = ctx.say, await _tournament_to_move(ctx, draft)
    note = say("form-when-note", optional=not moved)
    label = (
        say("form-when-in", city=zones.city(draft.zone))[:45] if draft.zone else say("form-when")
    )
    when = TextQuestion("when", label, draft.when, note, required=bool(moved))
    if not moved:
        more = choices.format_clock_and_repeat(say, draft.format, draft.terms, draft.weekly)
        name, id_ = choices.name_question(say, draft.name), control_id(create.name, draft.id)
        await ctx.open_form(Form(say("form-new"), id_, [name, when, *more]))
        return
    questions: list[Question | TextQuestion] = [when]
    if draft.zone and not ctx.request.server.time_zone:
        questions.append(TextQuestion("city", say("form-city"), zones.city(draft.zone)))
    if moved.weekly:
        weeks = [say("form-this-week"), say("form-every-week")]
        questions.append(Question(say("form-which-weeks"), weeks, int(draft.weekly)))
    id_ = control_id(move.name, moved.id) if moved.weekly else control_id(move.name, moved.id, 0)
    await ctx.open_form(Form(say("form-move"), id_, questions))


@control("tournament_create")
async def create(ctx: Context, draft_id: int, format_: int, clock: int, weekly: int) -> None:
    """Take in the form for a new tournament. A stored draft gives what the form does not ask."""
    if ctx.interaction.type is not InteractionType.modal_submit:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    earlier = await (drafting.load(ctx.request, draft_id) if draft_id else _blank_draft(ctx))
    chosen_format = chosen(choices.FORMATS, format_)
    if chosen_format != earlier.format:
        earlier = replace(earlier, format=chosen_format, rounds=None, minutes=None)
    terms = earlier.terms.with_clock(chosen(choices.CLOCKS, clock))
    typed = replace(earlier, name=ctx.typed("name"), when=ctx.typed("when"))
    await _submit_or_offer_retry(ctx, replace(typed, terms=terms, weekly=bool(weekly)))


@control("tournament_move")
async def move(ctx: Context, tournament_id: int, every_week: int) -> None:
    tournament = await access.as_organiser(ctx.request, tournament_id, Phase.OPEN)
    zone, when = await drafting.zone_for(ctx.request, tournament), ctx.typed("when")
    draft = Draft(tournament_id=tournament_id, when=when, zone=zone, weekly=bool(every_week))
    if city := ctx.typed("city"):
        await _submit_in_city(ctx, await drafting.save(ctx.request, draft), city)
    else:
        await _submit_or_offer_retry(ctx, draft)


async def _submit_or_offer_retry(ctx: Context, draft: Draft) -> None:
    """Submit a draft. If it is refused, store it and say why, with a button to change it."""
    try:
        await submit(ctx, draft)
    except RefusalError as refusal:
        draft = await drafting.save(ctx.request, draft)
        await ctx.next_screen(explain(ctx.say, refusal).with_buttons(_redraft_button(ctx, draft)))


async def submit(ctx: Context, draft: Draft) -> None:
    """Create or move a tournament as a draft says, or ask which zone or time is meant."""
    if not (moved := await _tournament_to_move(ctx, draft)):
        # Refuse options that do not fit before asking anything about the time.
        planning.tournament_of(ctx.request, draft)
        if not draft.when:
            await _create_or_move(ctx, draft, None)
            return
    try:
        starts = await drafting.possible_starts(
            ctx.request, draft, moved.starts_at if moved else None
        )
    except NeedsZoneError:
        await _ask_zone(ctx, await drafting.save(ctx.request, draft))
        return
    if len(starts) > 1:
        await _ask_which_start(ctx, await drafting.save(ctx.request, draft), starts)
    else:
        await _create_or_move(ctx, draft, starts[0])


async def _ask_which_start(ctx: Context, draft: Draft, starts: list[int]) -> None:
    say, now, buttons = ctx.say, ctx.request.now, []
    for row, start in enumerate(starts):
        if draft.zone:
            local = datetime.fromtimestamp(start, ZoneInfo(draft.zone)).replace(tzinfo=None)
            label = say("button-local-time", time=local)
        else:
            # With no zone, these can only be one delay counted from now and from the old start.
            label = say("button-after-old-start" if row else "button-from-now")
        is_off = not drafting.is_allowed_start(start, now)
        buttons.append(pick_start.button(label, draft.id, start, disabled=is_off))
    is_any_off = any(each.disabled for each in buttons)
    text = lines(
        say("which-start", typed=quote(draft.when)),
        say("times-are-in", city=zones.city(draft.zone)) if draft.zone else None,
        say("refusal-time-out-of-range", most=drafting.MOST_DAYS_AHEAD) if is_any_off else None,
    )
    await ctx.next_screen(Message(text, controls=[*buttons, _redraft_button(ctx, draft)]))


@control("tournament_pick_start")
async def pick_start(ctx: Context, draft_id: int, starts_at: int) -> None:
    await _create_or_move(ctx, await drafting.load(ctx.request, draft_id), starts_at)


async def _ask_zone(ctx: Context, draft: Draft, problem: str | None = None) -> None:
    buttons = [
        pick_zone.button(zones.city(zone), draft.id, index)
        for index, zone in enumerate(zones.COMMON_ZONES)
    ]
    other = ask_city.button(ctx.say("button-another-city"), draft.id)
    await ctx.next_screen(
        Message(lines(problem, ctx.say("which-zone")), controls=[*buttons, other])
    )


@control("tournament_pick_zone")
async def pick_zone(ctx: Context, draft_id: int, index: int) -> None:
    draft = await drafting.load(ctx.request, draft_id)
    await _submit_or_offer_retry(ctx, replace(draft, zone=chosen(zones.COMMON_ZONES, index)))


@control("tournament_ask_city")
async def ask_city(ctx: Context, draft_id: int) -> None:
    # Refuse an old draft now, and not once a city has been typed.
    await drafting.load(ctx.request, draft_id)
    city = TextQuestion("city", ctx.say("form-city"), note=ctx.say("form-city-note"))
    await ctx.open_form(Form(ctx.say("form-zone"), control_id(name_city.name, draft_id), [city]))


@control("tournament_name_city")
async def name_city(ctx: Context, draft_id: int) -> None:
    await _submit_in_city(ctx, await drafting.load(ctx.request, draft_id), ctx.typed("city"))


async def _submit_in_city(ctx: Context, draft: Draft, typed: str) -> None:
    if zone := zones.zone_named(typed):
        await _submit_or_offer_retry(ctx, replace(draft, zone=zone))
    else:
        problem = ctx.say(f"refusal-{TournamentReason.UNKNOWN_ZONE}", typed=quote(typed))
        await _ask_zone(ctx, draft, problem)


async def _create_or_move(ctx: Context, draft: Draft, starts_at: int | None) -> None:
    if draft.tournament_id:
        moved = await planning.move(ctx.request, draft, starts_at or 0)
        await show_done(ctx, moved.id, wording.summary(ctx.say, moved, ctx.request.now))
        return
    tournament = await planning.create(ctx.request, draft, starts_at)
    receipt = Message(ctx.say("tournament-saved", tournament=tournament))
    if ctx.pressed_in_private:
        await ctx.replace(receipt)
    await ctx.deliver(tournament.id, receipt)


async def _blank_draft(ctx: Context) -> Draft:
    terms = Terms(setup="mirror").with_clock("10+10")
    return Draft(terms=terms, zone=await drafting.zone_for(ctx.request))


async def _tournament_to_move(ctx: Context, draft: Draft) -> Tournament | None:
    """Return the tournament whose start the draft changes, or None if it is for a new one."""
    id_ = draft.tournament_id
    return await access.as_organiser(ctx.request, id_, Phase.OPEN) if id_ else None


def _redraft_button(ctx: Context, draft: Draft) -> Button:
    return reopen_form.button(ctx.say("button-change-it"), draft.id)
