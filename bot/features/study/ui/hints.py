"""The /deblockle hint command and Hint button, and the message that recommends a move."""

from bot.ai.hints import Hint
from bot.engine import SQUARE_NAMES, Position, Side
from bot.features.study.actions import advice
from bot.features.study.ui.lines import line_button
from bot.features.study.ui.wording import with_arrows
from bot.model import Game
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Message, control, lines
from bot.ui.screens.moves import GameTapping


@command("deblockle hint")
async def hint_command(ctx: Context) -> None:
    await _show_hint(ctx, await advice.game_to_hint(ctx.request, None))


@control("hint")
async def hint(ctx: Context, game_id: int) -> None:
    await _show_hint(ctx, await advice.game_to_hint(ctx.request, game_id))


async def _show_hint(ctx: Context, game: Game) -> None:
    async with ctx.slow_work():
        found = await advice.hint(ctx.request, game.position, game)
    play = GameTapping.of(game).landing(ctx.say("button-play-move", move=found.move), found.move)
    message = await hint_message(ctx, found, game.position, game.terms.blocks, play, play)
    await ctx.privately(message)


async def hint_message(
    ctx: Context,
    found: Hint,
    position: Position,
    totals: dict[Side, int],
    play: Button,
    after_line: Button,
) -> Message:
    """Build the message that recommends a move, with its reasons, a picture and the `play` button.

    If more moves are expected after it, they are stored, and a second button steps through them.
    `after_line` is the button that leaves that screen.
    """
    say, move, buttons = ctx.say, found.move, [play]
    facts = (
        say(f"fact-{point}", square=None if square is None else SQUARE_NAMES[square], count=count)
        for point, square, count in found.facts
    )
    text = lines(
        say("hint", move=move, square=SQUARE_NAMES[move.end]), *(f"- {fact}" for fact in facts)
    )
    if len(found.line) > 1:
        buttons.append(await line_button(ctx, "best", position, found.line, after_line))
    return Message(text, with_arrows(say, position, totals, move), buttons)
