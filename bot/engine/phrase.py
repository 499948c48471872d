"""The grammar of a typed move, `<block> <tip> [face] [hop]`, before any board is consulted."""

import re
from dataclasses import dataclass

from bot.engine.block import Face
from bot.engine.board import NEIGHBOURS, Direction, Square
from bot.engine.errors import MoveProblem, UnreadableMoveError
from bot.engine.move import Move
from bot.engine.words import FILLERS, MEANINGS, Meaning, split


@dataclass(frozen=True, slots=True)
class Phrase:
    """What the text says. Whatever it leaves out is None, or an empty hop."""

    block: Square
    tip: Direction | Square | None = None
    face: Face | None = None
    hop: tuple[Direction, ...] = ()
    end: Square | None = None

    @classmethod
    def of(cls, move: Move) -> "Phrase":
        return cls(move.origin, move.tip, move.face, end=move.end)

    @classmethod
    def parse(cls, text: str) -> "Phrase":
        words = [word for word in split(text) if word not in FILLERS]
        match [_meaning(word) for word in words]:
            case [int(block)]:
                return cls(block)
            case [int(block), int(end)] if end not in NEIGHBOURS[block]:
                return cls(block, end=end)
            case [int(block), int() | Direction() as tip, Face() as face, *_]:
                return cls(block, tip, face, *_read_hop(words[3:]))
            case [int(block), int() | Direction() as tip, *_]:
                return cls(block, tip, None, *_read_hop(words[2:]))
            case [int(), *_]:
                raise UnreadableMoveError(MoveProblem.TIP_BEFORE_FACE, words[1])
            case []:
                raise UnreadableMoveError(MoveProblem.EMPTY)
            case _:
                raise UnreadableMoveError(MoveProblem.BLOCK_FIRST, words[0])


def _meaning(word: str) -> Meaning:
    if word in MEANINGS:
        return MEANINGS[word]
    like_a_square = re.fullmatch("[a-z][0-9]+", word)
    raise UnreadableMoveError(
        MoveProblem.NO_SUCH_SQUARE if like_a_square else MoveProblem.UNKNOWN_WORD, word
    )


def _read_hop(words: list[str]) -> tuple[tuple[Direction, ...], Square | None]:
    """Directions or one final square, never a mix."""
    if words and isinstance(end := MEANINGS[words[0]], int):
        if words[1:]:
            raise UnreadableMoveError(MoveProblem.OUT_OF_ORDER, words[1])
        return (), end
    directions = []
    for word in words:
        if not isinstance(direction := MEANINGS[word], Direction):
            raise UnreadableMoveError(MoveProblem.OUT_OF_ORDER, word)
        directions.append(direction)
    return tuple(directions), None
