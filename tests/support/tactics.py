"""Just enough play to steer a test's game where it needs to go."""

from dataclasses import replace

from bot.ai.distances import in_all
from bot.ai.proof import Prover
from bot.features.puzzles.rules import puzzle_of


def quiet_move(position, rng):
    moves = position.legal_moves()
    return rng.choice([move for move in moves if not move.scores] or moves)


def racing_move(position):
    """The first move of the quickest score, if the opponent stood still."""
    side = position.turn
    frontier = [(move, move, position) for move in position.legal_moves()]
    seen = set()
    for first, move, before in frontier:
        if move.scores:
            return first
        after = replace(before.play(move), turn=side)
        if after not in seen:
            seen.add(after)
            frontier += [(first, on, after) for on in after.legal_moves() if on.origin == move.end]
    return position.legal_moves()[0]


def round_trip(start):
    """Four moves, two each, that bring a position back."""

    def search(position, moves):
        if len(moves) == 4:
            return moves if position == start else None
        for move in position.legal_moves():
            home = len(moves) < 2 or (move.origin, move.end) == (moves[-2].end, moves[-2].origin)
            if home and (found := search(position.play(move), [*moves, move])):
                return found
        return None

    return search(start, [])


def todays_puzzle(world):
    return puzzle_of(world.env.now().date())


def key_move(puzzle):
    """A move that wins in time."""
    return Prover(puzzle.position.turn, no_touch=False).winning_moves(*puzzle)[-1]


def brisk_move(position, rng):
    """One of the moves that bring the mover nearest to winning."""
    moves = rng.sample(position.legal_moves(), k=len(position.legal_moves()))
    return min(moves, key=lambda move: in_all(position.play(move), position.turn))
