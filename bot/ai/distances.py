"""How far each piece is from scoring. Each table is indexed by piece, HOME included."""

from functools import cache

from bot.ai.tables import BLOCKS, HOME, Piece, army, pieces_of
from bot.engine import Position
from bot.engine.board import Side

_FAR = 9


@cache
def alone() -> tuple[int, ...]:
    """Moves to score with nothing else on the board."""
    return _fewest_moves(_reach(with_stoppers=False))


@cache
def at_best() -> tuple[int, ...]:
    """The same if other blocks stop its slides wherever it likes. Nothing can be quicker."""
    return _fewest_moves(_reach(with_stoppers=True))


@cache
def hindered(chance: float) -> tuple[float, ...]:
    """Expected moves to score if each landing square is barred with this chance.

    Of two pieces at one distance, this prefers the one with more ways to get there.
    """
    options = army(Side.GOLD).options
    expected = [float(moves) for moves in alone()]
    for _ in range(8):
        for piece in range(HOME):
            if alone()[piece] == 1:
                continue  # Nothing can stand on a goal, so a score is never barred.
            ends: dict[int, float] = {}
            for option in options[piece]:
                if not option.needed:
                    ends[option.end] = min(ends.get(option.end, _FAR), expected[option.after])
            total, unspent = 1.0, 1.0
            for outcome in sorted(ends.values()):
                total += unspent * (1 - chance) * outcome
                unspent *= chance
            expected[piece] = total + unspent * expected[piece]
    return tuple(expected)


def in_all(position: Position, side: Side) -> int:
    return sum(alone()[piece] for piece in pieces_of(position, side))


def _reach(*, with_stoppers: bool) -> list[set[Piece]]:
    return [
        {option.after for option in options if with_stoppers or not option.needed}
        for options in army(Side.GOLD).options
    ]


def _fewest_moves(reach: list[set[Piece]]) -> tuple[int, ...]:
    moves = [_FAR] * len(BLOCKS) + [0]
    for distance in range(1, _FAR):
        nearer = {piece for piece, known in enumerate(moves) if known == distance - 1}
        for piece, afters in enumerate(reach):
            if moves[piece] == _FAR and afters & nearer:
                moves[piece] = distance
    return tuple(moves)
