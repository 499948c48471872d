"""A message that is ready to send, by whichever of Discord's routes."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

import discord

from bot.ui.messages.app_ids import AppIds, emoji_name
from bot.ui.messages.controls import Button
from bot.ui.messages.failures import is_about_uploads
from bot.ui.messages.markup import lines
from bot.ui.messages.text_board import grid
from renderer import Scene, draw_board

_T = TypeVar("_T")

_LONGEST_TEXT = 2000
_LONGEST_LABEL = 80
_BUTTONS_A_ROW = 5


class Attachment(NamedTuple):
    name: str
    data: bytes | Scene
    """A scene is drawn when it is sent."""
    alt_text: str | None = None


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    attachment: Attachment | None = None
    controls: Sequence[Button] = ()
    pings: Sequence[int] = ()
    more_files: Sequence[Attachment] = ()

    def with_buttons(self, *more: Button) -> "Message":
        return replace(self, controls=[*self.controls, *more])

    def with_line(self, line: str | None) -> "Message":
        return replace(self, text=lines(self.text, line))

    def with_board_in_words(self) -> "Message":
        if not (self.attachment and isinstance(self.attachment.data, Scene)):
            return self
        return self.with_line(self.attachment.alt_text)

    def without_picture(self) -> "Message":
        """With words in its place, and letters for a board."""
        _, data, alt_text = self.attachment or Attachment("", b"")
        unsaid = [line for line in (alt_text or "").splitlines() if line not in self.text]
        text = lines(self.text, grid(data) if isinstance(data, Scene) else None, *unsaid)
        return replace(self, text=text, attachment=None)

    async def send(self, ids: AppIds, route: Callable[..., Awaitable[_T]], **extras: Any) -> _T:
        """`route` is one of discord.py's ways to send."""
        return await self._call(ids, partial(route, **extras), is_edit=False)

    async def put_in_place(self, ids: AppIds, route: Callable[..., Awaitable[_T]]) -> _T:
        """`route` is one of its ways to edit."""
        return await self._call(ids, route, is_edit=True)

    def content(self, ids: AppIds) -> str:
        """A message leads with what matters, so with the very longest names it loses its end."""
        text = ids.with_commands_to_tap(self.text)
        while len(text.encode("utf-16-le", "surrogatepass")) > 2 * _LONGEST_TEXT:
            text = text.rpartition("\n")[0] or text[: _LONGEST_TEXT // 2]
        return text

    async def _call(self, ids: AppIds, route: Callable[..., Awaitable[_T]], *, is_edit: bool) -> _T:
        users = [discord.Object(user_id) for user_id in self.pings]
        pings = discord.AllowedMentions(
            users=users, everyone=False, roles=False, replied_user=False
        )
        view = _Layout(self.controls, ids) if self.controls else None
        files = self._files()
        parts = {"attachments" if is_edit else "files": files, "view": view}
        # An edit has to say what goes, and a new message must not mention it.
        parts = {name: part for name, part in parts.items() if part or is_edit}
        try:
            return await route(content=self.content(ids), allowed_mentions=pings, **parts)
        except discord.HTTPException as error:
            if is_about_uploads(error) and self.attachment and self.attachment.alt_text:
                return await self.without_picture()._call(ids, route, is_edit=is_edit)
            if ids.give_up_emojis(error):
                return await self._call(ids, route, is_edit=is_edit)
            raise
        finally:
            # discord.py leaves a buffer pointing at itself, so only a collection would free it.
            for file in files:
                file.close()  # Until this, closing the buffer does nothing.
                file.fp.close()

    def _files(self) -> list[discord.File]:
        # A new File every time: one that is sent twice uploads nothing.
        return [
            discord.File(
                BytesIO(draw_board(data) if isinstance(data, Scene) else data),
                name,
                description=alt_text,
            )
            for name, data, alt_text in filter(None, (self.attachment, *self.more_files))
        ]


class _Layout(discord.ui.View):
    """Presses are routed by their ids, so this only lays buttons out, and is never kept."""

    def __init__(self, buttons: Sequence[Button], ids: AppIds) -> None:
        super().__init__(timeout=None)
        self.stop()
        self._buttons, self._ids = buttons, ids

    def to_components(self) -> list[dict[str, Any]]:
        by_row: dict[int | None, list[dict[str, Any]]] = {}
        for button in self._buttons:
            by_row.setdefault(button.row, []).append(self._component(button))
        rest = by_row.pop(None, [])
        rows = [*by_row.values(), *discord.utils.as_chunks(rest, _BUTTONS_A_ROW)]
        return [{"type": discord.ComponentType.action_row.value, "components": row} for row in rows]

    def _component(self, button: Button) -> dict[str, Any]:
        parts: dict[str, Any] = {
            "type": discord.ComponentType.button.value,
            "style": button.style.value,
            "label": button.label[:_LONGEST_LABEL],
            "custom_id": button.id,
            "disabled": button.disabled,
        }
        if button.face:
            face, name = button.face
            if emoji_id := self._ids.emojis.get(face):
                parts["emoji"] = {"id": str(emoji_id), "name": emoji_name(face)}
            else:
                parts["label"] += f" {name}"
        return parts
