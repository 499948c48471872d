"""`python -m tests.benchmarks.strength [MATCH ...]`: the computer's matches.

Each rolled start is played from both sides, and a draw is half a point. The interval is Wilson's,
at 95%, with each such pair of games as one trial.
"""

import sys
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

from bot.ai import best_move
from bot.ai.budget import Budget
from bot.ai.distances import alone
from bot.ai.levels import STYLES
from bot.ai.tables import piece_of
from bot.ai.tools.selfplay import level_player, play_out, rolled_start
from bot.engine.board import Side
from tests.benchmarks.baseline import baseline_move


def one_second(rng):
    return lambda position, history: best_move(position, seconds=1, history=history)


def plies(depth):
    return lambda rng: lambda position, history: baseline_move(position, depth, rng)


def level(name):
    # A fraction of master's time, or its match alone would take hours.
    budget = Budget(seconds=0.1) if name == "master" else Budget()
    return lambda rng: level_player(name, rng, budget)


def newcomer(rng):
    """Scores if it can, else lines a block up to score next turn, else moves at random."""

    def lines_up(position, move):
        landed = position.block_on(move.origin).tipped(move.tip, move.end)
        return alone()[piece_of(landed, position.turn)] == 1

    def choose(position, history):
        legal = position.legal_moves()
        scoring = [move for move in legal if move.scores]
        return rng.choice(scoring or [move for move in legal if lines_up(position, move)] or legal)

    return choose


MATCHES = {
    "1-ply": (one_second, plies(1), 40),
    "4-ply": (one_second, plies(4), 40),
    "6-ply": (one_second, plies(6), 40),
    "newcomer-rookie": (newcomer, level("rookie"), 200),
    **{f"{high}-{low}": (level(high), level(low), 200) for low, high in pairwise(STYLES)},
}


def wilson(score, trials, z=1.96):
    """Unlike a plain margin, it stays within 0 and 1 and does not vanish when every game is won."""
    middle = score + z**2 / (2 * trials)
    spread = z * (score * (1 - score) / trials + (z / (2 * trials)) ** 2) ** 0.5
    return [(middle + each) / (1 + z**2 / trials) for each in (-spread, spread)]


def play_match(ours, theirs, games):
    pairs, results = [], Counter()
    for seed in range(games // 2):
        rng = Random(1000 + seed)
        start, points = rolled_start(rng), []
        for side in Side:
            _, outcome = play_out(start, {side: ours(rng), side.other: theirs(rng)})
            points.append({side: 1, None: 0.5, side.other: 0}[outcome.winner])
        results.update(points)
        pairs.append(fmean(points))
    low, high = wilson(fmean(pairs), len(pairs))
    tally = f"{results[1]} won, {results[0.5]} drawn, {results[0]} lost"
    return f"{fmean(pairs):.1%} ({low:.1%} to {high:.1%}) over {games} games ({tally})"


if __name__ == "__main__":
    for name in sys.argv[1:] or MATCHES:
        print(f"{name}: {play_match(*MATCHES[name])}", flush=True)
