"""What a position is worth, in hundredths of the log-odds that its side wins.

Each piece has a value of its own, so a search can keep a running sum. The value depends on how
many blocks each side has left: against a last block, guarding the goal is worth more than running.
"""

import json
import math
from functools import cache
from pathlib import Path

from bot.ai import distances
from bot.ai.tables import BLOCKS, HOME, Piece
from bot.engine.board import GOALS, Side, file_and_rank

WEIGHTS_FILE = Path(__file__).parent / "data" / "weights.json"
"""The weights for each count of blocks, fitted to self-play by `python -m bot.ai.tools.tuning`."""

WON = 100_000
"""The score of a win. Each turn before it takes one off, so that a quicker win scores more."""

DECIDED = WON - 1000
"""A score beyond this, either way, is a proved win."""

Weights = dict[str, list[float]]

# Squares that guard the opponent's goal, as (files to the side of it, ranks ahead of it).
_GUARD_SQUARES = ((0, 1), (0, -1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0), (1, 2), (2, 1), (2, -1))


@cache
def features(piece: Piece) -> tuple[float, ...]:
    (file, rank), (goal_file, goal_rank) = map(
        file_and_rank, (BLOCKS[piece].square, GOALS[Side.BLUE])
    )
    aside, ahead = abs(file - goal_file), rank - goal_rank
    return (
        1,
        distances.alone()[piece] - 3,
        distances.expected_moves(0.5)[piece] - 4,
        distances.lower_bound()[piece] - 3,
        distances.alone()[piece] == 1,
        (aside + abs(ahead)) / 3 - 1,
        *((aside, ahead) == post for post in _GUARD_SQUARES),
    )


class Evaluation:
    """A table of what each block is worth, by which the search scores positions.

    It is read as `values[my block count][their block count][piece number]`.
    """

    def __init__(self, weights: Weights) -> None:
        counts = range(5)
        self.values = [[_values(weights.get(f"{m}v{t}", [])) for t in counts] for m in counts]
        self.tempo = round(100 * weights["tempo"][0])
        """What it is worth to be the one to move."""


@cache
def tuned() -> Evaluation:
    return Evaluation(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


@cache
def racing() -> Evaluation:
    """Return an evaluation that counts only the moves each block needs to score, 50 points each."""
    race = [-1.5, -0.5]
    return Evaluation({"tempo": [0.25]} | {f"{m}v{t}": race for m in range(5) for t in range(5)})


def chance(score: int) -> float:
    """Convert a search's score to the expected result, from 0 for a loss to 1 for a win."""
    return 1 / (1 + math.exp(-max(-2000, min(score, 2000)) / 100))


def percent(score: int, *, is_proof: bool) -> int:
    """Convert a search's score to a chance of winning in percent, from 1 to 99 unless `is_proof`.

    `is_proof` says that the win or loss is certain, which allows 100 or 0.
    """
    rounded = round(100 * chance(score))
    return rounded if is_proof else max(1, min(rounded, 99))


def moves_to_win(score: int) -> int:
    """Return how many more moves the winner needs, given the score of a proved win or loss."""
    return (WON - abs(score) + 1) // 2


def _values(weights: list[float]) -> list[int]:
    """Return each piece's value: 100 times the weighted sum of its features, rounded.

    A missing weight is zero.
    """
    worth = (zip(weights, features(piece), strict=False) for piece in range(HOME))
    return [round(100 * sum(weight * feature for weight, feature in terms)) for terms in worth]
