"""/deblockle puzzle."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from functools import partial

from bot.ai.teaching.puzzles import Puzzle, answer, clue, puzzle_of
from bot.engine import Move
from bot.engine.board import SQUARE_NAMES
from bot.play import puzzling
from bot.play.moving import moves_after_tip, tapped
from bot.store import attempts
from bot.store.attempts import Attempt
from bot.ui.controls import Action, button
from bot.ui.markup import lines
from bot.ui.message import Message
from bot.ui.messages.tapping import Tapping, board_picture
from bot.ui.pictures import blocks_left, scene_of, trail_of
from bot.ui.visit import Visit

_SOLVERS_NAMED = 10


async def puzzle(visit: Visit) -> None:
    await _show(visit, await puzzling.todays_attempt(visit.request.db.read, visit.request))


async def back(visit: Visit, day: int, moves_left: int) -> None:
    await _show(
        visit, await puzzling.pressed_attempt(visit.request.db.read, visit.request, day, moves_left)
    )


async def tip(visit: Visit, day: int, moves_left: int, origin: int, tipped: int) -> None:
    attempt = await puzzling.pressed_attempt(visit.request.db.read, visit.request, day, moves_left)
    moves = moves_after_tip(attempt.position.legal_moves(), origin, tipped)
    await visit.next_screen(_tapping(attempt).preview(visit.say, moves))


async def land(visit: Visit, day: int, moves_left: int, origin: int, tipped: int, end: int) -> None:
    say, request = visit.say, visit.request
    attempt = await puzzling.pressed_attempt(request.db.read, request, day, moves_left)
    move = tapped(attempt.position.legal_moves(), origin, tipped, end)
    await visit.interaction.response.defer()
    found = await visit.client.workers.run(
        partial(answer, Puzzle(attempt.position, moves_left), move)
    )
    if not found:
        await _show(
            visit,
            attempt,
            say("puzzle-wrong", move=move, square=SQUARE_NAMES[end], count=moves_left),
        )
        return
    news = say("puzzle-right", move=move)
    if reply := found.reply:
        news += " " + say("puzzle-reply", move=reply, square=SQUARE_NAMES[reply.end])
    await _show(visit, await puzzling.advance(request, attempt, found.left), news, reply)


async def give_clue(visit: Visit, day: int, moves_left: int) -> None:
    attempt = await puzzling.pressed_attempt(visit.request.db.read, visit.request, day, moves_left)
    await visit.interaction.response.defer()
    move = await visit.client.workers.run(partial(clue, Puzzle(attempt.position, moves_left)))
    await _show(
        visit, attempt, visit.say("puzzle-clue", block=SQUARE_NAMES[move.origin], tip=move.tip)
    )


def _tapping(attempt: Attempt) -> Tapping:
    totals = blocks_left(puzzle_of(attempt.day).position)
    actions = Action.PUZZLE_TIP, Action.PUZZLE_LAND, Action.PUZZLE_BACK
    return Tapping(
        attempt.position, totals, *actions, (attempt.day.toordinal(), attempt.moves_left)
    )


async def _show(visit: Visit, attempt: Attempt, news: str = "", reply: Move | None = None) -> None:
    say, request, sql = visit.say, visit.request, visit.request.db.read
    solver, tapping = puzzle_of(attempt.day).position.turn, _tapping(attempt)
    solvers = await attempts.solvers(sql, request.server_id, attempt.day)
    names = [say("just-a-name", player=member) for member in solvers[:_SOLVERS_NAMED]]
    streak = await attempts.streak(sql, request.server_id, request.member, attempt.day)
    midnight = datetime.combine(attempt.day + timedelta(days=1), time(), UTC)
    text = lines(
        say("puzzle-title", difficulty=attempt.day.isoweekday()),
        news,
        say("puzzle-solved", next_at=int(midnight.timestamp()))
        if attempt.position.winner
        else say("puzzle-goal", side=solver, count=attempt.moves_left),
        say("puzzle-streak", count=streak) if streak else None,
        say("puzzle-solvers", count=len(solvers), names=", ".join(names)),
    )
    if attempt.position.winner:
        scene = scene_of(attempt.position, tapping.totals, winner=solver)
        await visit.next_screen(Message(text, board_picture(say, attempt.position, scene)))
    else:
        scene = replace(tapping.scene, trail=trail_of(solver.other, reply) if reply else None)
        screen = tapping.screen(say, text, scene=scene)
        ask = button(say("button-clue"), Action.PUZZLE_CLUE, *tapping.numbers)
        await visit.next_screen(replace(screen, controls=[*screen.controls, ask]))
