"""/deblockle learn."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.board import SQUARE_NAMES, file_and_rank
from bot.features.lessons.rules import LESSONS, Lesson
from bot.play.errors import Reason, RefusalError
from bot.play.games.moves import after_tip, tapped
from bot.play.members import exercises
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import control
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Message
from bot.ui.pictures import blocks_left, scene_of, trail_of
from bot.ui.screens.challenges.commands import with_first_game
from bot.ui.tapping import Tapping, board_picture


@command("deblockle learn")
async def learn(ctx: Context) -> None:
    await _show(ctx, 0)


@control("lesson")
async def show_lesson(ctx: Context, number: int) -> None:
    await _show(ctx, number)


@control("lesson_tip")
async def tip(ctx: Context, number: int, origin: int, tipped: int) -> None:
    tapping, lesson = tapping_in(number), LESSONS[number]
    moves = after_tip(lesson.position.legal_moves(), origin, tipped)
    await ctx.next_screen(tapping.preview(ctx.say, moves, _text(ctx.say, lesson, "task")))


@control("lesson_land")
async def land(ctx: Context, number: int, origin: int, tipped: int, end: int) -> None:
    say, tapping, lesson = ctx.say, tapping_in(number), LESSONS[number]
    move = tapped(lesson.position.legal_moves(), origin, tipped, end)
    if not lesson.is_passed_by(move):
        await _show(ctx, number, missed=True)
        return
    await exercises.hold(ctx.request, "lesson", number, done=True)
    after = lesson.position.play(move)
    scene = scene_of(after, tapping.totals, trail=trail_of(lesson.position.turn, move))
    passed = Message("✅ " + _text(say, lesson, "passed"), board_picture(say, after, scene))
    if number + 1 < len(LESSONS):
        onward = show_lesson.button(
            say("button-next-lesson"), number + 1, style=ButtonStyle.primary
        )
        await ctx.next_screen(passed.with_buttons(onward))
    else:
        done = replace(passed, text=lines(passed.text, "\n" + say("lessons-done")))
        await ctx.next_screen(await with_first_game(ctx, done))


def tapping_in(number: int) -> Tapping:
    if number >= len(LESSONS):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    position = LESSONS[number].position
    return Tapping(position, blocks_left(position), tip, land, show_lesson, (number,))


async def _show(ctx: Context, number: int, *, missed: bool = False) -> None:
    say, tapping, lesson = ctx.say, tapping_in(number), LESSONS[number]
    await exercises.hold(ctx.request, "lesson", number)
    text = lines(
        say(
            "lesson-heading",
            number=number + 1,
            count=len(LESSONS),
            title=_text(say, lesson, "title"),
        ),
        say("lesson-missed", clue=_text(say, lesson, "clue"))
        if missed
        else _text(say, lesson, "text"),
        _text(say, lesson, "task"),
    )
    marks = () if lesson.target is None else (file_and_rank(lesson.target),)
    await ctx.next_screen(tapping.screen(say, text, scene=replace(tapping.scene, marks=marks)))


def _text(say: Catalogue, lesson: Lesson, part: str) -> str:
    target = None if lesson.target is None else SQUARE_NAMES[lesson.target]
    return say(f"lesson-{lesson.name}-{part}", target=target)
