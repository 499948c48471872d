"""The Route screen of an analysis board, which draws any block's shortest way to score."""

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES, Side
from bot.features.study.actions import advice
from bot.features.study.ui import controls
from bot.features.study.ui.analysis import Analysis, show
from bot.play import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.messages import Message, control
from bot.ui.messages.routes import describe_route
from bot.ui.pictures import with_route
from bot.ui.tapping import board_picture


@control(controls.ROUTE)
async def show_route(ctx: Context, board_id: int, step_count: int, square: int) -> None:
    say, analysis = ctx.say, await Analysis.load(ctx, (board_id, step_count))
    position, numbers = analysis.position, analysis.numbers
    if square not in {block.square for block in position.gold + position.blue}:
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    route, owner = await advice.route(ctx.request, analysis.board, square), position.side_on(square)
    if route is None:
        text = say("route-withheld", block=SQUARE_NAMES[square])
    else:
        text = describe_route(say, owner, square, route)
    blocks = [
        show_route.button(
            say("block-label", side=side, block=SQUARE_NAMES[block.square]),
            *(*numbers, block.square),
            style=ButtonStyle.primary,
            row=row,
            disabled=block.square == square,
        )
        for row, side in enumerate(Side)
        for block in position.blocks(side)
    ]
    picture = board_picture(say, position, with_route(analysis.scene, owner, route or ()))
    await ctx.next_screen(
        Message(text, picture, [*blocks, show.button(say("button-back"), *numbers)])
    )
