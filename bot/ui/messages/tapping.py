"""A move without typing: the menu of tips, then a preview with a button for each landing."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.engine import Move, Position
from bot.engine.board import SQUARE_NAMES, Side, Square
from bot.store.games import Game
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Choice, Control, button, menu
from bot.ui.markup import lines
from bot.ui.message import Attachment, Message
from bot.ui.pictures import describe, preview_scene, scene_of
from renderer import draw_board


def tip_menu(say: Catalogue, game: Game, moves: Sequence[Move]) -> Control:
    choices = tip_choices(say, moves)
    return menu(say("menu-tips"), choices, Action.TIP, game.id, game.revision)


def tips_screen(say: Catalogue, game: Game, moves: Sequence[Move]) -> Message:
    position = game.position
    scene = scene_of(position, game.terms.blocks, turn=position.turn)
    picture = Attachment("board.png", draw_board(scene), describe(say, position))
    return Message(say("choose-tip"), picture, [tip_menu(say, game, moves)])


def preview_screen(say: Catalogue, game: Game, moves: Sequence[Move]) -> Message:
    def land(move: Move) -> tuple[Action, *tuple[int, ...]]:
        return Action.LAND, game.id, game.revision, move.origin, move.tipped, move.end

    back = button(say("button-back"), Action.BACK, game.id, game.revision)
    return preview(say, game.position, game.terms.blocks, moves, land, back)


def tip_choices(say: Catalogue, moves: Sequence[Move]) -> list[Choice]:
    """One for each tip, and those that score first."""
    by_tip: dict[tuple[Square, Square], list[Move]] = {}
    for move in sorted(moves, key=lambda move: not move.scores):
        by_tip.setdefault((move.origin, move.tipped), []).append(move)
    return [
        Choice(say("tip-label", **_tip(hops[0])), say("tip-lands", **_landings(say, hops)), squares)
        for squares, hops in by_tip.items()
    ]


def preview(
    say: Catalogue,
    position: Position,
    totals: dict[Side, int],
    moves: Sequence[Move],
    land: Callable[[Move], tuple[Action, *tuple[int, ...]]],
    back: Control,
) -> Message:
    """Moves that share a tip. Even one is asked about, so a slip of the thumb plays nothing."""
    tip = _tip(moves[0])
    alt_text = lines(say("tip-label", **tip), say("tip-lands", **_landings(say, moves)))
    picture = Attachment(
        "preview.png", draw_board(preview_scene(position, totals, moves)), alt_text
    )
    landings = [
        button(SQUARE_NAMES[move.end], *land(move), style=ButtonStyle.success) for move in moves
    ]
    return Message(say("choose-landing", **tip), picture, [*landings, back])


def _tip(move: Move) -> dict[str, object]:
    return {"block": SQUARE_NAMES[move.origin], "tip": move.tip, "face": move.face}


def _landings(say: Catalogue, moves: Sequence[Move]) -> dict[str, object]:
    squares = say.join([SQUARE_NAMES[move.end] for move in moves], "or")
    return {"face": moves[0].face, "squares": squares}
