"""The set-up of the printed rules, in which players place and turn one block at a time."""

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES
from bot.engine.block import EAST, ORIENTATIONS, Face
from bot.engine.placing import Placing
from bot.model import Game
from bot.play.games import printed_setup
from bot.ui.context import Context
from bot.ui.messages import Attachment, Button, Catalogue, Message, control, lines
from bot.ui.messages.text_board import describe, describe_block
from bot.ui.pictures import placing_scene


@control("set_up")
async def begin(ctx: Context, game_id: int, revision: int) -> None:
    game, _ = await printed_setup.my_placing(ctx.request.read, ctx.request, game_id, revision)
    await _show_next(ctx, game, revision)


async def _try(ctx: Context, game_id: int, revision: int, placed: int, orientation: int) -> None:
    game, placing = await printed_setup.my_placing(ctx.request.read, ctx.request, game_id, revision)
    printed_setup.check_choice(game, placing, placed, orientation)
    await ctx.next_screen(_screen(ctx.say, game, placing, orientation))


# Two names, because the ids in one message must differ.
try_face, try_turn = control("try_face")(_try), control("try_turn")(_try)


@control("place")
async def place(ctx: Context, game_id: int, revision: int, placed: int, orientation: int) -> None:
    game = await printed_setup.place(ctx.request, game_id, revision, placed, orientation)
    await _show_next(ctx, game, revision)


@control("unplace")
async def undo(ctx: Context, game_id: int, revision: int, placed: int) -> None:
    await _show_next(
        ctx, await printed_setup.undo(ctx.request, game_id, revision, placed), revision
    )


@control("place_rest")
async def place_the_rest(ctx: Context, game_id: int, revision: int) -> None:
    game = await printed_setup.place_the_rest(ctx.request, game_id, revision)
    await ctx.close_screen_and_show(game)


async def _show_next(ctx: Context, game: Game, revision: int) -> None:
    """Privately show the next square to fill in a game's set-up, or else post the game's board.

    The board is posted once the game has moved past `revision`, as when this player has finished.
    """
    if game.placing and game.revision == revision:
        screen = _screen(ctx.say, game, game.placing, _first_orientation(game.placing))
        await ctx.next_screen(screen)
    else:
        await ctx.close_screen_and_show(game)


def rolled_faces(say: Catalogue, placing: Placing) -> str:
    """List the top faces of the unplaced blocks, sorted so as not to reveal where each one is."""
    tops = sorted((block.top for block in placing.waiting), key=list(Face).index)
    return say.join([say(f"face-{top.name}") for top in tops], "and")


def placing_buttons(say: Catalogue, game: Game) -> list[Button]:
    label = say("button-place-them")
    return [
        begin.button(label, game.id, game.revision, style=ButtonStyle.primary, row=0),
        _rest_button(say, game, row=0),
    ]


def _first_orientation(placing: Placing, top: Face | None = None) -> int:
    tops = [top] if top else [block.top for block in placing.waiting]
    return next(number for number, (face, _) in enumerate(ORIENTATIONS) if face in tops)


def _screen(say: Catalogue, game: Game, placing: Placing, orientation: int) -> Message:
    """Build the message that previews a block on the next square, with buttons to adjust it."""
    top, north = ORIENTATIONS[orientation]
    tried = placing.place(top, north)
    block = placing.waiting[0]._replace(top=top, north=north)
    scene = placing_scene(placing, tried)

    numbers, controls = (game.id, game.revision, placing.placed), []
    for face in Face:
        if any(waiting.top is face for waiting in placing.waiting):
            label, first = say(f"face-{face.name}"), _first_orientation(placing, face)
            style = ButtonStyle.primary if face is top else ButtonStyle.secondary
            controls.append(try_face.button(label, *numbers, first, style=style, row=0))
    # A quarter turn to the left brings the east face north.
    turned = ORIENTATIONS.index((top, EAST[top, north]))
    controls += [
        try_turn.button(say("button-turn"), *numbers, turned, row=1),
        place.button(say("button-place"), *numbers, orientation, style=ButtonStyle.success, row=1),
        _rest_button(say, game, row=2),
    ]
    if placing.undone:
        controls.append(undo.button(say("button-undo"), *numbers, row=2))
    text = say(
        "choose-placing",
        square=SQUARE_NAMES[block.square],
        opponent=game.player(placing.placer.other),
        faces=rolled_faces(say, placing),
    )
    picture = Attachment("set-up.png", scene, describe(say, tried.visible))
    return Message(lines(text, "-# " + describe_block(say, block)), picture, controls)


def _rest_button(say: Catalogue, game: Game, row: int) -> Button:
    return place_the_rest.button(say("button-place-rest"), game.id, game.revision, row=row)
