"""Retry my mistakes: each turning point of a game, set as a puzzle."""

from discord import ButtonStyle

from bot.engine.board import SQUARE_NAMES
from bot.features.study import actions as study
from bot.features.study.actions import Mistake
from bot.features.study.ui.hints import with_arrows
from bot.features.study.ui.wording import better_lines
from bot.play.games import moves
from bot.play.members import exercises
from bot.ui.context import Context
from bot.ui.messages.controls import control
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Message
from bot.ui.tapping import Tapping


@control("retry")
async def show(ctx: Context, game_id: int, number: int) -> None:
    await _ask(ctx, await study.mistake(ctx.request, game_id, number))


@control("retry_tip")
async def tip(ctx: Context, game_id: int, number: int, origin: int, tipped: int) -> None:
    tapping = await tapping_in(ctx, game_id, number)
    hops = moves.after_tip(tapping.position.legal_moves(), origin, tipped)
    await ctx.next_screen(tapping.preview(ctx.say, hops))


@control("retry_land")
async def land(ctx: Context, game_id: int, number: int, origin: int, tipped: int, end: int) -> None:
    say, made = ctx.say, await study.mistake(ctx.request, game_id, number)
    move = moves.tapped(made.turn.previous.legal_moves(), origin, tipped, end)
    is_right = move == made.better
    if move not in (made.better, made.turn.move):
        async with ctx.costly(same_screen=True):
            is_right = await study.is_as_good(ctx.request, made, move)
    told = {"move": move, "square": SQUARE_NAMES[end]}
    if is_right:
        await _close(
            ctx,
            made,
            say("retry-right", same=move == made.better, **told),
            found_it=move == made.better,
        )
    else:
        await _ask(ctx, made, say("retry-wrong", same=move == made.turn.move, **told))


@control("retry_answer")
async def give_answer(ctx: Context, game_id: int, number: int) -> None:
    await _close(ctx, await study.mistake(ctx.request, game_id, number))


async def tapping_in(ctx: Context, game_id: int, number: int) -> Tapping:
    return _tapping(await study.mistake(ctx.request, game_id, number))


def _tapping(made: Mistake) -> Tapping:
    numbers = made.game.id, made.number
    return Tapping(made.turn.previous, made.game.terms.blocks, tip, land, show, numbers)


async def _ask(ctx: Context, made: Mistake, news: str = "") -> None:
    say, tapping, (position, played) = ctx.say, _tapping(made), made.turn
    await exercises.hold(ctx.request, "retry", *tapping.numbers)
    task = say("retry-task", game=made.game, number=made.number, side=position.turn, move=played)
    answer = give_answer.button(say("button-answer"), *tapping.numbers)
    await ctx.next_screen(tapping.screen(say, lines(task, news)).with_buttons(answer))


async def _close(ctx: Context, made: Mistake, news: str = "", *, found_it: bool = False) -> None:
    say, game = ctx.say, made.game
    await exercises.hold(ctx.request, "retry", game.id, made.number, done=True)
    found = await study.stored_review(ctx.request, game)
    numbers = await study.mistakes_to_retry(ctx.request, game, found) if found else []
    onward = [
        show.button(say("button-next-mistake"), game.id, number, style=ButtonStyle.primary)
        for number in numbers
        if number > made.number
    ][:1]
    text = lines(
        news, None if found_it else better_lines(say, made), None if onward else say("retry-done")
    )
    picture = with_arrows(say, game, made.turn.previous, made.better)
    await ctx.next_screen(Message(text, picture, onward))
