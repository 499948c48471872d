"""`python -m tests.benchmarks.strength [MATCH ...]`: the computer's matches, an hour in all.

Each rolled start is played from both sides, and a draw is half a point. The margin is a 95%
interval over those pairs of games.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean, stdev

from bot.ai import best_move
from bot.ai.budget import Budget
from bot.ai.tools.selfplay import level_player, play_out, rolled_start
from bot.engine.board import Side
from tests.benchmarks.baseline import baseline_move


def one_second(rng):
    return lambda position, history: best_move(position, seconds=1, history=history)


def plies(depth):
    return lambda rng: lambda position, history: baseline_move(position, depth, rng)


def level(name, seconds=float("inf")):
    return lambda rng: level_player(name, rng, Budget(seconds=seconds))


MATCHES = {
    "1-ply": (one_second, plies(1), 40),
    "4-ply": (one_second, plies(4), 40),
    "6-ply": (one_second, plies(6), 40),
    "casual-beginner": (level("casual"), level("beginner"), 200),
    "strong-casual": (level("strong"), level("casual"), 200),
    # A fraction of master's time, or this match alone would take hours.
    "master-strong": (level("master", seconds=0.1), level("strong"), 200),
}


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
    # With no spread at all, the rule of three bounds what the games could have missed.
    margin = 1.96 * stdev(pairs) / len(pairs) ** 0.5 or 3 / games
    tally = f"{results[1]} won, {results[0.5]} drawn, {results[0]} lost"
    return f"{fmean(pairs):.1%} ± {margin:.1%} over {games} games ({tally})"


if __name__ == "__main__":
    for name in sys.argv[1:] or MATCHES:
        print(f"{name}: {play_match(*MATCHES[name])}", flush=True)
