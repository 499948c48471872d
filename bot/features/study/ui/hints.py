"""The /deblockle hint command and Hint button, and the text and picture that recommend a move."""

from collections.abc import Sequence

from bot.ai.hints import Fact
from bot.engine import SQUARE_NAMES, Move, Position
from bot.features.study import actions as study
from bot.model import Game
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Attachment, Catalogue, Message, control, lines
from bot.ui.pictures import scene_of, trail_of
from bot.ui.screens.moves import GameTapping
from bot.ui.tapping import board_picture


@command("deblockle hint")
async def hint_command(ctx: Context) -> None:
    await _show_hint(ctx, await study.game_to_hint(ctx.request, None))


@control("hint")
async def hint(ctx: Context, game_id: int) -> None:
    await _show_hint(ctx, await study.game_to_hint(ctx.request, game_id))


async def _show_hint(ctx: Context, game: Game) -> None:
    say = ctx.say
    async with ctx.slow_work():
        move, facts = await study.hint(ctx.request, game)
    text = lines(say("hint", move=move, square=SQUARE_NAMES[move.end]), *fact_lines(say, facts))
    play = GameTapping.of(game).landing(say("button-play-move", move=move), move)
    await ctx.privately(Message(text, with_arrows(say, game, game.position, move), [play]))


def fact_lines(say: Catalogue, facts: Sequence[Fact]) -> list[str]:
    return [
        "- "
        + say(f"fact-{point}", square=None if square is None else SQUARE_NAMES[square], count=moves)
        for point, square, moves in facts
    ]


def with_arrows(say: Catalogue, game: Game, position: Position, move: Move) -> Attachment:
    """Draw the position with arrows that show the path of a move not yet played."""
    trail = trail_of(position.turn, move)
    scene = scene_of(position, game.terms.blocks, turn=position.turn, trail=trail)
    return board_picture(say, position, scene)
