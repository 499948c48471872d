"""How many moves each piece needs to score. Each table is indexed by piece, HOME included."""

from functools import cache

from bot.ai.tables import BLOCKS, HOME, Piece, army, pieces_of
from bot.engine import Position, Side

_FAR = 9


@cache
def alone() -> tuple[int, ...]:
    """Return a table, by piece number, of the moves needed to score on an otherwise empty board."""
    return _fewest_moves(_successors(with_stoppers=False))


@cache
def lower_bound() -> tuple[int, ...]:
    """Return a table, by piece number, of the fewest moves that could ever be needed to score.

    It assumes that another block stands wherever one would be useful to stop a slide.
    """
    return _fewest_moves(_successors(with_stoppers=True))


@cache
def expected_moves(chance: float) -> tuple[float, ...]:
    """Return each piece's expected moves to score when other blocks may be in its way.

    `chance` is how likely each landing square is to be taken. Of two pieces at the same distance,
    this favours the one with more routes to the goal.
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
            total, all_taken = 1.0, 1.0
            for outcome in sorted(ends.values()):
                total += all_taken * (1 - chance) * outcome
                all_taken *= chance
            expected[piece] = total + all_taken * expected[piece]
    return tuple(expected)


def in_all(position: Position, side: Side) -> int:
    """Return the total moves that a side's blocks need to score, each on an empty board."""
    return sum(alone()[piece] for piece in pieces_of(position, side))


def _successors(*, with_stoppers: bool) -> list[set[Piece]]:
    return [
        {option.after for option in options if with_stoppers or not option.needed}
        for options in army(Side.GOLD).options
    ]


def _fewest_moves(successors: list[set[Piece]]) -> tuple[int, ...]:
    moves = [_FAR] * len(BLOCKS) + [0]
    for distance in range(1, _FAR):
        nearer = {piece for piece, known in enumerate(moves) if known == distance - 1}
        for piece, afters in enumerate(successors):
            if moves[piece] == _FAR and afters & nearer:
                moves[piece] = distance
    return tuple(moves)
