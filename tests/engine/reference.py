"""The reference data, and the walks through the game that several tests share."""

import csv
import json
from pathlib import Path
from random import Random

from bot.ai.tools.selfplay import rolled_start
from bot.engine import Position

DATA = Path(__file__).parent.parent / "data"


def table(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


LEGAL_MOVES = [json.loads(line) for line in (DATA / "legal_moves.jsonl").read_text().splitlines()]
POSITIONS = [Position.parse(row["position"]) for row in LEGAL_MOVES]


def perft(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.play(move), depth - 1) for move in moves)


def wander(seed, length=25):
    """The positions of a game played at random."""
    rng = Random(seed)
    position = rolled_start(rng, rng.randint(1, 4), no_touch=rng.random() < 0.3)
    for _ in range(length):
        if not (moves := position.legal_moves()):
            return
        yield position
        position = position.play(rng.choice(moves))
