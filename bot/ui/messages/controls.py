"""Buttons. Each carries all it needs in its id, so it works after a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.engine.block import Face

_Handler = Callable[..., Awaitable[None]]

_ID = re.compile("([a-z_]+)((?::[0-9]{1,19})*)")


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    row: int | None = None
    """Those without one follow the rest, five to a row."""
    disabled: bool = False
    face: tuple[Face, str] | None = None
    """Shown as its emoji or, failing that, as this name after the label."""


@dataclass(frozen=True)
class Control:
    """A kind of button, whose ids are its name and some numbers, such as `claim:7:12`."""

    name: str
    """It lives on in old messages, so neither it nor the meaning of its numbers may ever change."""
    handler: _Handler
    """Takes a Context, then the numbers."""
    admin: bool

    @cached_property
    def takes(self) -> int:
        return len(inspect.signature(self.handler).parameters) - 1

    async def press(self, numbers: Sequence[int], ctx: Any) -> None:
        if self.admin:
            ctx.refuse_unless_admin()
        await self.handler(ctx, *numbers)

    def button(self, label: str, *numbers: int, **looks: Any) -> Button:
        return Button(label, ":".join([self.name, *map(str, numbers)]), **looks)


def control(name: str, *, admin: bool = False) -> Callable[[_Handler], Control]:
    return lambda handler: Control(name, handler, admin)


def read_id(custom_id: str) -> tuple[str, list[int]] | None:
    """The name and the numbers in a control's id, or None if it is not one of ours."""
    if match := _ID.fullmatch(custom_id):
        numbers = [int(number) for number in match[2].split(":")[1:]]
        # Anything larger would not fit the database's integers.
        if all(number < 2**63 for number in numbers):
            return match[1], numbers
    return None
