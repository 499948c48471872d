"""The lessons in teaching order. Each is a position in which Gold must find one move."""

from typing import NamedTuple

from bot.ai.hints import Point, facts_of
from bot.engine import Face, Move, Position
from bot.engine.board import SQUARES, Square


class Lesson(NamedTuple):
    """A teaching position and its task: to bring a given face on top, or to play a given tactic."""

    name: str
    position: Position
    task: Face | Point
    target: Square | None = None
    """The marked square. With a face for its task, the move must end there."""
    goes_on: bool = False
    """Whether the next in the list is a further move of the same lesson."""

    def is_passed_by(self, move: Move) -> bool:
        if isinstance(self.task, Face):
            return move.face is self.task and self.target in (None, move.end)
        return any(fact.point is self.task for fact in facts_of(self.position, move))

    def has_right_tip(self, move: Move) -> bool:
        """Whether this move tips the same block the same way as a move that passes the lesson."""
        passing = filter(self.is_passed_by, self.position.legal_moves())
        return any((each.origin, each.tip) == (move.origin, move.tip) for each in passing)


def _lesson(
    name: str, blocks: str, task: Face | Point, target: str = "", *, goes_on: bool = False
) -> Lesson:
    return Lesson(name, Position.parse(f"{blocks} gold"), task, SQUARES.get(target), goes_on)


# Buttons' ids hold an index into this, so new entries must go at the end.
LESSONS = (
    _lesson("edges", "d4CH/g7CL", Face.STOP),
    _lesson("cross", "c4SC/g7CL", Face.CROSS, "d3"),
    _lesson("x", "c3SC/b4CL,c5CL", Face.X, "b5"),
    _lesson("slider", "f4SC/b4CL", Face.SLIDER, "c4"),
    _lesson("hoops", "b4SC/d4CL", Face.HOOPS, "e5"),
    _lesson("scoring", "c6CH,d5CH/g7CL", Face.STAR),
    _lesson("lining-up", "c5TC/a7CH", Point.SCORES_IN_TWO),
    _lesson("blocking", "b3SC/e3CT", Point.STOPS_SCORING),
    _lesson("planning", "b3HS/g7CL", Point.NEARER, "d7", goes_on=True),
    _lesson("planning-second", "c4CS/g7CL", Point.SCORES_IN_TWO, "d7", goes_on=True),
    _lesson("planning-third", "d7LS/g7CL", Face.STAR),
    _lesson("cutting-off", "f2TC/e7LX", Point.HINDERS),
)


def number_of(index: int) -> int:
    """Return the lesson number, from 1, of `LESSONS[index]`. A lesson may span several entries."""
    return 1 + sum(not lesson.goes_on for lesson in LESSONS[:index])


def first_of(index: int) -> Lesson:
    """Return the first entry of the lesson that an entry of LESSONS belongs to."""
    return next(each for at, each in enumerate(LESSONS) if number_of(at) == number_of(index))
