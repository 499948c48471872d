"""The /deblockle learn and /deblockle rules commands."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from discord import ButtonStyle

from bot.engine import Move
from bot.engine.board import SQUARE_NAMES, file_and_rank
from bot.features.lessons.rules import LESSONS
from bot.play import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.exercise import Exercise
from bot.ui.interactions.commands import command
from bot.ui.messages import Attachment, Button, Catalogue, Message, control, lines
from bot.ui.pictures import blocks_left, scene_of, trail_of
from bot.ui.screens.challenges.commands import with_first_game
from bot.ui.tapping import board_picture
from renderer import draw_guide


class LessonExercise(Exercise):
    """A lesson being played. Its controls carry the lesson's index in LESSONS."""

    kind, control_names, number_count = "lesson", ("lesson_tip", "lesson_land", "lesson"), 1

    @classmethod
    async def load(cls, _ctx: Context, numbers: Sequence[int]) -> Self:
        if numbers[0] >= len(LESSONS):
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        position = LESSONS[numbers[0]].position
        return cls(position, blocks_left(position), tuple(numbers))

    def name(self, say: Catalogue) -> str:
        return say("the-lesson", number=self.numbers[0] + 1)

    def task(self, say: Catalogue) -> str:
        return self._text(say, "task")

    async def show(self, ctx: Context, *, missed: bool = False) -> None:
        say, [number] = ctx.say, self.numbers
        await self.await_typed_move(ctx)
        title, clue = self._text(say, "title"), self._text(say, "clue")
        text = lines(
            say("lesson-heading", number=number + 1, count=len(LESSONS), title=title),
            say("lesson-missed", clue=clue) if missed else self._text(say, "text"),
            self.task(say),
        )
        marks = () if (target := LESSONS[number].target) is None else (file_and_rank(target),)
        await ctx.next_screen(self.screen(say, text, scene=replace(self.scene, marks=marks)))

    async def play(self, ctx: Context, move: Move) -> None:
        say, [number] = ctx.say, self.numbers
        if not LESSONS[number].is_passed_by(move):
            await self.show(ctx, missed=True)
            return
        await self.finish(ctx, move)
        after = self.position.play(move)
        scene = scene_of(after, self.totals, trail=trail_of(self.position.turn, move))
        passed = Message("✅ " + self._text(say, "passed"), board_picture(say, after, scene))
        if number + 1 < len(LESSONS):
            onward = show_lesson.button(
                say("button-next-lesson"), number + 1, style=ButtonStyle.primary
            )
            await ctx.next_screen(passed.with_buttons(onward))
        else:
            await ctx.next_screen(
                await with_first_game(ctx, passed.with_line("\n" + say("lessons-done")))
            )

    def _text(self, say: Catalogue, part: str) -> str:
        lesson = LESSONS[self.numbers[0]]
        target = None if lesson.target is None else SQUARE_NAMES[lesson.target]
        return say(f"lesson-{lesson.name}-{part}", target=target)


tip, land, show_lesson = LessonExercise.controls()


@command("deblockle learn")
async def learn(ctx: Context) -> None:
    await (await LessonExercise.load(ctx, [0])).show(ctx)


async def _show_rules(ctx: Context) -> None:
    guide = Attachment("rules.png", await asyncio.to_thread(draw_guide), ctx.say("alt-guide"))
    lessons = show_lesson.button(ctx.say("button-lessons"), 0)
    await ctx.privately(await with_first_game(ctx, Message(ctx.say("rules"), guide, [lessons])))


rules, rules_button = command("deblockle rules")(_show_rules), control("rules")(_show_rules)


def help_buttons(say: Catalogue, lacks_commands: bool) -> list[Button]:
    learn = show_lesson.button(say("button-learn"), 0, style=ButtonStyle.primary, row=0)
    return [learn, rules_button.button(say("button-rules"))] if lacks_commands else [learn]
