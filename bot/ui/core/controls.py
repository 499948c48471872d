"""Buttons and menus. Each carries all it needs in its id, so it works after a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from bot.ui.core.permissions import refuse_unless_admin

Item = discord.ui.Item[discord.ui.View]
_Handler = Callable[..., Awaitable[None]]

_ID = re.compile("([a-z_]+)((?::[0-9]{1,19})*)")


class Choice(NamedTuple):
    """A line in a menu. Its numbers follow those in the menu's own id."""

    label: str
    description: str
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Control:
    """A kind of button or menu, whose ids are its name and some numbers, such as `claim:7:12`."""

    name: str
    """It lives on in old messages, so neither it nor the meaning of its numbers may ever change."""
    handler: _Handler
    """Takes a Context, then the numbers."""
    admin: bool

    @property
    def takes(self) -> int:
        return len(inspect.signature(self.handler).parameters) - 1

    async def press(self, numbers: Sequence[int], ctx: Any) -> None:
        if self.admin:
            refuse_unless_admin(ctx.interaction)
        await self.handler(ctx, *numbers)

    def button(
        self,
        label: str,
        *numbers: int,
        style: ButtonStyle = ButtonStyle.secondary,
        disabled: bool = False,
        row: int | None = None,
    ) -> Item:
        return discord.ui.Button(
            label=label, custom_id=self._id(numbers), style=style, disabled=disabled, row=row
        )

    def menu(self, placeholder: str, choices: Sequence[Choice], *numbers: int) -> Item:
        options = [
            discord.SelectOption(label=label, description=about, value=":".join(map(str, own)))
            for label, about, own in choices
        ]
        return discord.ui.Select(
            custom_id=self._id(numbers), placeholder=placeholder, options=options
        )

    def _id(self, numbers: tuple[int, ...]) -> str:
        return ":".join([self.name, *map(str, numbers)])


def control(name: str, *, admin: bool = False) -> Callable[[_Handler], Control]:
    return lambda handler: Control(name, handler, admin)


def read_id(custom_id: str, chosen: Sequence[str]) -> tuple[str, list[int]] | None:
    if match := _ID.fullmatch(":".join([custom_id, *chosen])):
        numbers = [int(number) for number in match[2].split(":")[1:]]
        # Anything larger would not fit the database's integers.
        if all(number < 2**63 for number in numbers):
            return match[1], numbers
    return None
