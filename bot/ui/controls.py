"""Buttons and menus. Each carries all it needs in its id, so it works after a restart."""

import re
from enum import StrEnum, auto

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


# 18 digits always fit the database's integers.
_ID = re.compile(rf"({'|'.join(Action)})((?::[0-9]{{1,18}})*)")


def button(
    label: str,
    action: Action,
    *numbers: int,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
) -> Control:
    custom_id = _write_id(action, numbers)
    return discord.ui.Button(label=label, custom_id=custom_id, style=style, disabled=disabled)


def read_id(custom_id: str) -> tuple[Action, list[int]] | None:
    if match := _ID.fullmatch(custom_id):
        return Action(match[1]), [int(number) for number in match[2].split(":")[1:]]
    return None


def _write_id(action: Action, numbers: tuple[int, ...]) -> str:
    return ":".join([action, *map(str, numbers)])
