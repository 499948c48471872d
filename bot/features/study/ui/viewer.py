"""The private viewer, which steps through a finished game with the engine's verdicts."""

from discord import ButtonStyle

from bot.ai.verdicts import Review
from bot.features.study.actions import boards, history, reviews
from bot.features.study.actions.history import GameStep
from bot.features.study.actions.reviews import Mistake
from bot.features.study.ui import controls, retry
from bot.features.study.ui.analysis import Analysis
from bot.features.study.ui.lines import show_line
from bot.features.study.ui.reviews import mistake_of, review_of
from bot.features.study.ui.sharing import share_position, share_replay, share_review
from bot.features.study.ui.wording import explain_better, overview_message, step_message
from bot.model import Game
from bot.play import Reason, RefusalError
from bot.play.challenges.options import terms_from_position
from bot.play.games import ladder
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.screens.challenges.computer import play_computer

_MOST_MISTAKE_BUTTONS = 4
_FIRST_ROW = -1
# A message's buttons need distinct ids, even where several lead to one move.
_TURNING_POINT_SLOT, _MISTAKE_SLOT = 4, 5


@control("review")
async def review(ctx: Context, game_id: int) -> None:
    """Show the overview of a game's review in a new private message, keeping the old message."""
    await ctx.privately(await _overview(ctx, game_id, same_screen=False))


@control(controls.OVERVIEW)
async def overview(ctx: Context, game_id: int) -> None:
    await ctx.next_screen(await _overview(ctx, game_id, same_screen=ctx.pressed_in_private))


@control("view")
async def view(ctx: Context, game_id: int, number: int, _slot: int) -> None:
    """Show a finished game after move `number`, with the review's verdict on that move.

    `_slot` is unused: it only gives distinct ids to two buttons that lead to the same move.
    """
    say, step = ctx.say, await history.step(ctx.request, game_id, number)
    found = await review_of(ctx, step.game)
    verdict, to_lines = await _verdict(ctx, step, found)
    more = [analyse.button(say("button-analyse"), game_id, number)]
    if step.position.legal_moves():
        more.append(play_from.button(say("button-play-from-here"), game_id, number))
    more.append(share_position.button(say("button-share"), game_id, number))
    more.append(overview.button(say("button-overview"), game_id))
    buttons = [*to_lines, *_navigation(say, step.game, found, number), *more]
    await ctx.next_screen(step_message(say, step, verdict).with_buttons(*buttons))


@control("view_line")
async def view_refutation(ctx: Context, game_id: int, number: int) -> None:
    made = await mistake_of(ctx, game_id, number)
    line = made.moves_of(made.verdict.refutation)
    await show_line(ctx, "played", made.turn.previous, line, _back_to(ctx.say, made))


@control("view_better")
async def view_better(ctx: Context, game_id: int, number: int) -> None:
    made = await mistake_of(ctx, game_id, number)
    line = made.moves_of(made.verdict.better)
    await show_line(ctx, "better", made.turn.previous, line, _back_to(ctx.say, made))


@control("view_analyse")
async def analyse(ctx: Context, game_id: int, number: int) -> None:
    """Open a private analysis board on a finished game's position after move `number`.

    That move can be undone on the board, to try another.
    """
    step = await history.step(ctx.request, game_id, number)
    start, move = step.turn or (step.position, None)
    board = await boards.open_analysis(ctx.request, start, step.game, move)
    await ctx.privately(await Analysis.of(board).message(ctx))


@control("play_from")
async def play_from(ctx: Context, game_id: int, number: int) -> None:
    """Start a game against the computer from a finished game's position after move `number`.

    The member plays the side that they had in that game or, if they had none, the side to move.
    """
    step = await history.step(ctx.request, game_id, number)
    if not (position := step.position).legal_moves():
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    side = step.game.side_of(ctx.request.member) or position.turn
    level = step.game.terms.level or await ladder.next_level(ctx.request)
    await play_computer(ctx, terms_from_position(position, side, level))


def _back_to(say: Catalogue, made: Mistake) -> Button:
    return view.button(say("button-back"), made.game.id, made.number, 0)


async def _overview(ctx: Context, game_id: int, *, same_screen: bool) -> Message:
    say, game = ctx.say, await history.game_to_review(ctx.request, game_id)
    is_player = bool(game.side_of(ctx.request.member))
    async with ctx.slow_work(same_screen=same_screen):
        found = await reviews.review_game(ctx.request, game)
        mistakes = await reviews.mistakes_to_retry(ctx.request, game, found)
        listed = say.join([*map(str, mistakes)] or [""], "and")
        lead = say("review-mistakes", count=len(mistakes), moves=listed) if is_player else None
        message = await overview_message(ctx, say, game, found, lead)
    by_gravity = sorted(
        mistakes, key=lambda n: (not found.verdict(n).missed_win_in, -found.loss(n))
    )
    worst = by_gravity[:_MOST_MISTAKE_BUTTONS]
    to_mistakes = [
        view.button(
            _mistake_label(say, found, number), game.id, number, _MISTAKE_SLOT, row=_FIRST_ROW
        )
        for number in (sorted(worst) if is_player else ())
    ]
    if mistakes:
        label, green = say("button-retry", mine=is_player), ButtonStyle.success
        to_mistakes.insert(
            0, retry.show.button(label, game.id, mistakes[0], style=green, row=_FIRST_ROW)
        )
    return message.with_buttons(
        *to_mistakes,
        *_navigation(say, game, found, None),
        share_review.button(say("button-share-review"), game.id),
        share_replay.button(say("button-share-replay"), game.id),
    )


def _mistake_label(say: Catalogue, found: Review, number: int) -> str:
    return say("button-jump", badge=say("grade-badge", grade=found.grade(number)), number=number)


async def _verdict(ctx: Context, step: GameStep, found: Review) -> tuple[str, list[Button]]:
    say, (game, number, turn) = ctx.say, step
    position = turn.previous if turn else step.position
    if not await reviews.may_judge(ctx.request, position):
        return say("verdict-withheld"), []
    is_reproached = bool(turn) and found.is_reproached(number)
    before, after = (found.chances(position.turn, each) for each in (max(0, number - 1), number))
    fell = is_reproached and after < before
    chances = say(
        "chances", player=game.player(position.turn), before=before, after=after, fell=fell
    )
    if not turn:
        return chances, []
    grade = say(f"grade-{found.grade(number)}", case=_case_of(found, number))
    if not is_reproached:
        return f"{grade} {chances}", []
    better = explain_better(say, Mistake(game, number, turn, found), ctx.request.member)
    to_lines = [
        each.button(say(label), game.id, number, style=ButtonStyle.primary, row=_FIRST_ROW)
        for each, label in ((view_refutation, "button-line"), (view_better, "button-better"))
    ]
    return lines(f"{grade} {chances}", better), to_lines


def _case_of(found: Review, number: int) -> str:
    """Return the keyword that selects the wording for a move that is not graded as bad.

    It is "slower" if the move delayed a proved win, "missed" if it gave one up, "lost" if the game
    was already lost, and otherwise "plain".
    """
    if found.verdict(number).missed_win_in:
        return "slower" if found.still_wins(number) else "missed"
    return "plain" if found.chances(found.verdict(number).side, number - 1) else "lost"


def _navigation(say: Catalogue, game: Game, found: Review, number: int | None) -> list[Button]:
    """Build a review's first, previous, next and last buttons, and one for each turning point.

    The turning points are the costliest mistakes. `number` is the move shown, or None on the
    overview.
    """
    at, last = number or 0, game.move_count
    targets = {"⏮": 0, "◀": max(0, at - 1), "▶": min(last, at + 1), "⏭": last}
    buttons = [
        view.button(label, game.id, to, slot, row=0, disabled=to == number)
        for slot, (label, to) in enumerate(targets.items())
    ]
    for badge, to in zip("①②③", found.turning_points, strict=False):
        label = say("button-jump", badge=badge, number=to)
        buttons.append(
            view.button(label, game.id, to, _TURNING_POINT_SLOT, row=1, disabled=to == number)
        )
    return buttons
