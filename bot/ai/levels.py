"""The computer's eight levels, and how each chooses a move and a printed set-up."""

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
from bot.ai.search import Choice, Search
from bot.ai.tables import piece_of
from bot.engine import Move, Position
from bot.engine.block import ORIENTATIONS, Block
from bot.engine.placing import Placing

Level = Literal[
    "rookie", "learner", "beginner", "improver", "casual", "skilled", "strong", "master"
]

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
    overlook_chance: float = 0
    """The chance, for each legal move, that the level does not notice it."""
    always_scores: bool = True
    """Whether the level scores whenever it can, and so never keeps a block back as a guard."""


STYLES: dict[str, Style] = {
    "rookie": Style(depth=1, noise=6, distance_only=True, idle_chance=0.33, overlook_chance=0.73),
    "learner": Style(depth=1, noise=6, distance_only=True, idle_chance=0.33, overlook_chance=0.53),
    "beginner": Style(depth=1, noise=6, distance_only=True, idle_chance=0.33),
    "improver": Style(depth=1, noise=6, distance_only=True, idle_chance=0.15),
    "casual": Style(depth=3, noise=12, distance_only=True, overlook_chance=0.05),
    "skilled": Style(depth=3, noise=12, overlook_chance=0.03),
    "strong": Style(depth=3, noise=8, always_scores=False),
    "master": Style(depth=DEEPEST, always_scores=False),
}
"""The levels, from the weakest."""


def best_move(position: Position, *, seconds: float, history: Sequence[Position] = ()) -> Move:
    """Return the strongest level's move. `history` is the earlier positions, oldest first."""
    if not position.legal_moves():
        raise ValueError(f"there is no legal move in {position}")
    began = time.perf_counter()
    warm_up()
    return strongest(
        Search(position, history), Budget(seconds - (time.perf_counter() - began))
    ).move


def choose_move(
    level: str, position: Position, history: Sequence[Position], seed: int, budget: Budget
) -> Move:
    style, rng = STYLES[level], Random(seed)
    if level == "master":
        return strongest(Search(position, history), budget).move
    evaluation = racing() if style.distance_only else tuned()
    search = Search(position, history, evaluation=evaluation, use_endings=not style.distance_only)
    bonus = {move: round(rng.gauss(0, style.noise)) for move in position.legal_moves()}
    noticed = _noticed_moves(style, position, rng)
    return search.run(replace(budget, depth=style.depth), noticed, bonus).move


def _noticed_moves(style: Style, position: Position, rng: Random) -> Sequence[Move]:
    """List the moves that a level considers: the legal ones, narrowed at random to weaken it.

    By its `style`, it may see only scoring moves, see only moves that gain nothing, or overlook
    some. There is always at least one.
    """
    moves, side = position.legal_moves(), position.turn
    if style.always_scores and (scoring := [move for move in moves if move.scores]):
        return scoring
    if rng.random() < style.idle_chance:
        now = distances.in_all(position, side)
        if idle := [move for move in moves if distances.in_all(position.play(move), side) == now]:
            return idle
    return [move for move in moves if rng.random() >= style.overlook_chance] or [rng.choice(moves)]


def strongest(search: Search, budget: Budget) -> Choice:
    """Run the search within the budget and return its best move, or a quicker win if one is proved.

    The score is beyond DECIDED, either way, only if the win or loss is certain.
    """
    choice, position = search.run(budget.times(1 - _SHARE_FOR_PROOF)), search.position
    if not search.is_proof(choice.score):
        # A draw rule may spoil this win or loss.
        return choice._replace(score=max(-DECIDED, min(choice.score, DECIDED)))
    if choice.score < 0 or len(position.gold) == len(position.blue) == 1:
        return choice
    most = moves_to_win(choice.score) - 1
    return quicker_win(position, choice, most, budget.times(_SHARE_FOR_PROOF))


def quicker_win(position: Position, choice: Choice, most_moves: int, budget: Budget) -> Choice:
    """Return a move proved to win within `most_moves`, or `choice` if the budget finds none.

    The search prunes unlikely moves, so it can find a slow win before a quick one.
    """
    prover = Prover(position.turn, no_touch=position.no_touch, budget=budget)
    with suppress(OutOfBudgetError):
        if moves := prover.quickest(position, most_moves):
            [move, *_] = prover.winning_moves(position, moves)
            return Choice(move, WON - (2 * moves - 1), choice.depth)
    return choice


def arrange(level: str, placing: Placing) -> Placing:
    """Take the computer's turn in the rulebook's set-up, where each places the opponent's blocks.

    A strong level puts them as far from scoring as it can. A weak one leaves them as rolled.
    """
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
    strongest(Search(Position.parse("a1CH,b1CH/g7CH gold")), Budget(seconds=0))


def by_deadline(think: Callable[[Budget], _T], budget: Budget, deadline: float = inf) -> _T:
    """Call `think` with the budget, cut short if need be so that it ends by `deadline`."""
    warm_up()
    if budget.seconds < inf:
        seconds = max(_LEAST_SECONDS, min(budget.seconds, deadline - time.time()))
        budget = replace(budget, seconds=seconds)
    return think(budget)
