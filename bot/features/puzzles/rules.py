"""The daily puzzles: a win in so many moves, with exactly one way to begin."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.ai.proof import Prover
from bot.engine import Move, Position

PUZZLES_FILE = Path(__file__).parent / "puzzles.tsv"
"""Written by `python -m bot.features.puzzles.find`. Weeks of easy Mondays to hard Sundays."""


class Puzzle(NamedTuple):
    position: Position
    moves: int


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    rows = (line.split("\t") for line in PUZZLES_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(Puzzle(Position.parse(position), int(moves)) for position, moves in rows)


def puzzle_of(day: date) -> Puzzle:
    # Day 1 of the calendar was a Monday.
    return all_puzzles()[(day.toordinal() - 1) % len(all_puzzles())]


class Answer(NamedTuple):
    reply: Move | None
    """None if the puzzle is solved, or the defender is Deblockle'd."""
    left: Puzzle


def answer(puzzle: Puzzle, move: Move) -> Answer | None:
    """The toughest defence to a move that still reaches the goal. None for any other move."""
    solver, left = puzzle.position.turn, puzzle.moves - 1
    prover = Prover(solver, no_touch=puzzle.position.no_touch)
    after = puzzle.position.play(move)
    if not prover.wins_within(after, left):
        return None
    if after.winner or after.turn is solver:
        return Answer(None, Puzzle(after, left))

    def toughness(reply: Move) -> tuple[int, int, bool]:
        """The longest defence, then the one that leaves the fewest ways through."""
        position = after.play(reply)
        ways = len(prover.winning_moves(position, left))
        return prover.quickest(position, left) or 0, -ways, reply.scores

    reply = max(after.legal_moves(), key=toughness)
    return Answer(reply, Puzzle(after.play(reply), left))


def clue(puzzle: Puzzle) -> Move:
    """A move that reaches the goal."""
    prover = Prover(puzzle.position.turn, no_touch=puzzle.position.no_touch)
    return prover.winning_moves(*puzzle)[0]
