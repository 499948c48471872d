"""Clocks and lengths of time in words, and the question that asks for a clock."""

from collections.abc import Sequence

from bot.model.clock import CLOCKS, DAY, HOUR, LARGEST_BANK, MINUTE, ClockName
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.forms import Question

CLOCK_NAMES: Sequence[ClockName] = tuple(CLOCKS)
"""The clocks in the order in which a form offers them."""


def describe_clock(say: Catalogue, name: ClockName) -> str:
    """Say whether a clock is live or slow, and what time it gives, as in "slow, 1 day a move"."""
    seconds, increment = control = CLOCKS[name]
    kind = "each-move" if not increment else "whole-game" if control.is_live else "bank"
    times = {"time": seconds, "increment": increment or 0, "most": LARGEST_BANK}
    spelled = {key: duration(say, value) for key, value in times.items()}
    return say("term-clock", live=control.is_live, clock=say(f"clock-{kind}", **spelled))


def duration(say: Catalogue, seconds: int) -> str:
    """Spell out a length of time in its largest unit, adding the hours beyond whole days."""
    if seconds >= DAY:
        days, hours = divmod(seconds // HOUR, DAY // HOUR)
        return f"{say('days', count=days)} {say('hours', count=hours) if hours else ''}".rstrip()
    if seconds >= HOUR:
        return say("hours", count=seconds // HOUR)
    if seconds >= MINUTE:
        return say("minutes", count=seconds // MINUTE)
    return say("seconds", count=seconds)


def clock_question(say: Catalogue, name: ClockName, label: str) -> Question:
    """Make a form's question about the clock. Its answer is an index into `CLOCK_NAMES`."""
    choices = [describe_clock(say, each).capitalize() for each in CLOCK_NAMES]
    return Question(label, choices, CLOCK_NAMES.index(name), as_menu=True)
