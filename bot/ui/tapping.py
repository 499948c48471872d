"""A move without typing: a button for each tip, then a preview with one for each landing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from discord import ButtonStyle

from bot.engine import AmbiguousMoveError, Move, Position
from bot.engine.board import SQUARE_NAMES, STRAIGHTS, Side
from bot.engine.errors import SlipError
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, Control
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Attachment, Message
from bot.ui.messages.refusals import why_unreadable
from bot.ui.messages.text_board import describe
from bot.ui.pictures import preview_scene, scene_of
from renderer import Scene

_ARROWS = dict(zip(STRAIGHTS, "↑↓←→", strict=True))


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

    def tips(self, say: Catalogue, moves: Sequence[Move] = ()) -> list[Button]:
        """A row for each block, with its tips among these moves, by default among all."""
        one_each = {
            (move.origin, move.tipped): move for move in moves or self.position.legal_moves()
        }
        return [
            self.tip.button(
                f"{SQUARE_NAMES[move.origin]} {_ARROWS[move.tip]}",
                *(*self.numbers, move.origin, move.tipped),
                style=ButtonStyle.success if move.scores else ButtonStyle.primary,
                row=move.origin,
                face=(move.face, say(f"face-{move.face.name}")),
            )
            # Squares sort as left, down, up, right, which is how the arrows read best.
            for _, move in sorted(one_each.items())
        ]

    def screen(
        self, say: Catalogue, text: str, *, moves: Sequence[Move] = (), scene: Scene | None = None
    ) -> Message:
        picture = board_picture(say, self.position, scene or self.scene)
        return Message(text, picture, self.tips(say, moves))

    def preview(self, say: Catalogue, moves: Sequence[Move], task: str = "") -> Message:
        """Moves that share a tip. Even one is asked about, so a slip of the thumb plays nothing."""
        scene = preview_scene(self.position, self.totals, moves)
        landings = [self.landing(SQUARE_NAMES[move.end], move) for move in moves]
        return Message(
            lines(task, say("choose-landing", **_tip(moves[0]))),
            Attachment(
                "preview.png", scene, lines(*_told(say, moves), describe(say, self.position))
            ),
            [*landings, self.back.button(say("button-back"), *self.numbers)],
        )

    def question(self, say: Catalogue, doubt: AmbiguousMoveError | SlipError) -> Message:
        """What to ask about a typed text that is not surely one move."""
        moves, first = doubt.moves, doubt.moves[0]
        if len({move.tipped for move in moves}) > 1:
            return self.screen(
                say, say("choose-way", block=SQUARE_NAMES[first.origin]), moves=moves
            )
        preview = self.preview(say, moves)
        if len(moves) > 1:
            return preview
        why = why_unreadable(say, doubt) if isinstance(doubt, SlipError) else None
        text = lines(why, say("did-you-mean", move=first, square=SQUARE_NAMES[first.end]))
        play = self.landing(say("button-play-move", move=first), first)
        return replace(preview, text=text, controls=[play, preview.controls[-1]])

    def button(self, say: Catalogue, name: str, moves: Sequence[Move]) -> Button:
        """It plays the move if there is just one, and otherwise shows the position."""
        if len(moves) == 1:
            return self.landing(say("button-move-in", name=name, move=moves[0]), moves[0])
        return self.back.button(name, *self.numbers)

    def landing(self, label: str, move: Move) -> Button:
        numbers = *self.numbers, move.origin, move.tipped, move.end
        return self.land.button(label, *numbers, style=ButtonStyle.success)


def board_picture(say: Catalogue, position: Position, scene: Scene) -> Attachment:
    return Attachment("board.png", scene, describe(say, position))


def _tip(move: Move) -> dict[str, object]:
    return {"block": SQUARE_NAMES[move.origin], "tip": move.tip, "face": move.face}


def _told(say: Catalogue, moves: Sequence[Move]) -> tuple[str, str]:
    """The tip that these moves share, and where they land."""
    squares = say.join([SQUARE_NAMES[move.end] for move in moves], "or")
    return say("tip-label", **_tip(moves[0])), say("tip-lands", face=moves[0].face, squares=squares)
