"""The worker processes that run searches and draw slow pictures."""

import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.ai.budget import Budget
from bot.ai.levels import by_deadline
from bot.concurrency.fair_queue import FairQueue
from bot.concurrency.worker_pool import WorkerPool

_T = TypeVar("_T")

MOST_COMPUTER_TURNS = 200
_SECONDS_TO_DRAW = 30


class Workers:
    """Two pools of worker processes: one for the computer's moves, one for other slow work.

    Each has a queue, in which a member holds one worker at most.
    """

    def __init__(self) -> None:
        self.for_moves = WorkerPool(niceness=10)
        self.move_queue = FairQueue(
            slots=max(2, min(os.cpu_count() or 1, 4)),
            slots_each=1,
            waiting=MOST_COMPUTER_TURNS,
            waiting_each=MOST_COMPUTER_TURNS,
        )
        self.for_extras = WorkerPool(niceness=19)
        """The pool for hints, reviews, replays and puzzles, at a lower priority than moves."""
        self.extras_queue = FairQueue(slots=3, slots_each=1, waiting=30, waiting_each=3)
        self.node_limit: int | None = None
        """If set, this many nodes take the place of each second, and results can be repeated."""

    def budget(self, seconds: float) -> Budget:
        return Budget(nodes=self.node_limit * seconds) if self.node_limit else Budget(seconds)

    async def think(self, search: Callable[[Budget], _T], seconds: float) -> _T:
        """Run a search, as for a hint or a review, in a low-priority worker for so many seconds."""
        return await self.for_extras.run(
            partial(by_deadline, search, self.budget(seconds)), seconds
        )

    async def draw(self, picture: Callable[[], bytes]) -> bytes:
        """Draw a picture in a low-priority worker process, so as not to hold up the event loop."""
        return await self.for_extras.run(picture, _SECONDS_TO_DRAW)

    def close(self) -> None:
        self.for_moves.close()
        self.for_extras.close()
