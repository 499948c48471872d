"""/deblockle learn. Which lesson a member is on lives in its controls, so nothing is stored."""

from dataclasses import replace

from discord import ButtonStyle

from bot.ai.teaching.lessons import LESSONS, Lesson
from bot.engine.board import SQUARE_NAMES, file_and_rank
from bot.play.moving import moves_after_tip, tapped
from bot.play.refusals import Reason, RefusalError
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, button
from bot.ui.markup import lines
from bot.ui.message import Message
from bot.ui.messages.tapping import Tapping, board_picture
from bot.ui.messages.welcome import play_beginner_button
from bot.ui.pictures import blocks_left, scene_of, trail_of
from bot.ui.visit import Visit


async def learn(visit: Visit) -> None:
    await show(visit, 0)


async def show(visit: Visit, number: int) -> None:
    await visit.next_screen(_screen(visit.say, number))


async def tip(visit: Visit, number: int, origin: int, tipped: int) -> None:
    lesson, tapping = _lesson(number)
    moves = moves_after_tip(lesson.position.legal_moves(), origin, tipped)
    await visit.next_screen(tapping.preview(visit.say, moves, _text(visit.say, lesson, "task")))


async def land(visit: Visit, number: int, origin: int, tipped: int, end: int) -> None:
    say, (lesson, tapping) = visit.say, _lesson(number)
    move = tapped(lesson.position.legal_moves(), origin, tipped, end)
    if not lesson.is_passed_by(move):
        await visit.next_screen(_screen(say, number, missed=True))
        return
    after = lesson.position.play(move)
    scene = scene_of(after, tapping.totals, trail=trail_of(lesson.position.turn, move))
    text = "✅ " + _text(say, lesson, "passed")
    if number + 1 < len(LESSONS):
        onward = say("button-next-lesson"), Action.LESSON, number + 1
        control = button(*onward, style=ButtonStyle.primary)
    else:
        text = lines(text, "\n" + say("lessons-done"))
        control = play_beginner_button(say)
    await visit.next_screen(Message(text, board_picture(say, after, scene), [control]))


def _lesson(number: int) -> tuple[Lesson, Tapping]:
    if number >= len(LESSONS):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    position = LESSONS[number].position
    actions = Action.LESSON_TIP, Action.LESSON_LAND, Action.LESSON
    return LESSONS[number], Tapping(position, blocks_left(position), *actions, (number,))


def _screen(say: Catalogue, number: int, *, missed: bool = False) -> Message:
    lesson, tapping = _lesson(number)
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
    return tapping.screen(say, text, scene=replace(tapping.scene, marks=marks))


def _text(say: Catalogue, lesson: Lesson, part: str) -> str:
    target = None if lesson.target is None else SQUARE_NAMES[lesson.target]
    return say(f"lesson-{lesson.name}-{part}", target=target)
