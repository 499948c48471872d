"""The form in which a member chooses an opponent, a clock and variants for a challenge."""

from enum import IntFlag, auto
from itertools import permutations
from typing import NamedTuple, get_args

import discord

from bot.engine.position_text import MOST_BLOCKS
from bot.model.terms import Setup
from bot.play import Reason, RefusalError
from bot.play.challenges.options import FirstOption, Options, terms_of
from bot.ui.context import Context
from bot.ui.interactions.commands import member_command
from bot.ui.messages import control
from bot.ui.messages.clock_words import CLOCK_NAMES, clock_question
from bot.ui.messages.controls import control_id
from bot.ui.messages.forms import Checkboxes, Form, MemberQuestion, Question, chosen, picked_member
from bot.ui.messages.refusals import explain
from bot.ui.screens.challenges.commands import challenge_anyone, challenge_known
from bot.ui.screens.challenges.computer import play_level

_COUNTS = range(MOST_BLOCKS, 0, -1)
_BLOCKS = [*((count, count) for count in _COUNTS), *permutations(_COUNTS, 2)]
_SETUPS: tuple[Setup, ...] = get_args(Setup)


class _Tick(IntFlag):
    NO_TOUCH = auto()
    UNRATED = auto()
    I_BEGIN = auto()
    THEY_BEGIN = auto()


_FIRST: dict[int, FirstOption] = {
    _Tick.I_BEGIN: "me",
    _Tick.THEY_BEGIN: "opponent",
    _Tick.I_BEGIN | _Tick.THEY_BEGIN: "random",
}


class _Answers(NamedTuple):
    """The form's answers, as the numbers in a control's id. An opponent of 0 is anyone."""

    opponent_id: int
    clock: int
    blocks: int = 0
    setup: int = 0
    ticks: int = 0

    def options(self) -> Options:
        mine, theirs = chosen(_BLOCKS, self.blocks)
        return Options(
            blocks=mine,
            opponent_blocks=theirs,
            no_touch=bool(self.ticks & _Tick.NO_TOUCH),
            setup=chosen(_SETUPS, self.setup),
            first=_FIRST.get(self.ticks & (_Tick.I_BEGIN | _Tick.THEY_BEGIN)),
            rated=not self.ticks & _Tick.UNRATED,
            clock=chosen(CLOCK_NAMES, self.clock),
        )


@control("ask_challenge")
async def ask(ctx: Context) -> None:
    await _open(ctx, _Answers(0, CLOCK_NAMES.index(ctx.request.server.clock)))


@member_command("Challenge with variants")
async def ask_about_member(ctx: Context, opponent: discord.User) -> None:
    await _open(ctx, _Answers(opponent.id, CLOCK_NAMES.index(ctx.request.server.clock)))


@control("ask_challenge_again")
async def ask_again(
    ctx: Context, member_id: int, opponent_id: int, clock: int, blocks: int, setup: int, ticks: int
) -> None:
    ctx.request.refuse_unless_by(member_id)
    await _open(ctx, _Answers(opponent_id, clock, blocks, setup, ticks))


@control("challenge_form")
async def submit(
    ctx: Context, member_id: int, opponent_id: int, clock: int, blocks: int, setup: int, ticks: int
) -> None:
    """Make the challenge that the form asks for. A refusal gets a button that opens it again."""
    ctx.request.refuse_unless_by(member_id)
    answers = _Answers(opponent_id, clock, blocks, setup, ticks)
    options = answers.options()
    try:
        await _challenge(ctx, opponent_id, options)
    except RefusalError as refusal:
        again = ask_again.button(ctx.say("button-change-challenge"), member_id, *answers)
        told = explain(ctx.say, refusal, ctx.links.invite)
        await ctx.privately(told.with_buttons(again))


async def _challenge(ctx: Context, opponent_id: int, options: Options) -> None:
    if not opponent_id:
        await challenge_anyone(ctx, options)
    elif (me := ctx.interaction.client.user) and opponent_id == me.id:
        await play_level(ctx, options)
    elif not (picked := picked_member(ctx.interaction.data or {}, opponent_id)):
        raise RefusalError(Reason.OPPONENT_GONE)
    elif picked.is_bot:
        raise RefusalError(Reason.CHALLENGED_BOT)
    else:
        await challenge_known(ctx, picked.member, terms_of(ctx.request, options))


async def _open(ctx: Context, answers: _Answers) -> None:
    ctx.request.refuse_unless_games_allowed()
    say, options = ctx.say, answers.options()
    blocks = [
        say("term-blocks", gold_blocks=mine)
        if mine == theirs
        else say("form-handicap", mine=mine, theirs=theirs)
        for mine, theirs in _BLOCKS
    ]
    setups = [say(f"form-setup-{each}") for each in _SETUPS]
    ticks = [say(f"form-tick-{each.name}") for each in _Tick]
    opponent = answers.opponent_id or None
    questions: list[Question | Checkboxes | MemberQuestion] = [
        MemberQuestion(say("form-opponent"), say("form-opponent-note"), opponent, required=False),
        clock_question(say, options.clock or ctx.request.server.clock, say("form-clock")),
        Question(say("form-counts"), blocks, answers.blocks, say("form-counts-note"), as_menu=True),
        Question(say("form-setup"), setups, answers.setup, as_menu=True),
        Checkboxes(say("form-ticks"), ticks, answers.ticks, say("form-ticks-note")),
    ]
    id_ = control_id(submit.name, ctx.request.member.id)
    await ctx.open_form(Form(say("form-challenge"), id_, questions))
