"""The computer's four levels, and how each chooses a move and a printed set-up."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations
from math import inf
from random import Random
from typing import Literal, TypeVar

from bot.ai import distances
from bot.ai.budget import DEEPEST, Budget, OutOfBudgetError
from bot.ai.evaluation import DECIDED, WON, moves_to_win, racing, tuned
from bot.ai.proof import Prover
from bot.ai.search import Search, Verdict
from bot.ai.tables import piece_of
from bot.engine import Move, Position
from bot.engine.block import ORIENTATIONS, Block
from bot.engine.placing import Placing

Level = Literal["beginner", "casual", "strong", "master"]

# The share of a budget that is kept for finding a quicker win than the search did.
_SHARE_FOR_PROOF = 0.1

_T = TypeVar("_T")
_LEAST_SECONDS = 0.02


@dataclass(frozen=True, slots=True)
class Style:
    depth: int
    noise: int = 0
    """The standard deviation of the error added to each move's score. One move's lead is 50."""
    distance_only: bool = False
    """Whether the level judges a position only by each block's distance from scoring."""
    idle_chance: float = 0
    """The chance that the level picks a move which brings it no nearer to scoring."""


STYLES: dict[str, Style] = {
    "beginner": Style(depth=1, noise=6, distance_only=True, idle_chance=0.4),
    "casual": Style(depth=2, noise=12, distance_only=True),
    "strong": Style(depth=3, noise=8),
    "master": Style(depth=DEEPEST),
}


def best_move(position: Position, *, seconds: float, history: Sequence[Position] = ()) -> Move:
    """Return the strongest level's move. `history` is the earlier positions, oldest first."""
    began = time.perf_counter()
    warm_up()
    return strongest(position, history, Budget(seconds - (time.perf_counter() - began))).move


def choose_move(
    level: str, position: Position, history: Sequence[Position], seed: int, budget: Budget
) -> Move:
    style, rng = STYLES[level], Random(seed)
    if level == "master":
        return strongest(position, history, budget).move
    evaluation = racing() if style.distance_only else tuned()
    search = Search(position, history, evaluation=evaluation, use_endings=not style.distance_only)
    moves = position.legal_moves()
    bonus = {move: round(rng.gauss(0, style.noise)) for move in moves}
    idle = _idle_moves(position) if rng.random() < style.idle_chance else ()
    return search.run(replace(budget, depth=style.depth), idle, bonus).move


def _idle_moves(position: Position) -> list[Move]:
    """List the moves that keep the side's distance from scoring the same. Empty if it can score."""
    moves, side = position.legal_moves(), position.turn
    if any(move.scores for move in moves):
        return []
    now = distances.in_all(position, side)
    return [move for move in moves if distances.in_all(position.play(move), side) == now]


def strongest(position: Position, history: Sequence[Position], budget: Budget) -> Verdict:
    if not position.legal_moves():
        raise ValueError(f"there is no legal move in {position}")
    search = Search(position, history)
    verdict = search.run(budget.times(1 - _SHARE_FOR_PROOF))
    if not search.is_proof(verdict.score):
        # A draw rule may spoil this win or loss, so callers must not take the score as proved.
        return verdict._replace(score=max(-DECIDED, min(verdict.score, DECIDED)))
    if verdict.score < 0 or len(position.gold) == len(position.blue) == 1:
        return verdict
    # The search prunes unlikely moves, so it can find a slow win before a quick one.
    prover = Prover(
        position.turn, no_touch=position.no_touch, budget=budget.times(_SHARE_FOR_PROOF)
    )
    with suppress(OutOfBudgetError):
        if moves := prover.quickest(position, moves_to_win(verdict.score) - 1):
            [move, *_] = prover.winning_moves(position, moves)
            return Verdict(move, WON - (2 * moves - 1), verdict.depth)
    return verdict


def arrange(level: str, placing: Placing) -> Placing:
    """Place the opponent's blocks as far from scoring as they go. Weak levels trust to luck."""
    if STYLES[level].distance_only:
        return placing.place_the_rest()
    owner, far = placing.placer.other, distances.expected_moves(0.5)

    def distance(block: Block) -> float:
        return far[piece_of(block, owner)]

    def worst_orientation(here: Block, rolled: Block) -> Block:
        turns = (Block(here.square, *faces) for faces in ORIENTATIONS if faces[0] is rolled.top)
        return max(turns, key=distance)

    waiting = placing.waiting
    layouts = (list(map(worst_orientation, waiting, order)) for order in permutations(waiting))
    for block in max(layouts, key=lambda layout: sum(map(distance, layout))):
        placing = placing.place(block.top, block.north)
    return placing


@cache
def warm_up() -> None:
    """Build the search's lookup tables ahead of the first move. It takes about half a second."""
    strongest(Position.parse("a1CH,b1CH/g7CH gold"), (), Budget(seconds=0))


def by_deadline(think: Callable[[Budget], _T], budget: Budget, deadline: float = inf) -> _T:
    """Call `think` with the budget, cut short if need be so that it ends by `deadline`."""
    warm_up()
    if budget.seconds < inf:
        seconds = max(_LEAST_SECONDS, min(budget.seconds, deadline - time.time()))
        budget = replace(budget, seconds=seconds)
    return think(budget)
