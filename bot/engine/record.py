"""A whole game as a text file. `docs/game-files.md` describes the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.engine.board import Side
from bot.engine.errors import MoveError, PositionError
from bot.engine.move import Move
from bot.engine.outcome import Ending, History, Outcome, outcome_of
from bot.engine.position import Position
from bot.engine.position_text import NO_TOUCH
from bot.engine.starts import start_from
from bot.engine.words import plain, split

_DESCRIBING = ("game", "gold", "blue", "variants", "tournament", "round", "date")
_HEADINGS = (*_DESCRIBING, "start", "result")
_MARKUP = "[\\s*_`>\"'“”«»-]*"
_HEADING = re.compile(rf"{_MARKUP}({'|'.join(_HEADINGS)}|position){_MARKUP}[:：]", re.IGNORECASE)
_MOVE_NUMBER = re.compile(r"[\W_]*(?:move\W*)?([0-9]{1,9})(?![0-9])")
_UNFINISHED = "unfinished"

_OFF_BOARD = (Ending.RESIGNED, Ending.TIMEOUT, Ending.AGREED, Ending.ABANDONED, Ending.CALLED_OFF)
_WITH_A_WINNER = (Ending.ALL_SCORED, Ending.RESIGNED, Ending.TIMEOUT)


class RecordProblem(StrEnum):
    NO_START = auto()
    REPEATED_HEADING = auto()
    BAD_START = auto()
    VARIANT_MISMATCH = auto()
    WRONG_NUMBER = auto()
    BAD_MOVE = auto()
    MOVE_AFTER_END = auto()
    BAD_RESULT = auto()
    WRONG_RESULT = auto()


class RecordError(ValueError):
    """A fault on one line of a game file. For a bad start or move, `__cause__` says more."""

    def __init__(self, problem: RecordProblem, line: int, detail: str = "") -> None:
        super().__init__(problem, line, detail)
        self.problem = problem
        self.line = line
        self.detail = detail


@dataclass(frozen=True, slots=True)
class Record:
    start: Position
    moves: tuple[Move, ...]
    outcome: Outcome | None
    about: dict[str, str] = field(default_factory=dict)
    """The headings that only describe the game, such as its players and its date."""

    def __str__(self) -> str:
        lines = [
            "# A game of Deblockle. Check it with: deblockle replay FILE",
            *(f"{key.title()}: {' '.join(text.split())}" for key, text in self.about.items()),
            f"Start: {self.start}",
            "",
            *(f"{number}. {move}" for number, move in enumerate(self.moves, 1)),
            "",
            f"Result: {result_text(self.outcome)}",
        ]
        return "\n".join(lines) + "\n"

    @classmethod
    def parse(cls, text: str) -> "Record":
        """Parse a game file and check each move. Raise a RecordError for the first fault found."""
        headings, move_lines = _headings_and_moves(text)
        start = _read_start(headings)
        moves, outcome = _play_through(start, move_lines)
        if "result" in headings:
            outcome = _check_result(*headings["result"], outcome)
        about = {key: text for key, (_, text) in headings.items() if key in _DESCRIBING}
        return cls(start, moves, outcome, about)

    def positions(self) -> Iterator[Position]:
        """Yield the starting position, then the position after each move."""
        yield (position := self.start)
        for move in self.moves:
            yield (position := position.play(move))


def result_text(outcome: Outcome | None) -> str:
    if outcome is None:
        return _UNFINISHED
    verdict = f"{outcome.winner} wins" if outcome.winner else "draw"
    return f"{verdict if outcome.counts else 'no result'} ({outcome.ending.replace('_', ' ')})"


_Line = tuple[int, str]


def _headings_and_moves(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    headings: dict[str, _Line] = {}
    moves = []
    for number, raw in enumerate(re.split("\r\n?|\n", text), 1):
        line = raw.strip()
        if heading := _HEADING.match(line):
            if (key := plain(heading[1]).replace("position", "start")) in headings:
                raise RecordError(RecordProblem.REPEATED_HEADING, number, key.title())
            headings[key] = number, line[heading.end() :].strip()
        elif not line.startswith("#") and split(line):
            moves.append((number, line))
    return headings, moves


def _read_start(headings: dict[str, _Line]) -> Position:
    if "start" not in headings:
        raise RecordError(RecordProblem.NO_START, 1)
    line, text = headings["start"]
    try:
        start = Position.parse(text)
        # A printed set-up can leave both players stuck, and that game is a draw in no moves.
        if start.winner or any(map(start.can_move, Side)):
            start = start_from(start)
    except PositionError as error:
        raise RecordError(RecordProblem.BAD_START, line) from error
    if NO_TOUCH in plain(headings.get("variants", (0, ""))[1]) and not start.no_touch:
        raise RecordError(RecordProblem.VARIANT_MISMATCH, line)
    return start


def _play_through(
    position: Position, lines: list[_Line]
) -> tuple[tuple[Move, ...], Outcome | None]:
    moves: list[Move] = []
    history, outcome = History([position]), outcome_of(position)
    for line, text in lines:
        if outcome:
            raise RecordError(RecordProblem.MOVE_AFTER_END, line, result_text(outcome))
        numbered = _MOVE_NUMBER.match(plain(text))
        if numbered and int(numbered[1]) != len(moves) + 1:
            raise RecordError(RecordProblem.WRONG_NUMBER, line, str(len(moves) + 1))
        try:
            moves.append(move := position.parse_move(text))
        except MoveError as error:
            raise RecordError(RecordProblem.BAD_MOVE, line) from error
        outcome = history.add(move, position := position.play(move))
    return tuple(moves), outcome


def _check_result(line: int, text: str, on_the_board: Outcome | None) -> Outcome | None:
    """Return the outcome that a game file's Result line states, or None for "unfinished".

    Raise a RecordError, with the line number `line`, if the text is unreadable or contradicts
    `on_the_board`, the outcome that the moves led to. The text may omit how the game ended.
    """

    def words(result: str) -> list[str]:
        return re.findall(r"[^\W_]+", plain(result))

    possible: list[Outcome | None] = [None]
    for ending in Ending:
        winners = list(Side) if ending in _WITH_A_WINNER else [None]
        possible += [Outcome(ending, winner) for winner in winners]
    written = words(text)
    matching = [
        outcome
        for outcome in possible
        if written in (words(result_text(outcome)), words(result_text(outcome).partition("(")[0]))
    ]
    if not matching:
        raise RecordError(RecordProblem.BAD_RESULT, line, text)
    for outcome in matching:
        if outcome == on_the_board or (
            not on_the_board and outcome and outcome.ending in _OFF_BOARD
        ):
            return outcome
    raise RecordError(RecordProblem.WRONG_RESULT, line, result_text(on_the_board))
