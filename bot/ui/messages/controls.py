"""Buttons, and paging with them. A button's id holds all its data, so it survives a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple, TypeVar

from discord import ButtonStyle

from bot.engine import Face
from bot.ui.messages.catalogue import Catalogue

_Handler = Callable[..., Awaitable[None]]

_ID = re.compile("([a-z_]+)((?::[0-9]{1,19})*)")
_T = TypeVar("_T")

_PAGING_ROW = 4


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    row: int | None = None
    """Buttons with the same number share a row. Those with none come last, five to a row."""
    disabled: bool = False
    face: tuple[Face, str] | None = None
    """A block face to show as an emoji, and its name to add to the label if there is no emoji."""


@dataclass(frozen=True)
class Control:
    """A kind of button, whose ids are its name and some numbers, such as `claim:7:12`."""

    name: str
    """The start of its ids. Old messages keep them, so their meaning may never change."""
    handler: _Handler
    """Takes a Context, then the numbers."""
    number_count: int
    admin: bool = False

    def button(self, label: str, *numbers: int, **looks: Any) -> Button:
        return Button(label, control_id(self.name, *numbers), **looks)


def control_id(name: str, *numbers: int) -> str:
    return ":".join([name, *map(str, numbers)])


def control(name: str, *, admin: bool = False) -> Callable[[_Handler], Control]:
    """Declare the decorated function to be the handler of the buttons with this name."""
    return lambda handler: Control(
        name, handler, len(inspect.signature(handler).parameters) - 1, admin
    )


def parse_control_id(custom_id: str) -> tuple[str, list[int]]:
    """Split a button id such as `claim:7:12` into name and numbers, or ("", []) if malformed."""
    if match := _ID.fullmatch(custom_id):
        numbers = [int(number) for number in match[2].split(":")[1:]]
        # Anything larger would not fit the database's integers.
        if all(number < 2**63 for number in numbers):
            return match[1], numbers
    return "", []


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    count: int
    size: int

    @classmethod
    def nearest(cls, number: int, *, items: int, size: int) -> "Page":
        count = ceil(items / size)
        return cls(max(1, min(number, count)), count, size)

    @property
    def skip(self) -> int:
        return (self.number - 1) * self.size

    def of(self, items: Sequence[_T]) -> list[_T]:
        return list(items[self.skip : self.skip + self.size])

    def buttons(self, say: Catalogue, turn: Control, *numbers: int) -> list[Button]:
        before, after = self.number - 1, self.number + 1
        turns = [
            turn.button(
                say("button-previous"), *numbers, before, row=_PAGING_ROW, disabled=before < 1
            ),
            turn.button(
                say("button-next"), *numbers, after, row=_PAGING_ROW, disabled=after > self.count
            ),
        ]
        return turns if self.count > 1 else []
