"""Limits on a search's time, nodes and depth."""

import time
from dataclasses import dataclass

DEEPEST = 40


class OutOfBudgetError(Exception):
    """The search has used up its budget."""


@dataclass(frozen=True, slots=True)
class Budget:
    """The most seconds, nodes (positions visited) and depth that one search may use.

    Unlike a time limit, a node limit gives the same move on any machine.
    """

    seconds: float = float("inf")
    nodes: float = float("inf")
    depth: int = DEEPEST

    def times(self, share: float) -> "Budget":
        return Budget(self.seconds * share, self.nodes * share, self.depth)


class Meter:
    """Counts a search's nodes and time, and raises OutOfBudgetError past its budget."""

    def __init__(self, budget: Budget) -> None:
        self._nodes, self._most_nodes = 0, budget.nodes
        self._stop_at = time.perf_counter() + budget.seconds

    def count_node(self) -> None:
        self._nodes += 1
        if not self._nodes & 63 and (
            self._nodes > self._most_nodes or time.perf_counter() > self._stop_at
        ):
            raise OutOfBudgetError
