"""The legal moves that half-typed text could still become."""

from collections import Counter
from collections.abc import Iterator

from bot.engine.block import Face
from bot.engine.board import HALVES, NEIGHBOURS, Square
from bot.engine.move import Move
from bot.engine.position import Position
from bot.engine.tips import open_paths
from bot.engine.words import FILLERS, MEANINGS, Meaning, split


def suggest(position: Position, text: str, most: int) -> list[Move]:
    """Scoring moves first. When there are too many, every block and tip keeps its share."""
    moves = _completions(position, split(text), unfinished=not text[-1:].isspace())
    seen: Counter[tuple[Square, Square]] = Counter()
    place = {}
    for move in moves:
        place[move] = seen[move.origin, move.tipped]
        seen[move.origin, move.tipped] += 1
    kept = set(sorted(moves, key=place.__getitem__)[:most])
    return sorted((move for move in moves if move in kept), key=lambda move: not move.scores)


def _completions(position: Position, words: list[str], *, unfinished: bool) -> list[Move]:
    last = words.pop() if words and unfinished else None
    said = [MEANINGS.get(word) for word in words if word not in FILLERS]
    legal = set(position.legal_moves())
    begun = [
        (move, spelling[len(said) :])
        for block in position.blocks(position.turn)
        for move in open_paths(block, position.turn, position.occupied)
        if move in legal
        for spelling in _spellings(move)
        if spelling[: len(said)] == said
    ]
    if last is not None:
        for meanings in _readings(last):
            if going_on := [move for move, rest in begun if rest and rest[0] in meanings]:
                return list(dict.fromkeys(going_on))
        if not any(filler.startswith(last) for filler in FILLERS):
            return []
    return list(dict.fromkeys(move for move, _ in begun))


def _readings(last: str) -> Iterator[set[Meaning]]:
    """What an unfinished word may mean, likeliest first: `d` is down before it is droite."""
    begun = {word: meaning for word, meaning in MEANINGS.items() if word.startswith(last)}
    yield {meaning for word, meaning in begun.items() if word == last or isinstance(meaning, Face)}
    yield set(begun.values())


def _spellings(move: Move) -> Iterator[list[Meaning]]:
    hops: list[tuple[Meaning, ...]] = [move.hop, (move.end,)]
    if move.face is Face.X:
        hops += [HALVES[move.hop[0]], HALVES[move.hop[0]][::-1]]
    for tip in (move.tip, move.tipped):
        for hop in hops:
            yield [move.origin, tip, move.face, *hop]
            yield [move.origin, tip, *hop]
    if move.end not in NEIGHBOURS[move.origin]:
        yield [move.origin, move.end]
