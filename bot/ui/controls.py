"""Buttons and menus. Each carries all it needs in its id, so it works after a restart."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

import discord
from discord import ButtonStyle

Control = discord.ui.Item[discord.ui.View]


class Action(StrEnum):
    ACCEPT = auto()
    DECLINE = auto()
    CANCEL = auto()
    RESIGN = auto()
    DISMISS = auto()
    LEADERBOARD = auto()
    GAMES = auto()
    TIP = auto()
    BACK = auto()
    LAND = auto()
    SET_UP = auto()
    TRY_FACE = auto()
    TRY_TURN = auto()
    PLACE = auto()
    PLACE_REST = auto()
    AGREE = auto()
    REFUSE = auto()
    CLAIM = auto()
    REMATCH = auto()
    FORGET = auto()
    NEW_SEASON = auto()
    PLAY_BEGINNER = auto()
    REVIEW = auto()
    REPLAY = auto()
    LESSON = auto()
    LESSON_TIP = auto()
    LESSON_LAND = auto()
    PUZZLE_TIP = auto()
    PUZZLE_BACK = auto()
    PUZZLE_LAND = auto()
    PUZZLE_CLUE = auto()


class Choice(NamedTuple):
    """A line in a menu. Its numbers follow those in the menu's own id."""

    label: str
    description: str
    numbers: tuple[int, ...]


_ID = re.compile(rf"({'|'.join(Action)})((?::[0-9]{{1,19}})*)")


def button(
    label: str,
    action: Action,
    *numbers: int,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
    row: int | None = None,
) -> Control:
    custom_id = _write_id(action, numbers)
    return discord.ui.Button(
        label=label, custom_id=custom_id, style=style, disabled=disabled, row=row
    )


def menu(placeholder: str, choices: Sequence[Choice], action: Action, *numbers: int) -> Control:
    options = [
        discord.SelectOption(label=label, description=description, value=":".join(map(str, own)))
        for label, description, own in choices
    ]
    custom_id = _write_id(action, numbers)
    return discord.ui.Select(custom_id=custom_id, placeholder=placeholder, options=options)


def read_id(custom_id: str, chosen: Sequence[str]) -> tuple[Action, list[int]] | None:
    if match := _ID.fullmatch(":".join([custom_id, *chosen])):
        numbers = [int(number) for number in match[2].split(":")[1:]]
        # Anything larger would not fit the database's integers.
        if all(number < 2**63 for number in numbers):
            return Action(match[1]), numbers
    return None


def _write_id(action: Action, numbers: tuple[int, ...]) -> str:
    return ":".join([action, *map(str, numbers)])
