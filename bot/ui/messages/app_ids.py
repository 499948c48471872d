"""The bot's links, and the ids of its commands and emojis. Messages work without the ids."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass

import discord
from discord.app_commands import AppCommand, AppCommandGroup

from bot.engine import Face
from bot.ui.messages.failures import best_effort, is_malformed_request, time_limit
from renderer import Symbol, draw_emoji

log = logging.getLogger(__name__)

_EMOJI_NAMES = {face: f"deblockle_{face.name.lower()}" for face in Face}
# A command in backticks. Members' text cannot match, since its backticks are escaped.
_COMMAND = re.compile(r"(?<!\\)`/(([a-z-]+)(?: [a-z-]+)?)`")


@dataclass(slots=True)
class Links:
    """The web addresses that the bot gives out. `invite` and `install` are set at login."""

    privacy: str | None
    support: str | None
    invite: str = ""
    install: str | None = None
    """The link that adds the app to a member's account, if the application allows that."""


class AppIds:
    def __init__(self) -> None:
        self.emojis: dict[Face, discord.Emoji] = {}
        self._commands: dict[str, int] = {}

    def store_command_ids(self, commands: Iterable[AppCommand]) -> None:
        for command in commands:
            under = [each for each in command.options if isinstance(each, AppCommandGroup)]
            names = [each.qualified_name for each in under] or [command.name]
            self._commands |= dict.fromkeys(names, command.id)

    async def load_emojis(self, client: discord.Client) -> None:
        """Fetch the ids of the block faces' emojis, uploading any that the application lacks."""
        with best_effort("upload the faces as emojis"):
            async with time_limit():
                known = {each.name: each for each in await client.fetch_application_emojis()}
                for face, name in _EMOJI_NAMES.items():
                    if name not in known:
                        image = emoji_png(face)
                        known[name] = await client.create_application_emoji(name=name, image=image)
            self.emojis = {face: known[name] for face, name in _EMOJI_NAMES.items()}

    def disable_emojis_if_rejected(self, error: discord.HTTPException) -> bool:
        """Stop using the block faces' emojis if Discord's error rejects an emoji.

        Return whether they were turned off. This happens if someone has deleted one.
        """
        if not (self.emojis and is_malformed_request(error) and "emoji" in error.text.lower()):
            return False
        log.warning("Discord refused a face's emoji. Buttons name the faces until a restart")
        self.emojis = {}
        return True

    def mention_commands(self, text: str) -> str:
        def tappable(found: re.Match[str]) -> str:
            id_ = self._commands.get(found[1])
            return f"</{found[1]}:{id_}>" if id_ else found[0]

        return _COMMAND.sub(tappable, text)


def emoji_png(face: Face) -> bytes:
    return draw_emoji(Symbol[face.name])
