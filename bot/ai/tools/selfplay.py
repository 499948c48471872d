"""Plays whole games between two computer players, for tuning, puzzles and matches."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from bot.ai.budget import Budget
from bot.ai.levels import Level, choose_move
from bot.engine import Move, Position, Side
from bot.engine.outcome import History, Outcome, outcome_of
from bot.engine.starts import roll_start, starting_squares

Player = Callable[[Position, Sequence[Position]], Move]


def rolled_start(rng: Random, blocks: int = 4, **variants: bool) -> Position:
    gold, blue = (starting_squares(side, blocks) for side in Side)
    return roll_start(gold, blue, rng.choice(list(Side)), rng, **variants)


def play_out(position: Position, players: Mapping[Side, Player]) -> tuple[list[Position], Outcome]:
    """Play a game to its end, and return the position before each move and the outcome."""
    earlier: list[Position] = []
    history, outcome = History([position]), outcome_of(position)
    while not outcome:
        move = players[position.turn](position, earlier)
        earlier.append(position)
        outcome = history.add(move, position := position.play(move))
    return earlier, outcome


def level_player(level: Level, rng: Random, budget: Budget) -> Player:
    return lambda now, history: choose_move(level, now, history, rng.getrandbits(32), budget)
