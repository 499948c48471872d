"""The bot's links, and the ids of its commands and emojis, without which all still works."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.engine import Face
from bot.ui.messages.failures import best_effort, is_our_fault
from bot.ui.messages.time_limit import time_limit
from renderer import Symbol, draw_emoji

log = logging.getLogger(__name__)

# In a member's own text, backticks are escaped.
_COMMAND = re.compile(r"(?<!\\)`/(([a-z-]+)(?: [a-z-]+)?)`")


@dataclass(slots=True)
class Links:
    """The web addresses that the bot gives out. The last two are known once it has logged in."""

    privacy: str | None
    support: str | None
    invite: str = ""
    install: str | None = None
    """Adds the app to a member's account, if the application allows that."""


class AppIds:
    def __init__(self) -> None:
        self.emojis: dict[Face, int] = {}
        self._commands: dict[str, int] = {}

    def note_commands(self, commands: Iterable[app_commands.AppCommand]) -> None:
        for command in commands:
            under = [
                each for each in command.options if isinstance(each, app_commands.AppCommandGroup)
            ]
            names = [each.qualified_name for each in under] or [command.name]
            self._commands |= dict.fromkeys(names, command.id)

    async def load_emojis(self, client: discord.Client) -> None:
        """Those that the application lacks are uploaded, so only a first start does that."""
        with best_effort("upload the faces as emojis"):
            async with time_limit():
                known = {each.name: each for each in await client.fetch_application_emojis()}
                for face in Face:
                    if (name := emoji_name(face)) not in known:
                        image = emoji_png(face)
                        known[name] = await client.create_application_emoji(name=name, image=image)
            self.emojis = {face: known[emoji_name(face)].id for face in Face}

    def give_up_emojis(self, error: discord.HTTPException) -> bool:
        """Whether this error is about them. Someone may have deleted one in the portal."""
        if not (self.emojis and is_our_fault(error) and "emoji" in error.text.lower()):
            return False
        log.warning("Discord refused a face's emoji. Buttons name the faces until a restart")
        self.emojis = {}
        return True

    def with_commands_to_tap(self, text: str) -> str:
        def tappable(found: re.Match[str]) -> str:
            id_ = self._commands.get(found[1])
            return f"</{found[1]}:{id_}>" if id_ else found[0]

        return _COMMAND.sub(tappable, text)


def emoji_name(face: Face) -> str:
    return f"deblockle_{face.name.lower()}"


def emoji_png(face: Face) -> bytes:
    return draw_emoji(Symbol[face.name])
