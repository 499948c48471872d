"""The /deblockle puzzle command and its buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from discord import ButtonStyle

from bot.engine import SQUARE_NAMES, Move
from bot.features.puzzles import actions as puzzles
from bot.features.puzzles import queries
from bot.features.puzzles.rules import Attempt, Defence, puzzle_of
from bot.features.study.ui.lines import line_button, show_line
from bot.model import DAY
from bot.play.games import moves
from bot.ui.context import Context
from bot.ui.exercise import Exercise
from bot.ui.interactions.commands import command
from bot.ui.messages import Button, Catalogue, Message, control, lines
from bot.ui.pictures import blocks_left, scene_of, trail_of
from bot.ui.tapping import board_picture


@dataclass(frozen=True)
class PuzzleExercise(Exercise):
    """A puzzle being solved. Its controls carry the puzzle's day and the number of moves left."""

    kind, control_names, number_count = "puzzle", ("puzzle_tip", "puzzle_land", "puzzle_back"), 2

    attempt: Attempt

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        totals = blocks_left(puzzle_of(attempt.day).position)
        return cls(attempt.position, totals, (attempt.day.toordinal(), attempt.moves_left), attempt)

    @classmethod
    async def load(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        return cls.of(await puzzles.load(ctx.request.read, ctx.request, *numbers))

    @classmethod
    async def resume(cls, ctx: Context, numbers: Sequence[int]) -> Self:
        """Load the day's attempt as it now stands, even if it has advanced in another channel."""
        return await cls.load(ctx, numbers[:1])

    def name(self, say: Catalogue) -> str:
        return say("the-puzzle")

    async def play(self, ctx: Context, move: Move) -> None:
        say = ctx.say
        async with ctx.slow_work(same_screen=True):
            attempt, answer = await puzzles.try_move(ctx.request, self.attempt, move)
        after = self.of(attempt)
        if not isinstance(answer, Defence):
            await after._show_refuted(ctx, answer)
            return
        news = say("puzzle-right", move=move)
        if reply := answer.reply:
            news += " " + say("puzzle-reply", move=reply, square=SQUARE_NAMES[reply.end])
        if attempt.is_solved:
            await after.finish(ctx, move)
        await after.show(ctx, news, reply)

    async def _show_refuted(self, ctx: Context, line: list[Move]) -> None:
        """Show the puzzle again after a wrong move, `line[0]`, with the reply that defeats it.

        A button lets the member step through the whole line.
        """
        say, (wrong, *rest), left = ctx.say, line, self.attempt.moves_left
        news = say("puzzle-wrong", move=wrong, square=SQUARE_NAMES[wrong.end], count=left)
        if rest and (after := self.position.play(wrong)).turn is not self.position.turn:
            refuted = after.play(rest[0])
            news += " " + say(
                "puzzle-refuted",
                move=rest[0],
                square=SQUARE_NAMES[rest[0].end],
                lost=bool(refuted.winner),
                count=left - 1,
            )
        to_line = await line_button(ctx, "refutation", self.position, line, self.way_back(say))
        await self.show(ctx, lines(news, say("puzzle-try-again")), None, to_line)

    def way_back(self, say: Catalogue) -> Button:
        return show_day.button(say("button-back"), self.numbers[0])

    async def show(
        self, ctx: Context, news: str = "", reply: Move | None = None, *buttons: Button
    ) -> None:
        say, attempt, solver = ctx.say, self.attempt, puzzle_of(self.attempt.day).position.turn
        solved = attempt.is_solved
        goal = None if solved else say("puzzle-goal", side=solver, count=attempt.moves_left)
        text = await (_practice_text if attempt.practice else _daily_text)(ctx, attempt, news, goal)
        if solved:
            scene = scene_of(attempt.position, self.totals, winner=solver)
            screen = Message(text, board_picture(say, attempt.position, scene))
        else:
            await self.await_typed_move(ctx)
            scene = replace(self.scene, trail=trail_of(solver.other, reply) if reply else None)
            screen = self.screen(say, text, scene=scene)
        more = [] if solved else [*buttons, give_clue.button(say("button-clue"), *self.numbers)]
        if attempt.missed and not solved:
            solution = show_solution if attempt.practice else ask_solution
            more.append(solution.button(say("button-solution"), *self.numbers))
        if solved or attempt.missed or attempt.practice:
            style = ButtonStyle.primary if solved else ButtonStyle.secondary
            more.append(another.button(say("button-another"), style=style))
        if not attempt.practice and (other := await puzzles.other_unsolved(ctx.request, attempt)):
            label = say("puzzle-name", today=other == ctx.request.today)
            more.append(show_day.button(label, other.toordinal()))
        await ctx.next_screen(screen.with_buttons(*more))


tip, land, back = PuzzleExercise.controls()


async def _show_todays(ctx: Context) -> None:
    await (await PuzzleExercise.resume(ctx, [ctx.request.today.toordinal()])).show(ctx)


puzzle, todays = command("deblockle puzzle")(_show_todays), control("puzzle_today")(_show_todays)


@control("puzzle_day")
async def show_day(ctx: Context, day: int) -> None:
    await (await PuzzleExercise.resume(ctx, [day])).show(ctx)


@control("puzzle_another")
async def another(ctx: Context) -> None:
    await PuzzleExercise.of(await puzzles.start_practice(ctx.request)).show(ctx)


@control("puzzle_clue")
async def give_clue(ctx: Context, day: int, moves_left: int) -> None:
    attempt = await puzzles.load(ctx.request.read, ctx.request, day, moves_left)
    async with ctx.slow_work(same_screen=True):
        attempt, move = await puzzles.clue(ctx.request, attempt)
    squares = len(moves.after_tip(attempt.position.legal_moves(), move.origin, move.tipped))
    clue = ctx.say("puzzle-clue", block=SQUARE_NAMES[move.origin], tip=move.tip, squares=squares)
    await PuzzleExercise.of(attempt).show(ctx, clue)


@control("puzzle_give_up")
async def ask_solution(ctx: Context, day: int, moves_left: int) -> None:
    """Warn that a daily puzzle whose solution is shown no longer counts for the streak."""
    say, puzzle = ctx.say, await PuzzleExercise.load(ctx, (day, moves_left))
    go_on = show_solution.button(say("button-solution"), day, moves_left, style=ButtonStyle.danger)
    await ctx.next_screen(Message(say("puzzle-give-up"), controls=[go_on, puzzle.way_back(say)]))


@control("puzzle_solution")
async def show_solution(ctx: Context, day: int, moves_left: int) -> None:
    puzzle = await PuzzleExercise.load(ctx, (day, moves_left))
    async with ctx.slow_work(same_screen=True):
        line = await puzzles.give_up(ctx.request, puzzle.attempt)
    await show_line(ctx, "solution", puzzle.position, line, puzzle.way_back(ctx.say))


def help_buttons(say: Catalogue, _lacks_commands: bool) -> list[Button]:
    return [todays.button(say("button-puzzle"))]


async def _daily_text(ctx: Context, attempt: Attempt, news: str, goal: str | None) -> str:
    say, request, today = ctx.say, ctx.request, ctx.request.today
    streak = await queries.streak(request.read, request.server.id, request.member, today)
    return lines(
        say("puzzle-title", today=attempt.day == today, difficulty=attempt.difficulty),
        news,
        goal or say("puzzle-solved", next_at=(request.now // DAY + 1) * DAY),
        say("puzzle-streak", count=streak) if streak else None,
        None if request.place.is_dm else await _solvers_line(ctx, attempt),
    )


async def _practice_text(ctx: Context, attempt: Attempt, news: str, goal: str | None) -> str:
    say, request = ctx.say, ctx.request
    level = await queries.level(request.read, request.server.id, request.member)
    title = say("practice-title", difficulty=attempt.difficulty)
    return lines(title, news, goal or say("practice-solved"), say("puzzle-level", level=level))


async def _solvers_line(ctx: Context, attempt: Attempt) -> str:
    first, count = await queries.solvers(ctx.request.read, ctx.request.server.id, attempt.day)
    names = [ctx.say("just-a-name", player=member) for member in first]
    if others := count - len(names):
        names.append(ctx.say("others", count=others))
    return ctx.say("puzzle-solvers", count=count, names=ctx.say.join(names or [""], "and"))
