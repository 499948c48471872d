"""`python -m tests.benchmarks.reviews [REPROACHES]`: how many survive 20 times the search.

Games between the lower levels are reviewed as the bot reviews them. Each reproached move is then
searched afresh, with 20 times the seconds of its check. The reproach is withdrawn if by that search
the move misses no proved win, and loses too little for an inaccuracy.
"""

import sys
import time
from itertools import count, cycle
from random import Random
from unittest.mock import patch

from bot.ai.budget import Budget
from bot.ai.levels import warm_up
from bot.ai.review import Check, review
from bot.ai.search import Search
from bot.ai.tools.selfplay import level_player, play_out, rolled_start
from bot.ai.verdicts import LEAST_LOSS, Grade
from bot.engine import Side
from bot.engine.record import Record
from bot.features.study.actions.reviews import SECONDS_A_REVIEW

PAIRS = (("beginner", "casual"), ("casual", "strong"), ("learner", "improver"))


def game_between(levels, rng):
    moves, start = [], rolled_start(rng)

    def recorded(level):
        def choose(position, history):
            moves.append(level_player(level, rng, Budget())(position, history))
            return moves[-1]

        return choose

    _, outcome = play_out(start, dict(zip(Side, map(recorded, levels), strict=True)))
    return Record(start, tuple(moves), outcome, {})


def main(wanted):
    warm_up()
    losses, slowest = [], 0
    for seed, levels in zip(count(), cycle(PAIRS)):
        record = game_between(levels, Random(seed))
        positions, began = list(record.positions()), time.perf_counter()
        with patch.object(Check, "of", wraps=Check.of) as checks:
            found = review(record, (), Budget(SECONDS_A_REVIEW))
        slowest = max(slowest, time.perf_counter() - began)
        for index, move in enumerate(record.moves):
            if found.is_reproached(index + 1):
                deeper = checks.call_args.args[-1].times(20)
                check = Check.of(Search(positions[index], positions[:index]), move, deeper)
                losses.append(100 if check.missed_win_in else check.loss)
        withdrawn = sum(loss < LEAST_LOSS[Grade.INACCURACY] for loss in losses)
        print(f"{seed + 1} games: {withdrawn} of {len(losses)} reproaches withdrawn", flush=True)
        if len(losses) >= wanted:
            break
    slight = sum(loss < LEAST_LOSS[Grade.MISTAKE] for loss in losses) - withdrawn
    print(f"{withdrawn / len(losses):.1%} withdrawn, and {slight} more are only inaccuracies")
    print(f"The slowest review took {slowest:.1f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
