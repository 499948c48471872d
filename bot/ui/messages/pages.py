"""Lists that come in pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, Control

_T = TypeVar("_T")

_ROW = 4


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
        """The items that are on this page."""
        return list(items[self.skip : self.skip + self.size])

    def buttons(self, say: Catalogue, turn: Control, *numbers: int) -> list[Button]:
        before, after = self.number - 1, self.number + 1
        turns = [
            turn.button(say("button-previous"), *numbers, before, row=_ROW, disabled=before < 1),
            turn.button(say("button-next"), *numbers, after, row=_ROW, disabled=after > self.count),
        ]
        return turns if self.count > 1 else []
