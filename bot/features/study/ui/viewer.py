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

_WORTH_BETTERING = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


@control("review")
async def review(ctx: Context, game_id: int) -> None:
    """A new viewer, so that the list or the board that led to it stays."""
    game = await lookup.finished_game(ctx.request.read, ctx.request, game_id)
    async with ctx.costly():
        screen = await _overview(ctx, game)
    await ctx.privately(screen)


@control("overview")
async def overview(ctx: Context, game_id: int) -> None:
    game = await lookup.finished_game(ctx.request.read, ctx.request, game_id)
    async with ctx.costly(same_screen=ctx.pressed_in_private):
        screen = await _overview(ctx, game)
    await ctx.next_screen(screen)


@control("view")
async def view(ctx: Context, game_id: int, number: int, _slot: int) -> None:
    """Two buttons may lead to one step, and their ids must differ all the same."""
    say, step = ctx.say, await study.step(ctx.request, game_id, number)
    found = await _review_of(ctx, step.game)
    verdict, more = await _verdict(ctx, step, found)
    if step.position.legal_moves() and not step.game.placing:
        more.append(play_from.button(say("button-play-from-here"), game_id, number))
    more.append(share_position.button(say("button-share"), game_id, number))
    more.append(overview.button(say("button-overview"), game_id))
    screen = step_message(say, step, verdict)
    await ctx.next_screen(screen.with_buttons(*_steps(say, step.game, found, number), *more))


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
    """A player keeps their own side. Anyone else takes the one that is to move."""
    step = await study.step(ctx.request, game_id, number)
    if step.game.placing or not (position := step.position).legal_moves():
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    side = step.game.side_of(ctx.request.member) or position.turn
    await play_computer(ctx, terms_from_position(position, side, step.game.terms.level))


async def _review_of(ctx: Context, game: Game) -> Review:
    if not (found := await queries.get(ctx.request.read, game.id)):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    return found


async def _overview(ctx: Context, game: Game) -> Message:
    say, found = ctx.say, await study.work_out_review(ctx.request, game)
    more = [
        share_review.button(say("button-share-review"), game.id),
        share_replay.button(say("button-share-replay"), game.id),
    ]
    if mistakes := await study.mistakes_to_retry(ctx.request, game, found):
        label = say("button-retry", mine=bool(game.side_of(ctx.request.member)))
        more.insert(0, retry.show.button(label, game.id, mistakes[0], style=ButtonStyle.success))
    message = await overview_message(ctx, say, game, found)
    return message.with_buttons(*_steps(say, game, found, None), *more)


async def _verdict(ctx: Context, step: Step, found: Review) -> tuple[str, list[Button]]:
    say, (game, number, turn) = ctx.say, step
    if not await study.may_judge(ctx.request, step):
        return say("verdict-withheld"), []
    side = turn.previous.turn if turn else step.position.turn

    def share(at: int) -> int:
        golds = round(100 * found.golds_chances[at])
        return golds if side is Side.GOLD else 100 - golds

    if not turn:
        return say(
            "chances", player=game.player(side), before=share(0), after=share(0), fell=False
        ), []
    grade, loss = (
        found.verdicts[number - 1].grade,
        round(100 * (found.verdicts[number - 1].loss or 0)),
    )
    # From the search that gave the grade, so that the two agree.
    after = max(0, share(number - 1) - loss) if loss else share(number)
    chances = say(
        "chances", player=game.player(side), before=share(number - 1), after=after, fell=bool(loss)
    )
    verdict = f"{say(f'grade-{grade}')} {chances}"
    if grade not in _WORTH_BETTERING:
        return verdict, []
    better = better_lines(say, await study.mistake(ctx.request, game.id, number))
    return lines(verdict, better), [view_better.button(say("button-better"), game.id, number)]


def _steps(say: Catalogue, game: Game, found: Review, number: int | None) -> list[Button]:
    """`number` is None on the overview, which stands before the first move."""
    at, last = number or 0, game.move_count
    targets = {"⏮": 0, "◀": max(0, at - 1), "▶": min(last, at + 1), "⏭": last}
    steps = [
        view.button(label, game.id, to, slot, row=0, disabled=to == number)
        for slot, (label, to) in enumerate(targets.items())
    ]
    jumps = [
        view.button(
            say("button-jump", badge=badge, number=to),
            game.id,
            to,
            len(steps),
            row=1,
            disabled=to == number,
        )
        for badge, to in zip("①②③", found.turning_points, strict=False)
    ]
    return steps + jumps
