"""The screen that steps through a line (a sequence of moves that the computer expects)."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ai.routes import total_distance
from bot.engine import Move, Position, Side
from bot.features.study.actions import boards
from bot.features.study.actions.errors import StudyReason
from bot.features.study.rules import Board
from bot.features.study.ui.wording import picture_of, played_line
from bot.play import RefusalError
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines


async def line_button(
    ctx: Context, kind: str, start: Position, moves: Sequence[Move], way_back: Button
) -> Button:
    """Store a sequence of moves from `start`, and return a button that opens it to step through.

    Its screen has the title `line-KIND` from the catalogue, any `line-KIND-end` after the last
    move, and the button `way_back`.
    """
    line = await boards.add_line(ctx.request, kind, start, moves, (way_back.label, way_back.id))
    return step_to.button(ctx.say("button-line"), line.id, 1, 0, style=ButtonStyle.primary)


async def show_line(
    ctx: Context, kind: str, start: Position, moves: Sequence[Move], way_back: Button
) -> None:
    """Store a sequence of moves from `start`, and show the screen that steps through it, at move 1.

    `kind` selects the screen's title, and `way_back` is the button that leaves it.
    """
    line = await boards.add_line(ctx.request, kind, start, moves, (way_back.label, way_back.id))
    await ctx.next_screen(_message(ctx.say, line, 1))


@control("line")
async def step_to(ctx: Context, board_id: int, number: int, _slot: int) -> None:
    """Show a stored sequence of moves as it stands after move `number`.

    `_slot` is unused: it only gives distinct ids to two buttons that lead to the same move.
    """
    await ctx.next_screen(_message(ctx.say, await boards.load(ctx.request, board_id), number))


def _message(say: Catalogue, line: Board, number: int) -> Message:
    if not line.way_back:
        raise RefusalError(StudyReason.BOARD_ERASED)
    last = len(line.steps) - 1
    shown = line.up_to((number := min(number, last)) + 1)
    position, ending = shown.position, f"line-{line.kind}-end"
    if position.winner:
        standing = say("side-has-won", side=position.winner)
    else:
        totals = {str(side): total_distance(position, side) for side in Side}
        standing = say("race", **totals)
        if number == last:
            standing = lines(standing, say(ending if ending in say else "line-end"))
    text = lines(
        say(f"line-{line.kind}"),
        played_line(say, shown.last_turn) or say("line-start", side=position.turn),
        standing,
        say("line-footer", number=number, moves=last),
    )
    targets = {"◀": max(0, number - 1), "▶": min(last, number + 1), "⏭": last}
    buttons = [
        step_to.button(label, line.id, to, slot, disabled=to == number)
        for slot, (label, to) in enumerate(targets.items())
    ]
    return Message(text, picture_of(say, shown), [*buttons, Button(*line.way_back)])
