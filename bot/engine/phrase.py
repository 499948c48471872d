"""Parses the words of a typed move into a `Phrase`, without looking at any position."""

import re
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeVar

from bot.engine.block import Face
from bot.engine.board import HALVES, NEIGHBOURS, Direction, Square, step
from bot.engine.errors import MoveProblem, UnreadableMoveError
from bot.engine.move import Move
from bot.engine.words import MEANINGS, RIGHT_ARROWS, has_ambiguous_d, has_french

_T = TypeVar("_T")

_DIAGONAL_OF: dict[tuple[Direction, ...], tuple[Direction]] = {
    pair: (diagonal,) for diagonal, halves in HALVES.items() for pair in (halves, halves[::-1])
}


@dataclass(frozen=True, slots=True)
class Phrase:
    """The parts of a move that a player typed. A part that was left out is None or empty."""

    block: Square
    tip: Direction | None = None
    tipped: Square | None = None
    face: Face | None = None
    directions: tuple[Direction, ...] = ()
    squares: tuple[Square, ...] = ()
    """The squares typed for the hop: its whole path, or only its end."""

    @classmethod
    def of(cls, move: Move) -> "Phrase":
        return cls(move.origin, move.tip, face=move.face, squares=(move.end,))

    def fits(self, move: Move) -> bool:
        """Whether the move agrees with every part of this phrase."""
        return (
            self._fits_tip(move)
            and self.hop_of(move.face) in ((), move.hop)
            and (not self.squares or self.squares in _hop_spellings(move))
        )

    def is_prefix_of(self, move: Move) -> bool:
        """Whether this phrase could name the move once the rest of its hop is typed."""
        hops = [move.hop, *(pair for pair, hop in _DIAGONAL_OF.items() if hop == move.hop)]
        return (
            self._fits_tip(move)
            and any(hop[: len(self.directions)] == self.directions for hop in hops)
            and any(way[: len(self.squares)] == self.squares for way in _hop_spellings(move))
        )

    def hop_of(self, face: Face) -> tuple[Direction, ...]:
        """Return the hop's directions. With X on top, a pair such as `up left` is one diagonal."""
        joined = _DIAGONAL_OF.get(self.directions) if face is Face.X else None
        return joined or self.directions

    def _fits_tip(self, move: Move) -> bool:
        return (
            self.block == move.origin
            and self.tip in (None, move.tip)
            and self.tipped in (None, move.tipped)
            and self.face in (None, move.face)
        )


def _hop_spellings(move: Move) -> list[tuple[Square, ...]]:
    """List each sequence of squares that a player may type for this move's hop."""
    ways = [(move.end,), move.path, (*move.path, move.end)]
    return ways + [(move.tipped, *way) for way in ways if way]


class _Token(NamedTuple):
    word: str
    meaning: Square | Direction | Face


def readings(words: list[str], *, french_speaker: bool = False) -> list[Phrase]:
    """Parse a move's words into each phrase that they could mean. Raises UnreadableMoveError."""
    meanings_of_d = [Direction.RIGHT if has_french(words) else Direction.DOWN]
    if french_speaker and has_ambiguous_d(words):
        meanings_of_d.insert(0, Direction.RIGHT)
    phrases, errors = [], []
    for meaning_of_d in meanings_of_d:
        for tokens in _arrow_readings(_look_up(words, meaning_of_d)):
            try:
                phrases.append(_parse_phrase(tokens))
            except UnreadableMoveError as error:
                errors.append(error)
    if not phrases:
        raise errors[0]
    return phrases


def _look_up(words: list[str], meaning_of_d: Direction) -> list[_Token]:
    tokens = []
    for word in words:
        if word not in MEANINGS:
            like_a_square = re.fullmatch("[a-z][0-9]+", word)
            problem = MoveProblem.NO_SUCH_SQUARE if like_a_square else MoveProblem.UNKNOWN_WORD
            raise UnreadableMoveError(problem, word)
        if (meaning := meaning_of_d if word == "d" else MEANINGS[word]) is not None:
            tokens.append(_Token(word, meaning))
    return tokens


def _arrow_readings(tokens: list[_Token]) -> list[list[_Token]]:
    """Return a copy of the tokens for each way to read the right arrows between two squares.

    Such an arrow means "right", and is kept, or "to", and is dropped. The arrow just after the
    block's square is decided on its own, while all later ones are read alike.
    """
    between = {
        place
        for place in range(1, len(tokens) - 1)
        if tokens[place].word in RIGHT_ARROWS
        and all(isinstance(tokens[beside].meaning, int) for beside in (place - 1, place + 1))
    }
    choices = ([part, set()] if part else [part] for part in (between & {1}, between - {1}))
    return [
        [each for place, each in enumerate(tokens) if place not in left_out]
        for left_out in (tip | hop for tip, hop in product(*choices))
    ]


def _parse_phrase(tokens: list[_Token]) -> Phrase:
    if not tokens:
        raise UnreadableMoveError(MoveProblem.EMPTY)
    if not isinstance(block := tokens[0].meaning, int):
        raise UnreadableMoveError(MoveProblem.BLOCK_FIRST, tokens[0].word)
    rest = tokens[1:]
    tip = _pop_first(rest, Direction)
    tipped = _pop_first(rest, int) if _starts_with_tip_square(rest, block, tip) else None
    face = _pop_first(rest, Face)

    directions, squares = [], []
    for word, meaning in rest:
        if isinstance(meaning, int):
            squares.append(meaning)
        # Unless the tip is already named, this direction is the tip's, typed out of order.
        elif isinstance(meaning, Direction) and (tip or tipped is not None or face):
            directions.append(meaning)
        elif meaning is not face:
            raise UnreadableMoveError(MoveProblem.OUT_OF_ORDER, word)
    return Phrase(block, tip, tipped, face, tuple(directions), tuple(squares))


def _pop_first(tokens: list[_Token], kind: type[_T]) -> _T | None:
    """If the first token's meaning is of type `kind`, remove the token and return the meaning.

    Otherwise leave the list as it is, and return None.
    """
    if tokens and isinstance(meaning := tokens[0].meaning, kind):
        del tokens[0]
        return meaning
    return None


def _starts_with_tip_square(tokens: list[_Token], block: Square, tip: Direction | None) -> bool:
    """Whether the first token is the square tipped onto, rather than a square of the hop."""
    first, second = [*(each.meaning for each in tokens[:2]), None, None][:2]
    # A hop can also end beside its block, but a face is never named after the hop.
    beside = first in NEIGHBOURS[block]
    return beside and (not tip or first == step(block, tip) or isinstance(second, Face))
