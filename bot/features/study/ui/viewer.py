"""The private viewer, which steps through a finished game with the engine's verdicts."""

from discord import ButtonStyle

from bot.ai.verdicts import Grade, Review
from bot.engine import Side
from bot.features.study import actions as study
from bot.features.study import queries
from bot.features.study.actions import Step
from bot.features.study.ui import retry
from bot.features.study.ui.hints import with_arrows
from bot.features.study.ui.sharing import share_position, share_replay, share_review
from bot.features.study.ui.wording import better_lines, overview_message, step_message
from bot.model import Game
from bot.play import Reason, RefusalError
from bot.play.challenges.options import terms_from_position
from bot.play.games import lookup
from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.screens.challenges.commands import play_computer

_BAD_GRADES = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


@control("review")
async def review(ctx: Context, game_id: int) -> None:
    """Open the review in a new message, so that the list or board with this button stays."""
    await ctx.privately(await _overview(ctx, game_id, same_screen=False))


@control("overview")
async def overview(ctx: Context, game_id: int) -> None:
    await ctx.next_screen(await _overview(ctx, game_id, same_screen=ctx.pressed_in_private))


@control("view")
async def view(ctx: Context, game_id: int, number: int, _slot: int) -> None:
    """Show the game after move `number`. `_slot` keeps the ids of two buttons to it distinct."""
    say, step = ctx.say, await study.step(ctx.request, game_id, number)
    if not (found := await queries.get(ctx.request.read, game_id)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    verdict, more = await _verdict(ctx, step, found)
    if step.position.legal_moves() and not step.game.placing:
        more.append(play_from.button(say("button-play-from-here"), game_id, number))
    more.append(share_position.button(say("button-share"), game_id, number))
    more.append(overview.button(say("button-overview"), game_id))
    screen = step_message(say, step, verdict)
    await ctx.next_screen(screen.with_buttons(*_navigation(say, step.game, found, number), *more))


@control("view_better")
async def view_better(ctx: Context, game_id: int, number: int) -> None:
    say, made = ctx.say, await study.mistake(ctx.request, game_id, number)
    text = lines(say("instead-of", move=made.turn.move, number=number), better_lines(say, made))
    buttons = [
        view.button(say("button-back"), game_id, number, 0),
        play_from.button(say("button-play-from-here"), game_id, number - 1),
    ]
    picture = with_arrows(say, made.game, made.turn.previous, made.better)
    await ctx.next_screen(Message(text, picture, buttons))


@control("play_from")
async def play_from(ctx: Context, game_id: int, number: int) -> None:
    """Play the computer from this position, as the member's own side or else the side to move."""
    step = await study.step(ctx.request, game_id, number)
    if step.game.placing or not (position := step.position).legal_moves():
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    side = step.game.side_of(ctx.request.member) or position.turn
    await play_computer(ctx, terms_from_position(position, side, step.game.terms.level))


async def _overview(ctx: Context, game_id: int, *, same_screen: bool) -> Message:
    say, game = ctx.say, await lookup.finished_game(ctx.request.read, ctx.request, game_id)
    async with ctx.slow_work(same_screen=same_screen):
        found = await study.review_game(ctx.request, game)
        mistakes = await study.mistakes_to_retry(ctx.request, game, found)
        message = await overview_message(ctx, say, game, found)
    more = [
        share_review.button(say("button-share-review"), game.id),
        share_replay.button(say("button-share-replay"), game.id),
    ]
    if mistakes:
        label = say("button-retry", mine=bool(game.side_of(ctx.request.member)))
        more.insert(0, retry.show.button(label, game.id, mistakes[0], style=ButtonStyle.success))
    return message.with_buttons(*_navigation(say, game, found, None), *more)


async def _verdict(ctx: Context, step: Step, found: Review) -> tuple[str, list[Button]]:
    say, (game, number, turn) = ctx.say, step
    position = turn.previous if turn else step.position
    if not await study.may_judge(ctx.request, position):
        return say("verdict-withheld"), []
    player, percents = game.player(position.turn), [round(100 * p) for p in found.golds_chances]
    if position.turn is Side.BLUE:
        percents = [100 - each for each in percents]
    if not turn:
        return say("chances", player=player, before=percents[0], after=percents[0], fell=False), []
    judged, before = found.verdicts[number - 1], percents[number - 1]
    grade, loss = judged.grade, round(100 * (judged.loss or 0))
    # Use the loss from the search that gave the grade, so that the figures agree with the grade.
    after = max(0, before - loss) if loss else percents[number]
    chances = say("chances", player=player, before=before, after=after, fell=bool(loss))
    verdict = f"{say(f'grade-{grade}')} {chances}"
    if grade not in _BAD_GRADES:
        return verdict, []
    better = better_lines(say, await study.mistake(ctx.request, game.id, number))
    return lines(verdict, better), [view_better.button(say("button-better"), game.id, number)]


def _navigation(say: Catalogue, game: Game, found: Review, number: int | None) -> list[Button]:
    """Build the buttons that step through a game. `number` is the move shown, if there is one."""
    at, last = number or 0, game.move_count
    targets = {"⏮": 0, "◀": max(0, at - 1), "▶": min(last, at + 1), "⏭": last}
    buttons = [
        view.button(label, game.id, to, slot, row=0, disabled=to == number)
        for slot, (label, to) in enumerate(targets.items())
    ]
    for badge, to in zip("①②③", found.turning_points, strict=False):
        label = say("button-jump", badge=badge, number=to)
        buttons.append(view.button(label, game.id, to, len(targets), row=1, disabled=to == number))
    return buttons
