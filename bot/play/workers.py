"""The processes that think and draw. The computer's moves have their own, and go first."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import TypeVar

from bot.ai.budget import Budget
from bot.ai.levels import warm_up
from bot.concurrency.fair_queue import FairQueue
from bot.concurrency.worker_pool import WorkerPool

_T = TypeVar("_T")

MOST_COMPUTER_TURNS = 200
_LEAST_SECONDS = 0.02


class Workers:
    """Each pool has a queue, in which a member holds one worker at most."""

    def __init__(self) -> None:
        self.for_moves = WorkerPool(niceness=10)
        self.move_queue = FairQueue(
            slots=max(2, min(os.cpu_count() or 1, 4)),
            slots_each=1,
            waiting=MOST_COMPUTER_TURNS,
            waiting_each=MOST_COMPUTER_TURNS,
        )
        self.for_extras = WorkerPool(niceness=19)
        """Hints, reviews, replays, puzzles and plots."""
        self.extras_queue = FairQueue(slots=3, slots_each=1, waiting=30, waiting_each=3)
        self.node_limit: int | None = None
        """If set, this many nodes take the place of each second, and results can be repeated."""

    def budget(self, seconds: float) -> Budget:
        return Budget(nodes=self.node_limit * seconds) if self.node_limit else Budget(seconds)

    def close(self) -> None:
        self.for_moves.close()
        self.for_extras.close()


def by_deadline(think: Callable[[Budget], _T], budget: Budget, deadline: float = inf) -> _T:
    """In a worker. Time spent in the queue, or starting up, comes out of the time for thinking."""
    warm_up()
    if budget.seconds < inf:
        seconds = max(_LEAST_SECONDS, min(budget.seconds, deadline - time.time()))
        budget = replace(budget, seconds=seconds)
    return think(budget)
