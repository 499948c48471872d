"""The editor, in which a member copies a real board onto their analysis board, block by block."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES, Face, Position, Side
from bot.engine.block import OPPOSITE
from bot.engine.board import SIZE
from bot.engine.errors import PositionError
from bot.engine.position_text import MOST_BLOCKS
from bot.features.study import rules
from bot.features.study.actions import boards
from bot.features.study.rules import Board
from bot.features.study.ui import controls
from bot.features.study.ui.analysis import show, why_unplayable
from bot.play import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.messages.controls import Control, control_id
from bot.ui.messages.forms import Form, Question
from bot.ui.pictures import blocks_left, scene_of
from bot.ui.tapping import board_picture

# Buttons' ids hold indexes into these.
_SIDES, _FACES = tuple(Side), tuple(Face)
_UNANSWERED = 99


class Answers(NamedTuple):
    """The answers in the editor's form for adding a block, each as the chosen option's index."""

    side: int
    file: int = _UNANSWERED
    rank: int = _UNANSWERED
    top: int = _UNANSWERED
    front: int = _UNANSWERED


@control(controls.EDIT)
async def edit(ctx: Context, board_id: int, step_count: int) -> None:
    board = await boards.load_analysis(ctx.request, board_id, step_count)
    await ctx.next_screen(_editor(ctx.say, board, ctx.say("edit-introduction")))


@control("edit_undo")
async def undo(ctx: Context, board_id: int, step_count: int) -> None:
    board = await boards.load_analysis(ctx.request, board_id, step_count - 1)
    await ctx.next_screen(_editor(ctx.say, await boards.save(ctx.request, board)))


@control("edit_clear")
async def clear(ctx: Context, board_id: int, step_count: int) -> None:
    await _change(ctx, board_id, step_count, lambda old: replace(old, gold=(), blue=()))


@control("edit_remove")
async def remove(ctx: Context, board_id: int, step_count: int, square: int) -> None:
    await _change(ctx, board_id, step_count, lambda old: rules.without_block(old, square))


@control("edit_turn")
async def change_turn(ctx: Context, board_id: int, step_count: int) -> None:
    await _change(ctx, board_id, step_count, lambda old: replace(old, turn=old.turn.other))


@control("edit_touching")
async def change_touching(ctx: Context, board_id: int, step_count: int) -> None:
    await _change(ctx, board_id, step_count, lambda old: replace(old, no_touch=not old.no_touch))


async def _open_form(ctx: Context, board_id: int, step_count: int, *numbers: int) -> None:
    """Show the form for adding a block to a board, filled in with the `Answers` in `numbers`."""
    # If the board is gone, say so before the form has been filled in.
    await boards.load_analysis(ctx.request, board_id, step_count)
    say, filled = ctx.say, Answers(*numbers)
    faces = [say(f"form-face-{face.name}") for face in _FACES]
    files = [name[0] for name in SQUARE_NAMES[::SIZE]]
    ranks = [name[1] for name in SQUARE_NAMES[:SIZE]]
    questions = [
        Question(say("form-side"), [say("side-label", side=side) for side in _SIDES], filled.side),
        Question(say("form-file"), files, filled.file, say("form-file-note")),
        Question(say("form-rank"), ranks, filled.rank, say("form-rank-note")),
        Question(say("form-top"), faces, filled.top),
        Question(say("form-front"), faces, filled.front, say("form-front-note")),
    ]
    await ctx.open_form(
        Form(say("form-block"), control_id(put.name, board_id, step_count), questions)
    )


async def _put(ctx: Context, board_id: int, step_count: int, *numbers: int) -> None:
    """Put the block that was chosen in the form on an analysis board, or say why not.

    `numbers` are the form's answers as indexes: colour, column, row, top face and near face.
    """
    say, answers = ctx.say, Answers(*numbers)
    counts = len(_SIDES), SIZE, SIZE, len(_FACES), len(_FACES)
    if any(answer >= count for answer, count in zip(answers, counts, strict=True)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    board = await boards.load_analysis(ctx.request, board_id, step_count)
    side, square = _SIDES[answers.side], answers.file * SIZE + answers.rank
    top, front = _FACES[answers.top], _FACES[answers.front]
    block = {"side": side, "square": SQUARE_NAMES[square], "top": top, "front": front}
    try:
        position = rules.with_block(board.position, side, square, top, front)
    except PositionError as error:
        why = say(f"edit-{error.problem}", under=OPPOSITE[top], **block)
        await ctx.next_screen(_editor(say, board, why, retry=answers))
    else:
        replaces = position.occupied == board.position.occupied
        board = await boards.save(ctx.request, board.with_edit(position))
        await ctx.next_screen(_editor(say, board, say("edit-placed", replaces=replaces, **block)))


open_form = Control("edit_form", _open_form, 2 + len(Answers._fields))
put = Control("edit_put", _put, 2 + len(Answers._fields))


async def _change(
    ctx: Context, board_id: int, step_count: int, change: Callable[[Position], Position]
) -> None:
    board = await boards.load_analysis(ctx.request, board_id, step_count)
    board = await boards.save(ctx.request, board.with_edit(change(board.position)))
    await ctx.next_screen(_editor(ctx.say, board))


def _editor(
    say: Catalogue, board: Board, news: str | None = None, retry: Answers | None = None
) -> Message:
    position, numbers = board.position, (board.id, len(board.steps))
    if position.winner:
        why_not: str | None = say("edit-needs-blocks", side=position.winner)
    else:
        why_not = why_unplayable(say, board)
    is_stuck = position.skip_if_stuck() != position
    text = lines(
        say("edit-title"),
        news,
        why_not or say("side-is-stuck" if is_stuck else "side-to-move", side=position.turn),
    )
    removals = [
        remove.button(
            say("button-remove-block", side=side, block=SQUARE_NAMES[block.square]),
            *(*numbers, block.square),
            row=row,
        )
        for row, side in enumerate(Side, 1)
        for block in position.blocks(side)
    ]
    settings = [
        change_turn.button(say("button-give-turn", side=position.turn.other), *numbers),
        change_touching.button(say("button-touching", no_touch=position.no_touch), *numbers),
        clear.button(say("button-clear"), *numbers, disabled=not position.occupied),
    ]
    done = show.button(say("button-done"), *numbers, style=ButtonStyle.success, row=0)
    back = undo.button(say("button-undo"), *numbers, row=0, disabled=len(board.steps) == 1)
    scene = scene_of(position, blocks_left(position), turn=position.turn)
    buttons = [_add_button(say, board, retry), back, done, *removals, *settings]
    return Message(text, board_picture(say, position, scene), buttons)


def _add_button(say: Catalogue, board: Board, retry: Answers | None) -> Button:
    """Make the button that opens the form for adding a block.

    With `retry`, the form has those refused answers again. Otherwise only the side is filled in:
    Gold, or Blue if Gold has all its blocks.
    """
    side = Side.GOLD if len(board.position.gold) < MOST_BLOCKS else Side.BLUE
    label = say("button-try-again" if retry else "button-add-block")
    numbers = board.id, len(board.steps), *(retry or Answers(_SIDES.index(side)))
    return open_form.button(label, *numbers, style=ButtonStyle.primary, row=0)
