"""The messages that show one move of a finished game, a better move, and the review's summary."""

from functools import partial

from bot.ai.hints import facts_in_favour
from bot.ai.verdicts import Review
from bot.engine import SQUARE_NAMES
from bot.features.study.actions import Mistake, Step
from bot.features.study.ui.hints import fact_lines
from bot.model import Game
from bot.ui.context import Context
from bot.ui.messages import Attachment, Catalogue, Message, lines
from bot.ui.pictures import scene_of, trail_of
from bot.ui.screens.results import result
from bot.ui.tapping import board_picture
from renderer import draw_advantage_plot


def step_message(say: Catalogue, step: Step, *verdict: str | None) -> Message:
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


def better_lines(say: Catalogue, made: Mistake) -> str:
    (position, played), better, verdict = made.turn, made.better, made.verdict
    missed, allowed = verdict.missed_win_in, verdict.allowed_win_in
    facts = facts_in_favour(position, better, played)
    by_search = say("better-by-search", loss=round(100 * (verdict.loss or 0)))
    opponent = made.game.player(position.turn.other)
    return lines(
        say("allowed-win", player=opponent, count=allowed) if allowed else None,
        say("better-move", move=better, square=SQUARE_NAMES[better.end]),
        "- " + say("fact-wins", count=missed) if missed else None,
        *fact_lines(say, facts),
        None if facts or missed else f"- {by_search}",
    )


async def overview_message(ctx: Context, say: Catalogue, game: Game, review: Review) -> Message:
    """Build a review's summary and its graph of winning chances. Call it within `ctx.slow_work`."""
    points, shares = review.turning_points, [round(100 * each) for each in review.golds_chances]
    plot = await ctx.request.services.workers.draw(
        partial(draw_advantage_plot, review.golds_chances, points)
    )
    alt_text = say(
        "alt-review", first=shares[0], last=shares[-1], low=min(shares), high=max(shares)
    )
    text = lines(
        say("review", game=game, gold=game.gold, blue=game.blue),
        say("review-points", count=len(points), moves=say.join([*map(str, points)] or [""], "and")),
    )
    return Message(text, Attachment("review.png", plot, alt_text))
