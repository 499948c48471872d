"""The printed set-up: choosing and turning one block at a time."""

from discord import ButtonStyle

from bot.engine.block import EAST, ORIENTATIONS, Face
from bot.engine.board import SQUARE_NAMES
from bot.engine.placing import Placing
from bot.store.games import Game
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button
from bot.ui.markup import lines
from bot.ui.message import Attachment, Message
from bot.ui.pictures import describe, describe_block, placing_scene


def rolled_faces(say: Catalogue, placing: Placing) -> str:
    """In the order of the faces, so as not to give away where the roll left each."""
    tops = sorted((block.top for block in placing.waiting), key=list(Face).index)
    return say.join([say(f"face-{top.name}") for top in tops], "and")


def placing_controls(say: Catalogue, game: Game) -> list[Control]:
    begin = say("button-place-them"), Action.SET_UP, game.id, game.revision
    return [button(*begin, style=ButtonStyle.primary), _rest_button(say, game)]


def first_orientation(placing: Placing, top: Face | None = None) -> int:
    tops = [top] if top else [block.top for block in placing.waiting]
    return next(number for number, (face, _) in enumerate(ORIENTATIONS) if face in tops)


def placing_screen(say: Catalogue, game: Game, placing: Placing, orientation: int) -> Message:
    """The next square, with a block tried on it but not yet fixed."""
    top, north = ORIENTATIONS[orientation]
    tried = placing.place(top, north)
    block = placing.waiting[0]._replace(top=top, north=north)
    scene = placing_scene(placing, tried)

    def choose(label: str, action: Action, number: int, style: ButtonStyle, row: int) -> Control:
        numbers = game.id, game.revision, placing.placed, number
        return button(label, action, *numbers, style=style, row=row)

    faces = [
        choose(
            say(f"face-{face.name}"),
            Action.TRY_FACE,
            first_orientation(placing, face),
            ButtonStyle.primary if face is top else ButtonStyle.secondary,
            row=0,
        )
        for face in Face
        if any(waiting.top is face for waiting in placing.waiting)
    ]
    # A quarter turn to the left brings the east face north.
    turned = ORIENTATIONS.index((top, EAST[top, north]))
    controls = [
        *faces,
        choose(say("button-turn"), Action.TRY_TURN, turned, ButtonStyle.secondary, row=1),
        choose(say("button-place"), Action.PLACE, orientation, ButtonStyle.success, row=1),
        _rest_button(say, game, row=2),
    ]
    text = say(
        "choose-placing",
        square=SQUARE_NAMES[block.square],
        opponent=game.player(placing.placer.other),
        faces=rolled_faces(say, placing),
    )
    picture = Attachment("set-up.png", scene, describe(say, tried.visible))
    return Message(lines(text, "-# " + describe_block(say, block)), picture, controls)


def _rest_button(say: Catalogue, game: Game, row: int | None = None) -> Control:
    return button(say("button-place-rest"), Action.PLACE_REST, game.id, game.revision, row=row)
