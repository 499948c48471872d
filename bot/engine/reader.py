"""Reads what a person typed as `parse_move` does, but has a move to offer for a slip."""

from collections import defaultdict
from itertools import islice, product

from bot.engine.errors import AmbiguousMoveError, MoveError, SlipError, UnreadableMoveError
from bot.engine.move import Move
from bot.engine.phrase import readings
from bot.engine.position import Position
from bot.engine.words import MEANINGS, has_doubtful_d, split

_LONGEST_WORD = max(map(len, MEANINGS))
_MOST_TRIES = 40


def read_move(position: Position, text: str, *, french_speaker: bool) -> Move:
    """Raises a MoveError. A SlipError or an AmbiguousMoveError has moves to ask about."""
    words = split(text)
    try:
        move = position.judge(readings(words, french_speaker=french_speaker))
    except UnreadableMoveError as error:
        if meant := _without_slips(position, words, french_speaker=french_speaker):
            raise SlipError(error.flaw, error.word, meant) from None
        raise
    if french_speaker and has_doubtful_d(words):
        raise AmbiguousMoveError((move,))
    return move


def _without_slips(position: Position, words: list[str], *, french_speaker: bool) -> Move | None:
    """The one move that is left by mending as many unknown words as can be, and dropping others."""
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
