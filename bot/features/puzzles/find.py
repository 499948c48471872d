"""Generate a year of proved puzzles from self-play: `python -m bot.features.puzzles.find`."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bot.ai.budget import Budget, OutOfBudgetError
from bot.ai.distances import in_all
from bot.ai.proof import Prover
from bot.ai.tools.selfplay import level_player, play_out, rolled_start
from bot.engine import Position, Side
from bot.features.puzzles.rules import PUZZLES_FILE, Puzzle

WEEKS = 53

# Limiting the proof here also limits the bot's work when it checks a solver's move.
_NODES = 20_000


class Kind(NamedTuple):
    moves: int
    cunning: bool
    """Whether the solution is hidden: another first move gets at least as close to scoring."""


WEEK = (
    Kind(2, cunning=False),
    Kind(3, cunning=False),
    Kind(3, cunning=True),
    Kind(4, cunning=False),
    Kind(4, cunning=True),
    Kind(4, cunning=True),
    Kind(5, cunning=True),
)


def kind_of(position: Position) -> Kind | None:
    """Return the kind of puzzle that a position makes, or None if it makes none.

    It needs eight legal moves or more, of which exactly one forces the quickest win. That win must
    take at most five moves, and be proved within the node limit.
    """
    prover = Prover(position.turn, no_touch=position.no_touch, budget=Budget(nodes=_NODES))
    try:
        moves = prover.quickest(position, WEEK[-1].moves)
        keys = prover.winning_moves(position, moves) if moves else []
    except OutOfBudgetError:
        return None
    if not moves or len(keys) != 1 or len(position.legal_moves()) < 8:
        return None
    reached = [in_all(position.play(move), position.turn) for move in position.legal_moves()]
    as_near = sum(distance <= in_all(position.play(keys[0]), position.turn) for distance in reached)
    return Kind(moves, cunning=as_near > 1)


def compose(rng: Random) -> list[Puzzle]:
    found: dict[Kind, list[Puzzle]] = {kind: [] for kind in WEEK}

    def missing(kind: Kind) -> int:
        return WEEKS * WEEK.count(kind) - len(found[kind])

    for game in _games(rng):
        usable = {kind: position for position in game[-14:] if (kind := kind_of(position)) in found}
        # Take one puzzle per game, so that no two look alike, and of the kind most needed.
        if kind := max(usable, key=lambda kind: missing(kind) / WEEK.count(kind), default=None):
            puzzle = Puzzle(usable[kind], kind.moves)
            if puzzle not in found[kind]:
                found[kind].append(puzzle)
        if max(map(missing, found)) <= 0:
            break
    return [found[kind].pop() for _ in range(WEEKS) for kind in WEEK]


def _games(rng: Random) -> Iterator[list[Position]]:
    player = level_player("casual", rng, Budget())
    while True:
        yield play_out(rolled_start(rng), dict.fromkeys(Side, player))[0]


if __name__ == "__main__":
    lines = (f"{position}\t{moves}\n" for position, moves in compose(Random(1)))
    PUZZLES_FILE.write_text("".join(lines), encoding="utf-8")
