"""The forms that change a tournament's name, format and rules before its start."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from bot.engine.position_text import MOST_BLOCKS
from bot.features.tournaments.actions import access, planning
from bot.features.tournaments.actions.errors import TournamentReason
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.ui import choices, wording
from bot.features.tournaments.ui.panel_link import show_done
from bot.model.terms import Setup
from bot.play import RefusalError
from bot.play.challenges.options import Options
from bot.ui.context import Context
from bot.ui.messages import control
from bot.ui.messages.controls import control_id
from bot.ui.messages.forms import Form, Question, TextQuestion, chosen

_BLOCKS = range(1, MOST_BLOCKS + 1)
_SETUPS: Sequence[Setup] = get_args(Setup)


@control("tournament_ask_details")
async def ask_details(ctx: Context, tournament_id: int) -> None:
    say, old = ctx.say, await access.as_organiser(ctx.request, tournament_id, Phase.OPEN)
    more = choices.format_clock_and_repeat(say, old.format, old.terms, old.weekly)
    name, id_ = choices.name_question(say, old.name), control_id(save_details.name, tournament_id)
    await ctx.open_form(Form(say("button-change-details"), id_, [name, *more]))


@control("tournament_details")
async def save_details(
    ctx: Context, tournament_id: int, format_: int, clock: int, weekly: int
) -> None:
    def changed(old: Tournament) -> Tournament:
        if (chosen_format := chosen(choices.FORMATS, format_)) != old.format:
            old = replace(old, format=chosen_format, rounds=None, minutes=None)
        terms = old.terms.with_clock(chosen(choices.CLOCKS, clock))
        return replace(old, name=ctx.typed("name"), terms=terms, weekly=bool(weekly))

    await _save(ctx, tournament_id, changed)


@control("tournament_ask_rules")
async def ask_rules(ctx: Context, tournament_id: int) -> None:
    say, old = ctx.say, await access.as_organiser(ctx.request, tournament_id, Phase.OPEN)
    terms, no_yes = old.terms, [say("form-no"), say("form-yes")]
    own_start = say("form-own-start-note") if terms.start else None
    setups = [say(f"term-setup-{each}") for each in _SETUPS]
    questions: list[Question | TextQuestion] = [
        Question(say("form-blocks"), list(map(str, _BLOCKS)), terms.gold_blocks - 1, own_start),
        Question(say("form-setup"), setups, _SETUPS.index(terms.setup)),
        Question(say("form-no-touch"), no_yes, int(terms.no_touch)),
        Question(say("form-rated"), no_yes, int(not terms.casual)),
    ]
    if old.format in planning.LENGTHS:
        label, note = say(f"form-length-{old.format}"), say(f"form-length-{old.format}-note")
        length = str(old.rounds or old.minutes or "")
        questions.insert(0, TextQuestion("length", label, length, note, required=False, longest=3))
    id_ = control_id(save_rules.name, tournament_id)
    await ctx.open_form(Form(say("button-change-rules"), id_, questions))


@control("tournament_rules")
async def save_rules(
    ctx: Context, tournament_id: int, blocks: int, setup: int, no_touch: int, rated: int
) -> None:
    options = Options(
        blocks=chosen(_BLOCKS, blocks),
        setup=chosen(_SETUPS, setup),
        no_touch=bool(no_touch),
        rated=bool(rated),
    )

    def changed(old: Tournament) -> Tournament:
        asked, terms = replace(options, clock=old.terms.clock_name), old.terms
        if terms.start and (asked.blocks, asked.setup) == (terms.gold_blocks, terms.setup):
            asked = replace(asked, blocks=None, start=terms.start)
        length = _length(ctx.typed("length"), planning.LENGTHS.get(old.format))
        rounds, minutes = (length, None) if old.format == "swiss" else (None, length)
        terms = planning.terms_for(ctx.request, asked)
        return replace(old, terms=terms, rounds=rounds, minutes=minutes)

    await _save(ctx, tournament_id, changed)


def _length(typed: str, allowed: range | None) -> int | None:
    """Read a typed number of rounds or minutes. None stands for the default."""
    if not (typed and allowed):
        return None
    if not (typed.isdecimal() and int(typed) in allowed):
        raise RefusalError(TournamentReason.UNREADABLE_LENGTH, least=allowed[0], most=allowed[-1])
    return int(typed)


async def _save(
    ctx: Context, tournament_id: int, changed: Callable[[Tournament], Tournament]
) -> None:
    tournament = await planning.change(ctx.request, tournament_id, changed)
    await show_done(ctx, tournament_id, wording.summary(ctx.say, tournament, ctx.request.now))
