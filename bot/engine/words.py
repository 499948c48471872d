"""The words of a typed move, and everything that a phone adds around them."""

import re
import unicodedata

from bot.engine.block import Face
from bot.engine.board import SQUARES, Direction, Square

Meaning = Square | Direction | Face

_SPELLINGS: dict[Direction | Face, str] = {
    Direction.UP: "up u north n haut ↑ ⬆",
    Direction.DOWN: "down d south s bas ↓ ⬇",
    Direction.LEFT: "left l west w gauche ← ⬅",
    Direction.RIGHT: "right r east e droite → ➡ ⮕",
    Direction.UP_LEFT: "ul nw northwest upleft ↖ ⬉",
    Direction.UP_RIGHT: "ur ne northeast upright ↗ ⬈",
    Direction.DOWN_LEFT: "dl sw southwest downleft ↙ ⬋",
    Direction.DOWN_RIGHT: "dr se southeast downright ↘ ⬊",
    Face.STOP: "stop",
    Face.CROSS: "cross + croix",
    Face.X: "x",
    Face.SLIDER: "slide slider curseur glisse",
    Face.HOOPS: "hoops hoop cerceaux cerceau",
    Face.STAR: "star etoile",
}

MEANINGS: dict[str, Meaning] = {
    **SQUARES,
    **{word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()},
}
FILLERS = frozenset({"tip", "roll", "hop", "then", "and", "to"})

_PASTED_COMMAND = re.compile(r"\s*(/move\b\s*:?\s*)?(move\s*:)?")
_WORD = re.compile(r"[a-z][0-9]+|[^\W\d_]+|\d+|[^\s,-]")


def plain(text: str) -> str:
    """Lower case without accents or backticks, and one kind each of space, dash and comma."""
    if text.isascii():
        return text.lower().replace("`", " ")
    # One letter at a time: normalising a long run of accents at once takes quadratic time.
    letters = "".join(unicodedata.normalize("NFKD", letter) for letter in text.replace("`", " "))
    return "".join(map(_plain_letter, letters.casefold()))


def _plain_letter(letter: str) -> str:
    category = unicodedata.category(letter)
    if category == "Mn":
        return ""
    if category == "Cf" or letter == "`":
        return " "
    if category == "Pd" or letter == "−":
        return "-"
    return {"、": ",", "،": ",", "。": "."}.get(letter, letter)


def split(text: str) -> list[str]:
    """The words of a move, known or not, fillers included."""
    bare = _PASTED_COMMAND.sub("", plain(text), count=1)
    return _WORD.findall(bare.rstrip().removesuffix("."))
