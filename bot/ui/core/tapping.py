"""A move without typing: the menu of tips, then a preview with a button for each landing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from discord import ButtonStyle

from bot.engine import Move, Position
from bot.engine.board import SQUARE_NAMES, Side, Square
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.controls import Choice, Control, Item
from bot.ui.core.markup import lines
from bot.ui.core.message import Attachment, Message
from bot.ui.core.text_board import describe
from bot.ui.pictures import preview_scene, scene_of
from renderer import Scene


class Tapping(NamedTuple):
    """A position to move in, in a game, a lesson or a puzzle, and where its controls lead."""

    position: Position
    totals: dict[Side, int]
    tip: Control
    land: Control
    back: Control
    numbers: tuple[int, ...]

    @property
    def scene(self) -> Scene:
        return scene_of(self.position, self.totals, turn=self.position.turn)

    def menu(self, say: Catalogue, moves: Sequence[Move] = ()) -> Item:
        """A line for each tip of these moves, by default of all. Those that score come first."""
        by_tip: dict[tuple[Square, Square], list[Move]] = {}
        for move in sorted(moves or self.position.legal_moves(), key=lambda move: not move.scores):
            by_tip.setdefault((move.origin, move.tipped), []).append(move)
        choices = [Choice(*_told(say, tuple(hops)), squares) for squares, hops in by_tip.items()]
        return self.tip.menu(say("menu-tips"), choices, *self.numbers)

    def screen(
        self, say: Catalogue, text: str, *, moves: Sequence[Move] = (), scene: Scene | None = None
    ) -> Message:
        picture = board_picture(say, self.position, scene or self.scene)
        return Message(text, picture, [self.menu(say, moves)])

    def preview(self, say: Catalogue, moves: Sequence[Move], task: str = "") -> Message:
        """Moves that share a tip. Even one is asked about, so a slip of the thumb plays nothing."""
        scene = preview_scene(self.position, self.totals, moves)
        landings = [
            self.land.button(
                SQUARE_NAMES[move.end],
                *(*self.numbers, move.origin, move.tipped, move.end),
                style=ButtonStyle.success,
            )
            for move in moves
        ]
        return Message(
            lines(task, say("choose-landing", **_tip(moves[0]))),
            Attachment("preview.png", scene, lines(*_told(say, tuple(moves)))),
            [*landings, self.back.button(say("button-back"), *self.numbers)],
        )


def board_picture(say: Catalogue, position: Position, scene: Scene) -> Attachment:
    return Attachment("board.png", scene, describe(say, position))


def _tip(move: Move) -> dict[str, object]:
    return {"block": SQUARE_NAMES[move.origin], "tip": move.tip, "face": move.face}


@lru_cache(maxsize=4096)
def _told(say: Catalogue, moves: tuple[Move, ...]) -> tuple[str, str]:
    """The tip that these moves share, and where they land."""
    squares = say.join([SQUARE_NAMES[move.end] for move in moves], "or")
    return say("tip-label", **_tip(moves[0])), say("tip-lands", face=moves[0].face, squares=squares)
