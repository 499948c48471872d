"""What a typed text says about a move, before any board is consulted."""

import re
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeVar

from bot.engine.block import Face
from bot.engine.board import HALVES, NEIGHBOURS, Direction, Square, step
from bot.engine.errors import MoveProblem, UnreadableMoveError
from bot.engine.move import Move
from bot.engine.words import MEANINGS, RIGHT_ARROWS, has_doubtful_d, has_french

_T = TypeVar("_T")

_DIAGONAL_OF: dict[tuple[Direction, ...], tuple[Direction]] = {
    pair: (diagonal,) for diagonal, halves in HALVES.items() for pair in (halves, halves[::-1])
}


@dataclass(frozen=True, slots=True)
class Phrase:
    """In the order that it happens. Whatever the text leaves out is None, or empty."""

    block: Square
    tip: Direction | None = None
    tipped: Square | None = None
    face: Face | None = None
    directions: tuple[Direction, ...] = ()
    squares: tuple[Square, ...] = ()
    """Those of the hop: every one on its way, or the last."""

    @classmethod
    def of(cls, move: Move) -> "Phrase":
        return cls(move.origin, move.tip, face=move.face, squares=(move.end,))

    def fits(self, move: Move) -> bool:
        """Whether the move agrees with all that was said."""
        return (
            self._fits_tip(move)
            and self.hop_of(move.face) in ((), move.hop)
            and (not self.squares or self.squares in _ways_to_list(move))
        )

    def may_go_on_to(self, move: Move) -> bool:
        """Whether it would, once the rest of the hop is said."""
        hops = [move.hop, *(pair for pair, hop in _DIAGONAL_OF.items() if hop == move.hop)]
        return (
            self._fits_tip(move)
            and any(hop[: len(self.directions)] == self.directions for hop in hops)
            and any(way[: len(self.squares)] == self.squares for way in _ways_to_list(move))
        )

    def hop_of(self, face: Face) -> tuple[Direction, ...]:
        """Two straight words make one diagonal, in either order, when X comes up."""
        joined = _DIAGONAL_OF.get(self.directions) if face is Face.X else None
        return joined or self.directions

    def _fits_tip(self, move: Move) -> bool:
        return (
            self.block == move.origin
            and self.tip in (None, move.tip)
            and self.tipped in (None, move.tipped)
            and self.face in (None, move.face)
        )


def _ways_to_list(move: Move) -> list[tuple[Square, ...]]:
    ways = [(move.end,), move.path, (*move.path, move.end)]
    return ways + [(move.tipped, *way) for way in ways if way]


class _Said(NamedTuple):
    word: str
    meaning: Square | Direction | Face


def readings(words: list[str], *, french_speaker: bool = False) -> list[Phrase]:
    """One phrase, or a few where a sign has two meanings. Raises an UnreadableMoveError."""
    meanings_of_d = [Direction.RIGHT if has_french(words) else Direction.DOWN]
    if french_speaker and has_doubtful_d(words):
        meanings_of_d.insert(0, Direction.RIGHT)
    phrases, errors = [], []
    for meaning_of_d in meanings_of_d:
        for said in _arrows_both_ways(_look_up(words, meaning_of_d)):
            try:
                phrases.append(_in_order(said))
            except UnreadableMoveError as error:
                errors.append(error)
    if not phrases:
        raise errors[0]
    return phrases


def _look_up(words: list[str], meaning_of_d: Direction) -> list[_Said]:
    said = []
    for word in words:
        if word not in MEANINGS:
            like_a_square = re.fullmatch("[a-z][0-9]+", word)
            problem = MoveProblem.NO_SUCH_SQUARE if like_a_square else MoveProblem.UNKNOWN_WORD
            raise UnreadableMoveError(problem, word)
        if (meaning := meaning_of_d if word == "d" else MEANINGS[word]) is not None:
            said.append(_Said(word, meaning))
    return said


def _arrows_both_ways(said: list[_Said]) -> list[list[_Said]]:
    """A right arrow between two squares is "to", which says nothing, or else "right".

    The tip's arrow is read apart from the hop's, which all go the same way.
    """
    between = {
        place
        for place in range(1, len(said) - 1)
        if said[place].word in RIGHT_ARROWS
        and all(isinstance(said[beside].meaning, int) for beside in (place - 1, place + 1))
    }
    choices = ([part, set()] if part else [part] for part in (between & {1}, between - {1}))
    return [
        [each for place, each in enumerate(said) if place not in left_out]
        for left_out in (tip | hop for tip, hop in product(*choices))
    ]


def _in_order(said: list[_Said]) -> Phrase:
    if not said:
        raise UnreadableMoveError(MoveProblem.EMPTY)
    if not isinstance(block := said[0].meaning, int):
        raise UnreadableMoveError(MoveProblem.BLOCK_FIRST, said[0].word)
    rest = said[1:]
    tip = _take(rest, Direction)
    tipped = _take(rest, int) if _begins_with_the_tips_square(rest, block, tip) else None
    face = _take(rest, Face)

    directions, squares = [], []
    for word, meaning in rest:
        if isinstance(meaning, int):
            squares.append(meaning)
        # With nothing before it but a square of the hop, a direction would be the tip's.
        elif isinstance(meaning, Direction) and (tip or tipped is not None or face):
            directions.append(meaning)
        elif meaning is not face:
            raise UnreadableMoveError(MoveProblem.OUT_OF_ORDER, word)
    return Phrase(block, tip, tipped, face, tuple(directions), tuple(squares))


def _take(said: list[_Said], kind: type[_T]) -> _T | None:
    """The first word's meaning, if it is of this kind. The word is then used up."""
    if said and isinstance(meaning := said[0].meaning, kind):
        del said[0]
        return meaning
    return None


def _begins_with_the_tips_square(said: list[_Said], block: Square, tip: Direction | None) -> bool:
    """A hop can end beside its block too, but a face is never named after the hop."""
    first, second = [*(each.meaning for each in said[:2]), None, None][:2]
    beside = first in NEIGHBOURS[block]
    return beside and (not tip or first == step(block, tip) or isinstance(second, Face))
