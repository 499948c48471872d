"""Moving by buttons: the player picks a tip, sees a preview, then picks a landing square."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar, NamedTuple, Self

from discord import ButtonStyle

from bot.engine import AmbiguousMoveError, Move, Position
from bot.engine.board import SQUARE_NAMES, STRAIGHTS, Side
from bot.engine.errors import SlipError
from bot.play.games.moves import Tap, after_tip
from bot.ui.context import Context
from bot.ui.messages import Attachment, Button, Catalogue, Control, Message, lines
from bot.ui.messages.refusals import why_unreadable
from bot.ui.messages.text_board import describe
from bot.ui.pictures import preview_scene, scene_of
from renderer import Scene

_ARROWS = dict(zip(STRAIGHTS, "↑↓←→", strict=True))


class Controls(NamedTuple):
    tip: Control
    land: Control
    back: Control


@dataclass(frozen=True)
class Tapping(ABC):
    """A position that a member moves in by buttons. A subclass says how to load and play one."""

    control_names: ClassVar[tuple[str, str, str]]
    """The names of the buttons that choose a tip, choose a landing, and go back."""
    number_count: ClassVar[int]

    position: Position
    totals: dict[Side, int]
    """How many blocks each side began with."""
    numbers: tuple[int, ...]
    """The numbers that identify this position in a button's id, such as a game id and revision."""

    @classmethod
    @abstractmethod
    async def load(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        """Load the position that a button's numbers identify. Refuse if it cannot be moved in."""

    @abstractmethod
    async def show(self, ctx: Context) -> None:
        """Show the position privately, with a button for each tip."""

    @classmethod
    @abstractmethod
    async def land(cls, ctx: Context, numbers: Sequence[int], tap: Tap) -> None:
        """Play a tapped move in the position that a button's numbers identify."""

    def task(self, _say: Catalogue) -> str:
        """Return the instruction to show above a tip's preview, if there is one."""
        return ""

    @classmethod
    @cache
    def controls(cls) -> Controls:
        async def tip(ctx: Context, *numbers: int) -> None:
            tapping = await cls.load(ctx, numbers[:-2])
            moves = after_tip(tapping.position.legal_moves(), *numbers[-2:])
            await ctx.next_screen(tapping.preview(ctx.say, moves))

        async def land(ctx: Context, *numbers: int) -> None:
            await cls.land(ctx, numbers[:-3], Tap(*numbers[-3:]))

        async def back(ctx: Context, *numbers: int) -> None:
            await (await cls.load(ctx, numbers)).show(ctx)

        (tip_name, land_name, back_name), count = cls.control_names, cls.number_count
        return Controls(
            Control(tip_name, tip, count + 2),
            Control(land_name, land, count + 3),
            Control(back_name, back, count),
        )

    @property
    def scene(self) -> Scene:
        return scene_of(self.position, self.totals, turn=self.position.turn)

    def tips(self, say: Catalogue, moves: Sequence[Move] = ()) -> list[Button]:
        """Make a button for each tip in `moves` (by default all legal ones), a row per block."""
        one_each = {
            (move.origin, move.tipped): move for move in moves or self.position.legal_moves()
        }
        return [
            self.controls().tip.button(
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

    def preview(self, say: Catalogue, moves: Sequence[Move]) -> Message:
        """Build the preview of moves that share a tip, with a button for each landing square.

        Even a single landing needs a press, so that a mistaken tap plays nothing.
        """
        first, squares = moves[0], [SQUARE_NAMES[move.end] for move in moves]
        tip = {"block": SQUARE_NAMES[first.origin], "tip": first.tip, "face": first.face}
        lands = say("tip-lands", face=first.face, squares=say.join(squares, "or"))
        alt_text = lines(say("tip-label", **tip), lands, describe(say, self.position))
        landings = map(self.landing, squares, moves)
        scene = replace(preview_scene(self.position, self.totals, moves), target=self.scene.target)
        return Message(
            lines(self.task(say), say("choose-landing", **tip)),
            Attachment("preview.png", scene, alt_text),
            [*landings, self.controls().back.button(say("button-back"), *self.numbers)],
        )

    def question(self, say: Catalogue, doubt: AmbiguousMoveError | SlipError) -> Message:
        """Build the message that asks which move an ambiguous or misspelt typed move meant."""
        moves, first = doubt.moves, doubt.moves[0]
        why = why_unreadable(say, doubt) if isinstance(doubt, SlipError) else None
        if len({(move.origin, move.tipped) for move in moves}) > 1:
            which = "choose-way" if len({move.origin for move in moves}) == 1 else "choose-tip"
            text = lines(why, say(which, block=SQUARE_NAMES[first.origin]))
            return self.screen(say, text, moves=moves)
        preview = self.preview(say, moves)
        if len(moves) > 1:
            return replace(preview, text=lines(why, preview.text))
        text = lines(why, say("did-you-mean", move=first, square=SQUARE_NAMES[first.end]))
        play = self.landing(say("button-play-move", move=first), first)
        return replace(preview, text=text, controls=[play, preview.controls[-1]])

    def button(self, say: Catalogue, name: str, moves: Sequence[Move]) -> Button:
        """Make a button that plays the move if `moves` has just one, or else shows the position.

        `name` is what the label calls the game or exercise.
        """
        if len(moves) == 1:
            return self.landing(say("button-move-in", name=name, move=moves[0]), moves[0])
        return self.controls().back.button(name, *self.numbers)

    def landing(self, label: str, move: Move) -> Button:
        """Make a button that plays this move."""
        numbers = *self.numbers, move.origin, move.tipped, move.end
        return self.controls().land.button(label, *numbers, style=ButtonStyle.success)


def board_picture(say: Catalogue, position: Position, scene: Scene) -> Attachment:
    return Attachment("board.png", scene, describe(say, position))
