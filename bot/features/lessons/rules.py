"""The lessons in teaching order. Each is a position in which Gold must find one move."""

from typing import NamedTuple

from bot.ai.hints import Point, facts_of
from bot.engine import Face, Move, Position
from bot.engine.board import SQUARES, Square


class Lesson(NamedTuple):
    """A position and its task: bring a face on top (on `target`, if set), or achieve a tactic."""

    name: str
    position: Position
    task: Face | Point
    target: Square | None = None

    def is_passed_by(self, move: Move) -> bool:
        if isinstance(self.task, Face):
            return move.face is self.task and self.target in (None, move.end)
        return any(fact.point is self.task for fact in facts_of(self.position, move))


LESSONS = tuple(
    Lesson(name, Position.parse(f"{blocks} gold"), task, SQUARES.get(target))
    for name, blocks, task, target in (
        ("edges", "d4CH/g7CL", Face.STOP, ""),
        ("cross", "c4SC/g7CL", Face.CROSS, "d3"),
        ("x", "c3SC/b4CL,c5CL", Face.X, "b5"),
        ("slider", "f4SC/b4CL", Face.SLIDER, "c4"),
        ("hoops", "b4SC/d4CL", Face.HOOPS, "e5"),
        ("scoring", "c6CH,d5CH/g7CL", Face.STAR, ""),
        ("lining-up", "c5TC/a7CH", Point.SCORES_IN_TWO, ""),
        ("blocking", "b3SC/e3CT", Point.STOPS_SCORING, ""),
    )
)
