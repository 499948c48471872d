"""The questions that several of the tournaments' forms share, and the reading of their answers."""

from collections.abc import Sequence
from typing import get_args

from bot.features.tournaments.actions.planning import LONGEST_NAME
from bot.features.tournaments.rules.tournament import Format
from bot.model import Terms
from bot.model.clock import ClockName
from bot.ui.messages import Catalogue
from bot.ui.messages.forms import Question, TextQuestion

FORMATS: Sequence[Format] = ("swiss", "arena", "round-robin", "knockout")
CLOCKS: Sequence[ClockName] = sorted(
    get_args(ClockName), key=lambda name: not name.replace("+", "").isdecimal()
)


def name_question(say: Catalogue, name: str) -> TextQuestion:
    return TextQuestion("name", say("form-name"), name, longest=LONGEST_NAME)


def format_clock_and_repeat(
    say: Catalogue, format_: Format, terms: Terms, weekly: bool
) -> list[Question]:
    formats = [say(f"form-format-{each}") for each in FORMATS]
    clocks = [say("form-clock-choice", clock=say(f"choice-{c}"), whole="+" in c) for c in CLOCKS]
    clock = CLOCKS.index(terms.clock_name) if terms.clock_name else None
    return [
        Question(say("form-format"), formats, FORMATS.index(format_)),
        Question(say("form-clock"), clocks, clock, say("form-clock-note")),
        Question(say("form-repeat"), [say("form-once"), say("form-weekly")], int(weekly)),
    ]
