"""The daily puzzles, a member's attempt at one, and how the moves of an attempt are checked."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.ai.proof import Prover
from bot.ai.routes import total_distance
from bot.engine import Move, Position

PUZZLES_FILE = Path(__file__).parent / "puzzles.tsv"
"""One puzzle a day, from easy Mondays to hard Sundays. `find.py` writes this file."""
FIRST_LEVEL, HIGHEST_LEVEL = 2, 7


class Puzzle(NamedTuple):
    """A position in which the side to move can force a win within `moves` moves."""

    position: Position
    moves: int


class Attempt(NamedTuple):
    """A member's progress in one day's puzzle."""

    day: date
    position: Position
    moves_left: int
    practice: bool = False
    """Whether it counts for no streak, being an old puzzle or one whose solution was shown."""
    missed: bool = False
    """Whether the member has played a wrong move or asked for a clue."""

    @property
    def difficulty(self) -> int:
        return self.day.isoweekday()

    @property
    def is_solved(self) -> bool:
        return bool(self.position.winner)


def open_days(today: date) -> tuple[date, date]:
    """Return today and yesterday: the days whose daily puzzles can still be solved for a streak.

    There are two, so that every time zone has a full day.
    """
    return today, today - timedelta(days=1)


def level_after(level: int, attempt: Attempt) -> int:
    """Return the member's puzzle level, from 1 to 7, after a missed or solved attempt.

    A miss lowers it by one, unless the puzzle was harder than the level. Solving without a miss
    raises it by one, unless the puzzle was easier.
    """
    if attempt.missed:
        return max(1, level - (attempt.difficulty <= level))
    return min(HIGHEST_LEVEL, level + (attempt.difficulty >= level))


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    rows = (line.split("\t") for line in PUZZLES_FILE.read_text(encoding="utf-8").splitlines())
    return tuple(Puzzle(Position.parse(position), int(moves)) for position, moves in rows)


def puzzle_of(day: date) -> Puzzle:
    # Ordinal 1 is a Monday, and so is the file's first line.
    return all_puzzles()[(day.toordinal() - 1) % len(all_puzzles())]


def giveaways(position: Position) -> list[Position]:
    """List the positions in which to refuse the computer's help, so as not to solve a puzzle.

    That is the puzzle's `position` itself, since help is also refused where only a block or two
    differ. With one block a side only an exact match is refused, so the position after each move is
    listed too.
    """
    is_lone = len(position.gold) == len(position.blue) == 1
    return [position, *map(position.play, position.legal_moves() if is_lone else ())]


class Defence(NamedTuple):
    reply: Move | None
    """The defender's move, or None if the puzzle is solved or the defender is Deblockle'd."""
    remaining: Puzzle


def best_defence(puzzle: Puzzle, move: Move) -> Defence | None:
    """Return the toughest defence to the solver's move, or None if the move is wrong."""
    solver, left = puzzle.position.turn, puzzle.moves - 1
    prover = Prover(solver, no_touch=puzzle.position.no_touch)
    after = puzzle.position.play(move)
    if not prover.wins_within(after, left):
        return None
    if after.winner or after.turn is solver:
        return Defence(None, Puzzle(after, left))

    def toughness(reply: Move) -> tuple[int, int, bool]:
        """Rank a reply by how long it delays the win, then by how few winning moves it leaves."""
        position = after.play(reply)
        ways = len(prover.winning_moves(position, left))
        return prover.quickest(position, left) or 0, -ways, reply.scores

    reply = max(after.legal_moves(), key=toughness)
    return Defence(reply, Puzzle(after.play(reply), left))


def clue(puzzle: Puzzle) -> Move:
    """Return a first move that solves the puzzle."""
    prover = Prover(puzzle.position.turn, no_touch=puzzle.position.no_touch)
    return prover.winning_moves(*puzzle)[0]


def solution(puzzle: Puzzle) -> list[Move]:
    """Return the line that solves a puzzle against the toughest defence."""
    line = []
    while not puzzle.position.winner:
        defence = best_defence(puzzle, move := clue(puzzle))
        assert defence
        line += [move, defence.reply] if defence.reply else [move]
        puzzle = defence.remaining
    return line


def refutation(puzzle: Puzzle, wrong: Move) -> list[Move]:
    """Return both sides' moves that show why `wrong` fails, beginning with it.

    The solver heads for the goal, and the defender answers with moves that are proved to stop the
    win. It ends when the puzzle's moves are used up or the game is over.
    """
    solver, defender = puzzle.position.turn, puzzle.position.turn.other
    prover = Prover(solver, no_touch=puzzle.position.no_touch)

    def lead(after: Position) -> tuple[bool, int, int]:
        """Return a sort key that is higher the better a position is for the defender.

        A win counts most, then the solver being far from scoring, then the defender being near.
        """
        distances = total_distance(after, solver), -total_distance(after, defender)
        return after.winner is defender, *distances

    line, position, left = [wrong], puzzle.position.play(wrong), puzzle.moves - 1
    while left and (afters := {move: position.play(move) for move in position.legal_moves()}):
        ranked = sorted(afters, key=lambda move: lead(afters[move]))
        if position.turn is solver:
            move, left = ranked[0], left - 1
        else:
            holding = (each for each in ranked[::-1] if not prover.wins_within(afters[each], left))
            move = next(holding, ranked[-1])
        line.append(move)
        position = afters[move]
    return line


def judge(puzzle: Puzzle, move: Move) -> Defence | list[Move]:
    """Return the defence to a right move, or the refutation of a wrong one."""
    return best_defence(puzzle, move) or refutation(puzzle, move)
