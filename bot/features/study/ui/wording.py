"""The text and pictures that several study screens share."""

from functools import partial

from bot.ai.comparison import compare
from bot.ai.verdicts import Review
from bot.engine import SQUARE_NAMES, Move, Position, Side
from bot.features.study.actions.history import GameStep
from bot.features.study.actions.reviews import Mistake
from bot.features.study.rules import Board
from bot.model import Game, Member, Turn
from bot.ui.context import Context
from bot.ui.messages import Attachment, Catalogue, Message, lines
from bot.ui.pictures import scene_of, trail_of
from bot.ui.screens.results import result
from bot.ui.tapping import board_picture
from renderer import draw_advantage_plot


def played_line(say: Catalogue, turn: Turn | None) -> str | None:
    """Return the text that says what move was just played, and if the opponent must skip a turn.

    It is None if `turn` is None.
    """
    if not turn:
        return None
    (previous, move), side = turn, turn.previous.turn
    played = say(
        "side-played", side=side, move=move, square=SQUARE_NAMES[move.end], scores=move.scores
    )
    after = previous.play(move)
    is_skipped = after.turn is side and not after.winner
    return lines(played, say("side-is-stuck", side=side.other) if is_skipped else None)


def picture_of(say: Catalogue, board: Board) -> Attachment:
    """Draw a study board's position, with its last move."""
    position, last = board.position.skip_if_stuck(), board.last_turn
    scene = scene_of(
        position,
        board.block_counts,
        turn=position.turn if position.legal_moves() else None,
        winner=position.winner if last else None,
        trail=last and trail_of(last.previous.turn, last.move),
    )
    return board_picture(say, position, scene)


def with_arrows(
    say: Catalogue, position: Position, totals: dict[Side, int], move: Move
) -> Attachment:
    """Draw the position with arrows that show the path of a move not yet played."""
    scene = scene_of(position, totals, turn=position.turn, trail=trail_of(position.turn, move))
    return board_picture(say, position, scene)


def step_message(say: Catalogue, step: GameStep, *verdict: str | None) -> Message:
    game, number, turn = step
    position, is_last = step.position, number == game.move_count
    played = turn and say(
        "step-played",
        side=turn.previous.turn,
        player=game.player(turn.previous.turn),
        move=turn.move,
        square=SQUARE_NAMES[turn.move.end],
    )
    text = lines(
        played or say("step-start"),
        *verdict,
        result(say, game) if is_last else None,
        say(
            "step-footer",
            game=game,
            gold=game.gold,
            blue=game.blue,
            number=number,
            moves=game.move_count,
        ),
    )
    scene = scene_of(
        position,
        game.terms.blocks,
        turn=None if is_last else position.turn,
        winner=game.outcome.winner if is_last and game.outcome else None,
        trail=turn and trail_of(turn.previous.turn, turn.move),
    )
    return Message(text, board_picture(say, position, scene))


def explain_better(say: Catalogue, made: Mistake, reader: Member) -> str:
    """Name the better move, and say why it is better than the one that was played."""
    (position, played), better = made.turn, made.better
    missed, allowed = made.verdict.missed_win_in, made.verdict.allowed_win_in
    square = SQUARE_NAMES[better.end]
    is_square_enough = not better.scores and better.end != played.end
    reasons = [say("missed-win", count=missed)] if missed else []
    reasons += [
        say(
            f"compare-{each.measure}",
            mine=made.game.player(position.turn) == reader,
            better=square if is_square_enough else better,
            after_worse=each.after_worse,
            after_better=each.after_better,
            square=None if each.square is None else SQUARE_NAMES[each.square],
        )
        for each in compare(position, better, played)
    ]
    opponent = made.game.player(position.turn.other)
    return lines(
        say("allowed-win", player=opponent, count=allowed) if allowed else None,
        say("better-move", move=better, square=square),
        *(f"- {reason}" for reason in reasons or [say("better-later")]),
    )


async def overview_message(
    ctx: Context, say: Catalogue, game: Game, review: Review, lead: str | None = None
) -> Message:
    """Build a review's summary and its graph of winning chances. Call it within `ctx.slow_work`."""
    points, chances = review.turning_points, review.golds_chances
    plot = await ctx.request.services.workers.draw(
        partial(draw_advantage_plot, [each / 100 for each in chances], points)
    )
    alt_text = say(
        "alt-review", first=chances[0], last=chances[-1], low=min(chances), high=max(chances)
    )
    text = lines(
        say("review-title", game=game),
        lead,
        say("review-points", count=len(points), moves=say.join([*map(str, points)] or [""], "and")),
        say("review-plot", gold=game.gold, blue=game.blue),
    )
    return Message(text, Attachment("review.png", plot, alt_text))
