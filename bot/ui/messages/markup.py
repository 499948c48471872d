"""Writes Discord's markup, and escapes text that members wrote."""

import re
import unicodedata
from functools import lru_cache

from bot.model import Place

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_MARKUP = re.compile(r"[\\*_~`|<\[\]:]|^[->#]")
# An invite such as discord.gg/name needs no https:// to become a link.
_IN_AN_ADDRESS = re.compile(r":(?=//)|\.(?=\w+/)")
_LIST_NUMBER = re.compile(r"^(\d+)\.")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=256)
def escape(text: str) -> str:
    """Escape text so that Discord shows it on one line, with no markdown, link or mention.

    Unicode direction controls are removed, and right-to-left text is isolated from what is near it.
    """
    line = " ".join(_DIRECTION_CONTROLS.sub("", without_links(text)).split())
    line = _MARKUP.sub(r"\\\g<0>", line).replace("@", "@\u200b")
    line = _LIST_NUMBER.sub(r"\1\\.", line)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line):
        # Isolated, or a name in Hebrew or Arabic would drag the numbers beside it along.
        return f"\u2068{line}\u2069"
    return line


def without_links(text: str) -> str:
    """Put a zero-width space in each web address, so that Discord does not make it a link."""
    return _IN_AN_ADDRESS.sub("\\g<0>\u200b", text)


def unescape(text: str) -> str:
    """Undo `escape` for a terminal, and show any control character as its code."""
    bare = re.sub(r"\\(.)", r"\1", text).replace("\u200b", "")
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in bare)


def quote(text: str, longest: int = 40) -> str:
    return escape(text if len(text) <= longest else text[:longest] + "…")


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def countdown(moment: int) -> str:
    """Format a Unix time so that Discord shows it as, for example, "in 3 hours"."""
    return f"<t:{moment}:R>"


def link(place: Place, message_id: int | None = None) -> str:
    channel = f"https://discord.com/channels/{place.server_id or '@me'}/{place.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)
