"""A message that is ready to send, by whichever of Discord's routes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.ui.core.controls import Item
from bot.ui.core.markup import lines
from renderer import Scene, draw_board

_LONGEST_TEXT = 2000


class Attachment(NamedTuple):
    name: str
    data: bytes | Scene
    """A scene is drawn when it is sent."""
    alt_text: str | None = None


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    attachment: Attachment | None = None
    controls: Sequence[Item] = ()
    pings: Sequence[int] = ()

    def with_board_in_words(self) -> "Message":
        if not (self.attachment and isinstance(self.attachment.data, Scene)):
            return self
        return replace(self, text=lines(self.text, self.attachment.alt_text))

    def for_sending(self) -> dict[str, Any]:
        extras: dict[str, Any] = {"files": self._files()} if self.attachment else {}
        if self.controls:
            extras["view"] = self._view()
        return {"content": self._content(), "allowed_mentions": self._mentions(), **extras}

    def for_editing(self) -> dict[str, Any]:
        return {
            "content": self._content(),
            "allowed_mentions": self._mentions(),
            "attachments": self._files(),
            "view": self._view() if self.controls else None,
        }

    def _content(self) -> str:
        """A message leads with what matters, so with the very longest names it loses its end."""
        text = self.text
        while len(text.encode("utf-16-le", "surrogatepass")) > 2 * _LONGEST_TEXT:
            text = text.rpartition("\n")[0] or text[: _LONGEST_TEXT // 2]
        return text

    def _files(self) -> list[discord.File]:
        # A new File every time: one that is sent twice uploads nothing.
        if not self.attachment:
            return []
        name, data, alt_text = self.attachment
        if isinstance(data, Scene):
            data = draw_board(data)
        return [discord.File(BytesIO(data), name, description=alt_text)]

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.pings]
        return discord.AllowedMentions(users=users, everyone=False, roles=False, replied_user=False)

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for control in self.controls:
            view.add_item(control)
        # Presses are routed by their ids. A stopped view is only a layout, and is never kept.
        view.stop()
        return view
