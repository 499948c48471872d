"""Buttons. Each carries all it needs in its id, so it works after a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from discord import ButtonStyle

from bot.engine import Face

_Handler = Callable[..., Awaitable[None]]

_ID = re.compile("([a-z_]+)((?::[0-9]{1,19})*)")


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    row: int | None = None
    """Buttons with no row follow the others, five to a row."""
    disabled: bool = False
    face: tuple[Face, str] | None = None
    """A face to show as its emoji, and its name, which follows the label if there is no emoji."""


@dataclass(frozen=True)
class Control:
    """A kind of button, whose ids are its name and some numbers, such as `claim:7:12`."""

    name: str
    """The name lives on in old messages, so the meaning of its numbers may never change."""
    handler: _Handler
    """Takes a Context, then the numbers."""
    takes: int
    """How many numbers its ids have."""
    admin: bool = False

    async def press(self, numbers: Sequence[int], ctx: Any) -> None:
        if self.admin:
            ctx.refuse_unless_admin()
        await self.handler(ctx, *numbers)

    def button(self, label: str, *numbers: int, **looks: Any) -> Button:
        return Button(label, ":".join([self.name, *map(str, numbers)]), **looks)


def control(name: str, *, admin: bool = False) -> Callable[[_Handler], Control]:
    """Declare the decorated function to be the handler of the buttons with this name."""
    return lambda handler: Control(
        name, handler, len(inspect.signature(handler).parameters) - 1, admin
    )


def read_id(custom_id: str) -> tuple[str, list[int]] | None:
    """The name and the numbers in a control's id, or None if it is not one of ours."""
    if match := _ID.fullmatch(custom_id):
        numbers = [int(number) for number in match[2].split(":")[1:]]
        # Anything larger would not fit the database's integers.
        if all(number < 2**63 for number in numbers):
            return match[1], numbers
    return None
