"""/deblockle hint, and the Review button under a finished game."""

from collections.abc import Sequence
from functools import partial

from bot.ai.teaching.hints import Fact, Hint
from bot.ai.teaching.review import Review, TurningPoint
from bot.engine import Move, Position
from bot.engine.board import SQUARE_NAMES
from bot.model.game import Game
from bot.play import advice, records
from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.markup import lines
from bot.ui.core.message import Attachment, Message
from bot.ui.core.tapping import board_picture
from bot.ui.pictures import scene_of, trail_of
from renderer import draw_advantage_plot


@command("deblockle hint")
async def give_hint(ctx: Context) -> None:
    game = await advice.game_to_hint(ctx.request)
    async with ctx.costly():
        hint = await advice.hint(ctx.request, game)
    await ctx.privately(_hint_message(ctx.say, game, hint))


@control("review")
async def review(ctx: Context, game_id: int) -> None:
    game = await records.finished_game(ctx.request, game_id)
    async with ctx.costly():
        found = await advice.review_of(ctx.request, game)
        marks = [point.number for point in found.turning_points]
        plot = await ctx.draw(partial(draw_advantage_plot, found.golds_chances, marks))
        # Still in the member's turn, so that two reviews do not mingle.
        await ctx.privately(_review_message(ctx.say, game, found, plot))
        for badge, point in enumerate(found.turning_points, 1):
            await ctx.privately(_turning_point_message(ctx.say, game, badge, point))


def _hint_message(say: Catalogue, game: Game, hint: Hint) -> Message:
    text = lines(say("hint", **_move_and_square(hint.move)), *_reasons(say, hint.facts))
    return Message(text, _with_arrows(say, game, game.position, hint.move))


def _review_message(say: Catalogue, game: Game, review: Review, plot: bytes) -> Message:
    shares = [round(100 * chance) for chance in review.golds_chances]
    alt_text = say(
        "alt-review", first=shares[0], last=shares[-1], low=min(shares), high=max(shares)
    )
    text = lines(
        say("review", game=game, gold=game.gold, blue=game.blue),
        say("review-points", count=len(review.turning_points)),
    )
    return Message(text, Attachment("review.png", plot, alt_text))


def _turning_point_message(say: Catalogue, game: Game, badge: int, point: TurningPoint) -> Message:
    side = point.position.turn
    player, other = game.player(side), game.player(side.other)
    missed, allowed = point.missed_win_in, point.allowed_win_in
    text = lines(
        say(
            "turning-point",
            badge=badge,
            number=point.number,
            side=side,
            player=player,
            move=point.played,
        ),
        say("allowed-win", player=other, count=allowed) if allowed else None,
        say("better-move", **_move_and_square(point.better)),
        "- " + say("fact-wins", count=missed) if missed else None,
        *_reasons(say, point.facts),
        None
        if point.facts or missed
        else "- " + say("better-by-search", loss=round(100 * point.loss)),
    )
    return Message(text, _with_arrows(say, game, point.position, point.better))


def _move_and_square(move: Move) -> dict[str, object]:
    return {"move": move, "square": SQUARE_NAMES[move.end]}


def _reasons(say: Catalogue, facts: Sequence[Fact]) -> list[str]:
    return [
        "- "
        + say(f"fact-{point}", square=None if square is None else SQUARE_NAMES[square], count=moves)
        for point, square, moves in facts
    ]


def _with_arrows(say: Catalogue, game: Game, position: Position, move: Move) -> Attachment:
    """The board before a move, with the way that it would go."""
    trail = trail_of(position.turn, move)
    scene = scene_of(position, game.terms.blocks, turn=position.turn, trail=trail)
    return board_picture(say, position, scene)
