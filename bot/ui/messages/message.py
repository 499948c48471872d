"""A message's text, files and buttons, and the sending of it through discord.py."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

import discord

from bot.ui.messages.app_ids import AppIds
from bot.ui.messages.controls import Button
from bot.ui.messages.failures import is_upload_limit
from bot.ui.messages.markup import lines
from bot.ui.messages.text_board import grid
from renderer import Scene, draw_board

_T = TypeVar("_T")
_Route = Callable[..., Awaitable[_T]]

_LONGEST_TEXT = 2000
_LONGEST_LABEL = 80
_BUTTONS_A_ROW = _MOST_ROWS = 5


class Attachment(NamedTuple):
    name: str
    data: bytes | Scene
    """The file's bytes, or a scene that is drawn when the message is sent."""
    alt_text: str | None = None

    def to_file(self) -> discord.File:
        data = draw_board(self.data) if isinstance(self.data, Scene) else self.data
        return discord.File(BytesIO(data), self.name, description=self.alt_text)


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

    def without_picture(self) -> "Message":
        """Return a copy with the picture replaced by its alt text and, for a board, a grid."""
        _, data, alt_text = self.attachment or Attachment("", b"")
        unsaid = [line for line in (alt_text or "").splitlines() if line not in self.text]
        text = lines(self.text, grid(data) if isinstance(data, Scene) else None, *unsaid)
        return replace(self, text=text, attachment=None)

    def content(self, ids: AppIds) -> str:
        """Return the text to send, with commands clickable and last lines cut if it is too long."""
        text = ids.mention_commands(self.text)
        while len(text.encode("utf-16-le", "surrogatepass")) > 2 * _LONGEST_TEXT:
            text = text.rpartition("\n")[0] or text[: _LONGEST_TEXT // 2]
        return text

    async def send(self, ids: AppIds, route: _Route[_T], *, is_edit: bool = False) -> _T:
        """Send the message by calling `route`, which is a send or edit method of discord.py's.

        If Discord refuses the upload of a picture or an emoji, it is sent again with text instead.
        """
        pings = discord.AllowedMentions.none()
        pings.users = [discord.Object(user_id) for user_id in self.pings]
        view = _view_of(self.controls, ids) if self.controls else None
        # A new File every time: one that is sent twice uploads nothing.
        files = [each.to_file() for each in (self.attachment, *self.more_files) if each]
        parts = {"attachments" if is_edit else "files": files, "view": view}
        # An edit must pass empty parts to clear them, but a new message must leave them out.
        parts = {name: part for name, part in parts.items() if part or is_edit}
        try:
            return await route(content=self.content(ids), allowed_mentions=pings, **parts)
        except discord.HTTPException as error:
            if is_upload_limit(error) and self.attachment and self.attachment.alt_text:
                return await self.without_picture().send(ids, route, is_edit=is_edit)
            if ids.disable_emojis_if_rejected(error):
                return await self.send(ids, route, is_edit=is_edit)
            raise
        finally:
            # discord.py leaves a buffer pointing at itself, so only a collection would free it.
            for file in files:
                file.close()  # Until this, closing the buffer does nothing.
                file.fp.close()


def _view_of(buttons: Sequence[Button], ids: AppIds) -> discord.ui.View:
    """Build the discord.py view that shows these buttons in rows.

    It is stopped so that discord.py does not keep it. The router finds a button's handler by id.
    """
    view = discord.ui.View(timeout=None)
    view.stop()
    for number, row in enumerate(_rows_of(buttons)):
        for text, id_, style, _, disabled, face in row:
            emoji = ids.emojis.get(face[0]) if face else None
            label = f"{text} {face[1]}" if face and not emoji else text[:_LONGEST_LABEL]
            looks: dict[str, Any] = {"style": style, "disabled": disabled, "emoji": emoji}
            view.add_item(discord.ui.Button(label=label, custom_id=id_, row=number, **looks))
    return view


def _rows_of(buttons: Sequence[Button]) -> list[list[Button]]:
    """Arrange buttons in at most five rows: grouped by their `row`, then the rest five to a row.

    The buttons of any further rows are added to the shortest of those five.
    """
    by_row: dict[int | None, list[Button]] = {}
    for button in buttons:
        by_row.setdefault(button.row, []).append(button)
    rest = discord.utils.as_chunks(by_row.pop(None, []), _BUTTONS_A_ROW)
    rows = [*by_row.values(), *rest]
    while len(rows) > _MOST_ROWS:
        for button in rows.pop():
            min(reversed(rows[:_MOST_ROWS]), key=len).append(button)
    return rows
