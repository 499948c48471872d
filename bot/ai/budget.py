"""How much thinking is allowed."""

import time
from dataclasses import dataclass

DEEPEST = 40


class SpentError(Exception):
    """The budget ran out."""


@dataclass(frozen=True, slots=True)
class Budget:
    """A limit in nodes gives the same move on any machine."""

    seconds: float = float("inf")
    nodes: float = float("inf")
    depth: int = DEEPEST

    def times(self, share: float) -> "Budget":
        return Budget(self.seconds * share, self.nodes * share, self.depth)


class Meter:
    """A budget being spent, from now."""

    def __init__(self, budget: Budget) -> None:
        self._nodes, self._most_nodes = 0, budget.nodes
        self._stop_at = time.perf_counter() + budget.seconds

    def count_node(self) -> None:
        self._nodes += 1
        if not self._nodes & 63 and (
            self._nodes > self._most_nodes or time.perf_counter() > self._stop_at
        ):
            raise SpentError
