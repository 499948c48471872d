"""Errors for text that is not a legal move or position. They carry data, which the ui words."""

from enum import StrEnum, auto

from bot.engine.block import Face
from bot.engine.board import SQUARE_NAMES, Direction, Square
from bot.engine.move import Move


class MoveProblem(StrEnum):
    """Why text cannot be read as a move."""

    EMPTY = auto()
    UNKNOWN_WORD = auto()
    NO_SUCH_SQUARE = auto()
    BLOCK_FIRST = auto()
    OUT_OF_ORDER = auto()


class Rule(StrEnum):
    """The rule that forbids a move."""

    GAME_OVER = auto()
    NO_BLOCK = auto()
    OPPONENTS_BLOCK = auto()
    BLOCK_STUCK = auto()
    TIP_NOT_STRAIGHT = auto()
    TIP_OFF_BOARD = auto()
    TIP_ENDS_ELSEWHERE = auto()
    TIP_BLOCKED = auto()
    STAR_AWAY_FROM_GOAL = auto()
    GOAL_WITHOUT_STAR = auto()
    OPPONENTS_GOAL = auto()
    WRONG_FACE = auto()
    FACE_NOT_ON_AN_EDGE = auto()
    NO_HOP = auto()
    WRONG_HOP = auto()
    HOP_OFF_BOARD = auto()
    HOP_BLOCKED = auto()
    ENDS_ON_STAR = auto()
    HOP_ENDS_ELSEWHERE = auto()
    BROKEN_PATH = auto()
    SLIDE_RUNS_ON = auto()
    HOP_OUT_OF_REACH = auto()
    OUT_OF_REACH = auto()
    TOUCHING = auto()


class PositionProblem(StrEnum):
    """Why text is not a position, or why a game cannot start from a position."""

    SHAPE = auto()
    BAD_BLOCK = auto()
    NO_SUCH_SQUARE = auto()
    BAD_FACES = auto()
    ON_STAR_SQUARE = auto()
    SQUARE_USED_TWICE = auto()
    TOO_MANY_BLOCKS = auto()
    NO_BLOCKS = auto()
    BAD_TURN = auto()
    UNKNOWN_WORD = auto()
    OPPONENTS_TOUCH = auto()
    NOBODY_CAN_MOVE = auto()


class MoveError(ValueError):
    """The text does not name exactly one legal move."""


class UnreadableMoveError(MoveError):
    """The text cannot be read as a move. `flaw` says why, and `word` is the word at fault."""

    def __init__(self, flaw: MoveProblem, word: str = "") -> None:
        super().__init__(flaw, word)
        self.flaw = flaw
        self.word = word

    def __str__(self) -> str:
        return _describe(self.flaw, self.word)


class SlipError(UnreadableMoveError):
    """The typed move has a typo, and correcting it gives one or more legal moves.

    `moves` holds them, so that the player can be asked which they meant.
    """

    def __init__(self, flaw: MoveProblem, word: str, moves: tuple[Move, ...]) -> None:
        super().__init__(flaw, word)
        self.moves = moves


class IllegalMoveError(MoveError):
    """The move breaks `rule`, on `square`. `moves` are the legal moves most like it."""

    def __init__(
        self,
        rule: Rule,
        *,
        block: Square | None = None,
        tip: Direction | None = None,
        face: Face | None = None,
        named: Face | None = None,
        square: Square | None = None,
        moves: tuple[Move, ...] = (),
    ) -> None:
        super().__init__(rule)
        self.rule = rule
        self.block = block
        self.tip = tip
        self.face = face
        self.named = named
        self.square = square
        self.moves = moves

    def __str__(self) -> str:
        return _describe(self.rule, "" if self.square is None else SQUARE_NAMES[self.square])


class AmbiguousMoveError(MoveError):
    def __init__(self, moves: tuple[Move, ...]) -> None:
        super().__init__(moves)
        self.moves = moves

    def __str__(self) -> str:
        return _describe("ambiguous", " ".join(move.compact for move in self.moves))


class PositionError(ValueError):
    def __init__(self, problem: PositionProblem, text: str = "") -> None:
        super().__init__(problem, text)
        self.problem = problem
        self.text = text

    def __str__(self) -> str:
        if self.problem is PositionProblem.SHAPE:
            return f"expected GOLD/BLUE TURN, as in 'b2CH/e7CL gold', not {self.text!r}"
        return _describe(self.problem, self.text)


def _describe(reason: str, detail: str) -> str:
    words = reason.replace("_", " ")
    return f"{words}: {detail!r}" if detail else words
