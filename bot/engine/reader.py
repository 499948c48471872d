"""Reads a typed move as `Position.parse_move` does, but suggests a correction for a typo."""

from collections import defaultdict
from contextlib import suppress
from itertools import islice, pairwise, product

from bot.engine.board import SQUARES, Square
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
from bot.engine.words import MEANINGS, RIGHT_ARROWS, has_ambiguous_d, split

_LONGEST_WORD = max(map(len, MEANINGS))
_MOST_TRIES = 40
# Dropping these would change the meaning: "tout droit" is straight on, not a typo for droite.
_NEVER_DROPPED = frozenset({"not", "pas", "tout"})


def first_square(text: str) -> Square | None:
    """The first square that a text names, which in a move is the block's."""
    return next((SQUARES[word] for word in split(text) if word in SQUARES), None)


def read_move(position: Position, text: str, *, french_speaker: bool) -> Move:
    """Return the legal move that the text names, or raise a MoveError, which may suggest moves.

    A French speaker's `d` can mean down or right (droite). If no other word is French, the move is
    not returned but raised in an AmbiguousMoveError, for the player to confirm.
    """
    words = split(text)
    try:
        move = position.judge(readings(words, french_speaker=french_speaker))
    except UnreadableMoveError as error:
        if corrected := _corrected_moves(position, words, french_speaker=french_speaker):
            raise SlipError(error.flaw, error.word, corrected) from None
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
    if french_speaker and has_ambiguous_d(words):
        raise AmbiguousMoveError((move,))
    return move


def _corrected_moves(
    position: Position, words: list[str], *, french_speaker: bool
) -> tuple[Move, ...]:
    """Return the legal moves that the words fit once each unknown one is corrected or dropped.

    The readings that drop the fewest words are used. Dropping a word may not leave several moves,
    since it was most likely that word which told them apart.
    """
    if not _NEVER_DROPPED.isdisjoint(words):
        return ()
    unknown = list(dict.fromkeys(word for word in words if word not in MEANINGS))
    tries = islice(product(*([None, *_corrections(word)] for word in unknown)), _MOST_TRIES)
    found: defaultdict[int, set[Move]] = defaultdict(set)
    for fixes in tries if unknown else ():
        fix_of = dict(zip(unknown, fixes, strict=True))
        fixed = [new for word in words if (new := fix_of.get(word, word))]
        try:
            moves: tuple[Move, ...] = (
                position.judge(readings(fixed, french_speaker=french_speaker)),
            )
        except AmbiguousMoveError as error:
            moves = () if None in fixes else error.moves
        except MoveError:
            continue
        if moves:
            found[fixes.count(None)].update(moves)
    if not found or (min(found) and len(found[min(found)]) > 1):
        return ()
    return tuple(move for move in position.legal_moves() if move in found[min(found)])


def _deletions(word: str) -> set[str]:
    """Return the word and each form of it that lacks a letter. Words one typo apart share one."""
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}


_DELETIONS = {word: _deletions(word) for word in MEANINGS if len(word) > 1}


def _corrections(word: str) -> list[str]:
    """List the known words that are one typo away from this word, one for each meaning."""
    forms = _deletions(word) if len(word) <= _LONGEST_WORD + 1 else set()
    near = {MEANINGS[known]: known for known, theirs in _DELETIONS.items() if forms & theirs}
    return [known for meaning, known in near.items() if meaning is not None]
