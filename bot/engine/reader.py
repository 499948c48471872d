"""Reads what a person typed as `parse_move` does, but has a move to offer for a slip."""

from collections import defaultdict
from contextlib import suppress
from itertools import islice, pairwise, product

from bot.engine.board import SQUARES
from bot.engine.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    SlipError,
    UnreadableMoveError,
)
from bot.engine.move import Move
from bot.engine.phrase import readings
from bot.engine.position import Position
from bot.engine.words import MEANINGS, RIGHT_ARROWS, has_doubtful_d, split

_LONGEST_WORD = max(map(len, MEANINGS))
_MOST_TRIES = 40
# "Tout droit" is straight on, not a slip for droite.
_CHANGE_THE_SENSE = frozenset({"not", "pas", "tout"})


def read_move(position: Position, text: str, *, french_speaker: bool) -> Move:
    """Raises a MoveError. A SlipError or an AmbiguousMoveError has moves to ask about."""
    words = split(text)
    try:
        move = position.judge(readings(words, french_speaker=french_speaker))
    except UnreadableMoveError as error:
        if meant := _without_slips(position, words, french_speaker=french_speaker):
            raise SlipError(error.flaw, error.word, meant) from None
        raise
    except IllegalMoveError as error:
        # By the rules, the arrow in `b2 left → a2` is a direction. It may well have meant "to".
        bare = [
            word
            for word, after in pairwise([*words, ""])
            if not (word in RIGHT_ARROWS and after in SQUARES)
        ]
        with suppress(IllegalMoveError, UnreadableMoveError):
            raise AmbiguousMoveError(
                (position.judge(readings(bare, french_speaker=french_speaker)),)
            ) from error
        raise
    if french_speaker and has_doubtful_d(words):
        raise AmbiguousMoveError((move,))
    return move


def _without_slips(position: Position, words: list[str], *, french_speaker: bool) -> Move | None:
    """The one move that is left by mending as many unknown words as can be, and dropping others."""
    if not _CHANGE_THE_SENSE.isdisjoint(words):
        return None
    unknown = list(dict.fromkeys(word for word in words if word not in MEANINGS))
    tries = islice(product(*([None, *_one_slip_from(word)] for word in unknown)), _MOST_TRIES)
    found: defaultdict[int, set[Move]] = defaultdict(set)
    for mends in tries if unknown else ():
        mend_of = dict(zip(unknown, mends, strict=True))
        mended = [new for word in words if (new := mend_of.get(word, word))]
        try:
            move = position.judge(readings(mended, french_speaker=french_speaker))
        except MoveError:
            continue
        found[mends.count(None)].add(move)
    best = found[min(found)] if found else set()
    return best.pop() if len(best) == 1 else None


def _shortened(word: str) -> set[str]:
    """Two words share one of these if a letter was added, lost, changed or moved."""
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}


_SHORTENED = {word: _shortened(word) for word in MEANINGS if len(word) > 1}


def _one_slip_from(word: str) -> list[str]:
    """A known word for each meaning that it could have had."""
    forms = _shortened(word) if len(word) <= _LONGEST_WORD + 1 else set()
    near = {MEANINGS[known]: known for known, theirs in _SHORTENED.items() if forms & theirs}
    return [known for meaning, known in near.items() if meaning is not None]
