"""The English and French vocabulary of a typed move, and the splitting of text into words."""

import re
import string
import unicodedata
from collections.abc import Iterable

from bot.engine.block import Face
from bot.engine.board import HALVES, SQUARES, STRAIGHTS, Direction, Square

Meaning = Square | Direction | Face | None
"""What a word says about a move. None is for a filler word, such as "then"."""

RIGHT_ARROWS = frozenset("→➡⮕⭢⇒⇨⟶➔➜➝➞")


def _by_word(spellings: dict[Meaning, str]) -> dict[str, Meaning]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


def _directions(*rows: str) -> dict[str, Meaning]:
    """Map direction words to directions, given rows such as "up down left right", in that order.

    A row's vertical and horizontal words, joined as in "upleft" or "leftup", map to a diagonal.
    """
    found: dict[str, Meaning] = {}
    for row in rows:
        names = dict(zip(STRAIGHTS, row.split(), strict=True))
        found |= {name: direction for direction, name in names.items()}
        for diagonal, (one, other) in HALVES.items():
            found[names[one] + names[other]] = found[names[other] + names[one]] = diagonal
    return found


_FRENCH = _directions("haut bas gauche droite", "h b g d", "nord sud ouest est") | _by_word(
    {
        Face.STOP: "reste",
        Face.CROSS: "croix",
        Face.SLIDER: "curseur glisse glisser glisses glissez glissant glissee glissade",
        Face.HOOPS: "cerceaux cerceau",
        Face.STAR: "etoile marque",
        None: """
            bascule basculer bascules basculez roule rouler bond bondis bondit bondir saute sauter
            deplace deplacer joue jouer arrive donne coup bloc mon qui puis ensuite et
            le la les l' d' au de du depuis en vers sur par jusqu jusque
        """,
    }
)
_ENGLISH = _directions("up down left right", "u d l r", "north south west east", "n s w e")
_ENGLISH |= _by_word(
    {
        Face.STOP: "stop stops stopped stopping stay stays",
        Face.CROSS: "cross crosses crossed crossing",
        Face.SLIDER: "slide slider slides slid sliding",
        Face.HOOPS: "hoops hoop hooped hooping",
        Face.STAR: "star stars starred score scores scored",
        None: """
            move moves moved moving tip tips tipped tipping roll rolls rolled rolling
            hop hops hopped hopping play plays played land lands landed landing shows
            a block my it which then and the from to onto into on at towards toward via with
        """,
    }
)
_SIGNS = _by_word(
    {
        Direction.UP: "↑ ⬆ ⭡ ⇧",
        Direction.DOWN: "↓ ⬇ ⭣ ⇩",
        Direction.LEFT: "← ⬅ ⭠ ⇦",
        Direction.RIGHT: " ".join(sorted(RIGHT_ARROWS)),
        Direction.UP_LEFT: "↖ ⬉",
        Direction.UP_RIGHT: "↗ ⬈",
        Direction.DOWN_LEFT: "↙ ⬋",
        Direction.DOWN_RIGHT: "↘ ⬊",
        Face.CROSS: "+ ➕ ✚",
        Face.X: "x × ✕ ✖",
        Face.STAR: "⭐ ★ ☆",
    }
)
# English is last so that `d` is down by default. `en` is the French word, not east-north.
MEANINGS: dict[str, Meaning] = {**SQUARES, **_SIGNS, **_FRENCH, **_ENGLISH, "en": None}
_ONLY_FRENCH = _FRENCH.keys() - {"d"}

_APOSTROPHES = "‘’ʼ′"
_FRENCH_TO = re.compile(r"(?i)\bà\b")
_OPENING_QUOTE = re.compile(r"(?<!\w)'")
_WORD = r"[a-z][0-9]+|[^\W\d_]+|\d+|\S"
# In `'b2 l'` the last apostrophe closes the quotation, so `l` means left, not the French `l'`.
_WORDS, _WORDS_IN_QUOTES = (
    re.compile(f"{small}|d'(?=[a-z])|{_WORD}") for small in ("l'", "l'(?=[a-z])")
)


def plain(text: str) -> str:
    """Normalise text to lower case, with no accents and only ASCII spaces, dashes and commas."""
    if text.isascii():
        return text.lower()
    # One letter at a time: normalising a long run of accents at once takes quadratic time.
    letters = "".join(unicodedata.normalize("NFKD", letter) for letter in text)
    return "".join(map(_plain_letter, letters.casefold()))


def _plain_letter(letter: str) -> str:
    category = unicodedata.category(letter)
    if category == "Mn":
        return ""
    if category == "Cf":
        return " "
    if category == "Pd" or letter == "−":
        return "-"
    return "'" if letter in _APOSTROPHES else {"、": ",", "،": ",", "。": "."}.get(letter, letter)


def is_punctuation(sign: str) -> bool:
    return sign in string.punctuation or unicodedata.category(sign).startswith("P")


def split(text: str) -> list[str]:
    """Split a typed move into words, known or not, dropping punctuation and any move number."""
    # Without its accent, the French "à" would become the English "a".
    bare = plain(_FRENCH_TO.sub("au", text))
    found = (_WORDS_IN_QUOTES if _OPENING_QUOTE.search(bare) else _WORDS).findall(bare)
    words = [word for word in found if word in MEANINGS or not is_punctuation(word[0])]
    for place, word in enumerate(words):
        if not is_filler(word):
            return words[:place] + words[place + word.isdecimal() :]
    return words


def is_filler(word: str) -> bool:
    """Whether this is a filler word, such as "then", which says nothing about the move."""
    return word in MEANINGS and MEANINGS[word] is None


def has_french(words: Iterable[str]) -> bool:
    return not _ONLY_FRENCH.isdisjoint(words)


def has_ambiguous_d(words: list[str]) -> bool:
    """Whether the words have a `d` that reads as down, but could be the French droite (right)."""
    return "d" in words and not has_french(words)
