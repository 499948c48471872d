"""`python -m bot.ai.tools.tuning GAMES`: fit the evaluation's weights to games of self-play.

Each position's target is a blend of the later searches' scores and the result (TD-lambda), which
is far less noisy than the result alone. Each run starts from the weights that the last one left.
"""

import json
import sys
from collections.abc import Sequence
from random import Random

from bot.ai.budget import Budget
from bot.ai.evaluation import WEIGHTS_FILE, Evaluation, Weights, chance, features
from bot.ai.search import Search
from bot.ai.tables import pieces_of
from bot.ai.tools.selfplay import play_out, rolled_start
from bot.engine import Move, Position, Side

_DEPTH = 4
_NOISE = 12
_LAMBDA = 0.7
_EPOCHS = (0.01, 0.005, 0.002, 0.001)

_Terms = list[tuple[str, list[float]]]
"""A position's summed features, each list paired with the name of its row of weights."""


def samples_from_a_game(evaluation: Evaluation, rng: Random) -> list[tuple[_Terms, float]]:
    golds_chances = []

    def player(position: Position, history: Sequence[Position]) -> Move:
        bonus = {move: round(rng.gauss(0, _NOISE)) for move in position.legal_moves()}
        search = Search(position, history, evaluation=evaluation)
        move, score, _ = search.run(Budget(depth=_DEPTH), bonus=bonus)
        score -= bonus[move]
        golds_chances.append(chance(score if position.turn is Side.GOLD else -score))
        return move

    start = rolled_start(rng, rng.choice((2, 3, 4, 4, 4)))
    positions, outcome = play_out(start, dict.fromkeys(Side, player))
    target = {Side.GOLD: 1.0, None: 0.5, Side.BLUE: 0.0}[outcome.winner]
    samples = []
    for position, searched in zip(positions[::-1], golds_chances[::-1], strict=True):
        target = _LAMBDA * target + (1 - _LAMBDA) * searched
        # A search judges mostly positions that nobody would play into, so learn those too.
        samples.append((_terms(position), target if position.turn is Side.GOLD else 1 - target))
        if (aside := position.play(rng.choice(position.legal_moves()))).legal_moves():
            score = Search(aside, evaluation=evaluation).run(Budget(depth=_DEPTH)).score
            samples.append((_terms(aside), chance(score)))
    return samples


def fit(weights: Weights, samples: list[tuple[_Terms, float]], rng: Random) -> None:
    """Fit the weights to the samples in place, by logistic regression with gradient descent."""
    for rate in _EPOCHS:
        rng.shuffle(samples)
        for terms, target in samples:
            pairs = (pair for name, xs in terms for pair in zip(weights[name], xs, strict=True))
            step = rate * (target - chance(round(100 * sum(w * x for w, x in pairs))))
            for name, xs in terms:
                weights[name] = [w + step * x for w, x in zip(weights[name], xs, strict=True)]


def _terms(position: Position) -> _Terms:
    mine, theirs = (pieces_of(position, side) for side in (position.turn, position.turn.other))
    return [
        ("tempo", [1.0]),
        (f"{len(mine)}v{len(theirs)}", [sum(x) for x in zip(*map(features, mine), strict=True)]),
        (f"{len(theirs)}v{len(mine)}", [-sum(x) for x in zip(*map(features, theirs), strict=True)]),
    ]


def main(games: int) -> None:
    rng, weights = Random(), json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    evaluation = Evaluation(weights)
    fit(weights, [s for _ in range(games) for s in samples_from_a_game(evaluation, rng)], rng)
    rows = (f'  "{name}": {[round(w, 3) for w in row]}' for name, row in weights.items())
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]))
