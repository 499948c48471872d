"""/deblockle puzzle."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from discord import ButtonStyle

from bot.engine import Move
from bot.engine.board import SQUARE_NAMES
from bot.features.puzzles import actions as puzzles
from bot.features.puzzles.actions import Solvers
from bot.features.puzzles.attempt import Attempt
from bot.features.puzzles.rules import puzzle_of
from bot.play.games import moves
from bot.play.members import exercises
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, control
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Message
from bot.ui.pictures import blocks_left, scene_of, trail_of
from bot.ui.tapping import Tapping, board_picture


@command("deblockle puzzle")
async def puzzle(ctx: Context) -> None:
    await show_day.handler(ctx, ctx.request.today.toordinal())


@control("puzzle_today")
async def todays(ctx: Context) -> None:
    await puzzle.handler(ctx)


@control("puzzle_day")
async def show_day(ctx: Context, day: int) -> None:
    await _show(ctx, await puzzles.attempt_at(ctx.request, day))


@control("puzzle_another")
async def another(ctx: Context) -> None:
    await _show(ctx, await puzzles.another(ctx.request))


@control("puzzle_back")
async def back(ctx: Context, day: int, moves_left: int) -> None:
    await _show(ctx, await puzzles.pressed_attempt(ctx.request, day, moves_left))


@control("puzzle_tip")
async def tip(ctx: Context, day: int, moves_left: int, origin: int, tipped: int) -> None:
    attempt = await puzzles.pressed_attempt(ctx.request, day, moves_left)
    hops = moves.after_tip(attempt.position.legal_moves(), origin, tipped)
    await ctx.next_screen(_tapping(attempt).preview(ctx.say, hops))


@control("puzzle_land")
async def land(ctx: Context, day: int, moves_left: int, origin: int, tipped: int, end: int) -> None:
    say, attempt = ctx.say, await puzzles.pressed_attempt(ctx.request, day, moves_left)
    move = moves.tapped(attempt.position.legal_moves(), origin, tipped, end)
    async with ctx.costly(same_screen=True):
        attempt, found = await puzzles.try_move(ctx.request, attempt, move)
    if not found:
        wrong = say("puzzle-wrong", move=move, square=SQUARE_NAMES[end], count=moves_left)
        await _show(ctx, attempt, wrong)
        return
    reply, news = found.reply, say("puzzle-right", move=move)
    if reply:
        news += " " + say("puzzle-reply", move=reply, square=SQUARE_NAMES[reply.end])
    await _show(ctx, attempt, news, reply)


@control("puzzle_clue")
async def give_clue(ctx: Context, day: int, moves_left: int) -> None:
    attempt = await puzzles.pressed_attempt(ctx.request, day, moves_left)
    async with ctx.costly(same_screen=True):
        attempt, move = await puzzles.clue(ctx.request, attempt)
    squares = len(moves.after_tip(attempt.position.legal_moves(), move.origin, move.tipped))
    clue = ctx.say("puzzle-clue", block=SQUARE_NAMES[move.origin], tip=move.tip, squares=squares)
    await _show(ctx, attempt, clue)


def help_buttons(say: Catalogue, _lacks_commands: bool) -> list[Button]:
    return [todays.button(say("button-puzzle"))]


async def tapping_in(ctx: Context, day: int) -> Tapping:
    return _tapping(await puzzles.attempt_at(ctx.request, day))


def _tapping(attempt: Attempt) -> Tapping:
    totals = blocks_left(puzzle_of(attempt.day).position)
    numbers = attempt.day.toordinal(), attempt.moves_left
    return Tapping(attempt.position, totals, tip, land, back, numbers)


async def _show(ctx: Context, attempt: Attempt, news: str = "", reply: Move | None = None) -> None:
    say, solver, tapping = ctx.say, puzzle_of(attempt.day).position.turn, _tapping(attempt)
    solved, is_todays = bool(attempt.position.winner), attempt.day == ctx.request.today
    await exercises.hold(ctx.request, "puzzle", attempt.day.toordinal(), done=solved)
    goal = None if solved else say("puzzle-goal", side=solver, count=attempt.moves_left)
    text = await (_practice_text if attempt.practice else _daily_text)(ctx, attempt, news, goal)
    if solved:
        scene = scene_of(attempt.position, tapping.totals, winner=solver)
        screen = Message(text, board_picture(say, attempt.position, scene))
    else:
        scene = replace(tapping.scene, trail=trail_of(solver.other, reply) if reply else None)
        screen = tapping.screen(say, text, scene=scene)
    more = [] if solved else [give_clue.button(say("button-clue"), *tapping.numbers)]
    if solved or attempt.missed or attempt.practice:
        style = ButtonStyle.primary if solved else ButtonStyle.secondary
        more.append(another.button(say("button-another"), style=style))
    if not attempt.practice and (other := await puzzles.other_unsolved(ctx.request, attempt)):
        more.append(show_day.button(say("puzzle-name", today=not is_todays), other.toordinal()))
    await ctx.next_screen(screen.with_buttons(*more))


async def _daily_text(ctx: Context, attempt: Attempt, news: str, goal: str | None) -> str:
    say, today, solvers = ctx.say, ctx.request.today, await puzzles.solvers(ctx.request, attempt)
    midnight = datetime.combine(today + timedelta(days=1), time(), UTC)
    return lines(
        say("puzzle-title", today=attempt.day == today, difficulty=attempt.difficulty),
        news,
        goal or say("puzzle-solved", next_at=int(midnight.timestamp())),
        say("puzzle-streak", count=solvers.my_streak) if solvers.my_streak else None,
        None if ctx.request.place.is_dm else _solvers_line(say, solvers),
    )


async def _practice_text(ctx: Context, attempt: Attempt, news: str, goal: str | None) -> str:
    return lines(
        ctx.say("practice-title", difficulty=attempt.difficulty),
        news,
        goal or ctx.say("practice-solved"),
        ctx.say("puzzle-level", level=await puzzles.level(ctx.request)),
    )


def _solvers_line(say: Catalogue, solvers: Solvers) -> str:
    names = [say("just-a-name", player=member) for member in solvers.first]
    if others := solvers.in_all - len(names):
        names.append(say("others", count=others))
    return say("puzzle-solvers", count=solvers.in_all, names=say.join(names or [""], "and"))
