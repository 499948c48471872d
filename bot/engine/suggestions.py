"""Autocomplete for a half-typed move."""

from collections import Counter
from contextlib import suppress

from bot.engine.board import Direction, Square
from bot.engine.errors import UnreadableMoveError
from bot.engine.move import Move
from bot.engine.phrase import readings
from bot.engine.position import Position
from bot.engine.tips import open_paths
from bot.engine.words import MEANINGS, is_filler, split


def suggest(
    position: Position, text: str, most: int, *, french_speaker: bool = False
) -> list[Move]:
    """List up to `most` legal moves that the text could become, with scoring moves first."""
    moves: list[Move] = []
    for texts in _completions(split(text), unfinished=text[-1:].isalnum()):
        if moves := _matches(position, texts, french_speaker=french_speaker):
            break
    # When there are too many, every block and tip keeps an equal share of the list.
    seen: Counter[tuple[Square, Square]] = Counter()
    place = {}
    for move in moves:
        place[move] = seen[move.origin, move.tipped]
        seen[move.origin, move.tipped] += 1
    kept = set(sorted(moves, key=place.__getitem__)[:most])
    return sorted((move for move in moves if move in kept), key=lambda move: not move.scores)


def _completions(words: list[str], *, unfinished: bool) -> list[list[list[str]]]:
    """List the ways to complete a half-typed move's last word, in groups to be tried in order.

    Each way is the whole list of words. The first group has squares, faces and the word itself if
    it is already complete, the second adds directions, and the third has a filler word.
    `unfinished` means that the text ends in a letter or digit. If not, the words are the only way.
    """
    if not (words and unfinished):
        return [[words]]
    *before, last = words
    begun = {meaning: word for word, meaning in MEANINGS.items() if word.startswith(last)}
    small = begun.pop(None, None)
    likeliest = [word for meaning, word in begun.items() if not isinstance(meaning, Direction)]
    whole = [last] if last in MEANINGS and not is_filler(last) else []
    groups = whole + likeliest, list(begun.values()), [small] if small else []
    return [[[*before, word] for word in group] for group in groups]


def _matches(position: Position, texts: list[list[str]], *, french_speaker: bool) -> list[Move]:
    if any(all(map(is_filler, words)) for words in texts):
        return list(position.legal_moves())
    phrases = []
    for words in texts:
        with suppress(UnreadableMoveError):
            phrases += readings(words, french_speaker=french_speaker)
    legal = set(position.legal_moves())
    begun = (
        move
        for block in position.blocks(position.turn)
        if any(phrase.block == block.square for phrase in phrases)
        for move in open_paths(block, position.turn, position.occupied)
        if move in legal and any(phrase.is_prefix_of(move) for phrase in phrases)
    )
    return list(dict.fromkeys(begun))
