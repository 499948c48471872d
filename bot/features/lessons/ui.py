"""The /deblockle learn and /deblockle rules commands."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from discord import ButtonStyle

from bot.ai.hints import Point
from bot.ai.routes import route_of
from bot.engine import Move, Position, Side
from bot.engine.board import SQUARE_NAMES, file_and_rank
from bot.features.lessons.rules import LESSONS, first_of, number_of
from bot.play import Reason, RefusalError
from bot.ui.context import Context
from bot.ui.exercise import Exercise
from bot.ui.interactions.commands import command
from bot.ui.messages import Attachment, Button, Catalogue, Message, control, lines
from bot.ui.messages.routes import describe_route
from bot.ui.pictures import blocks_left, scene_of, trail_of, with_route
from bot.ui.screens.challenges.computer import with_first_game
from bot.ui.tapping import board_picture
from renderer import Scene, draw_guide


class LessonExercise(Exercise):
    """A lesson being played. Its controls carry the lesson's index in LESSONS."""

    kind, control_names, number_count = "lesson", ("lesson_tip", "lesson_land", "lesson"), 1

    @classmethod
    async def load(cls, _ctx: Context, numbers: Sequence[int]) -> Self:
        if numbers[0] >= len(LESSONS):
            raise RefusalError(Reason.UNKNOWN_CONTROL)
        position = LESSONS[numbers[0]].position
        return cls(position, blocks_left(position), tuple(numbers))

    @property
    def index(self) -> int:
        return self.numbers[0]

    @property
    def scene(self) -> Scene:
        target = LESSONS[self.index].target
        return replace(super().scene, target=None if target is None else file_and_rank(target))

    def name(self, say: Catalogue) -> str:
        return say("the-lesson", number=number_of(self.index))

    def task(self, say: Catalogue) -> str:
        return self._text(say, "task")

    async def show(self, ctx: Context, clue: str | None = None) -> None:
        say, scene, route_in_words = ctx.say, self.scene, None
        await self.await_typed_move(ctx)
        scene = replace(scene, marks=(scene.target,) if scene.target else ())
        if LESSONS[self.index].task is Point.HINDERS:
            scene, route_in_words = _with_route(say, scene, self.position, Side.BLUE)
        heading = say(
            "lesson-heading",
            number=number_of(self.index),
            count=number_of(len(LESSONS) - 1),
            title=say(f"lesson-{first_of(self.index).name}-title"),
        )
        text = lines(heading, clue or self._text(say, "text"), self.task(say), route_in_words)
        await ctx.next_screen(self.screen(say, text, scene=scene))

    async def play(self, ctx: Context, move: Move) -> None:
        say, lesson = ctx.say, LESSONS[self.index]
        if lesson.is_passed_by(move) and lesson.goes_on:
            await (await self.load(ctx, [self.index + 1])).show(ctx)
        elif lesson.is_passed_by(move):
            await self.finish(ctx, move)
            await self._show_passed(ctx, move)
        elif lesson.has_right_tip(move):
            clue = self._text(say, "landing")
            await self.show(
                ctx, say("lesson-wrong-landing", clue=clue, square=SQUARE_NAMES[move.end])
            )
        else:
            await self.show(ctx, say("lesson-missed", clue=self._text(say, "clue")))

    async def _show_passed(self, ctx: Context, move: Move) -> None:
        say, shown, first = ctx.say, self.position.play(move), first_of(self.index)
        scene = scene_of(shown, self.totals, trail=trail_of(self.position.turn, move))
        route_in_words = None
        if first is not LESSONS[self.index]:
            shown = first.position
            scene, route_in_words = _with_route(say, scene_of(shown, self.totals), shown, Side.GOLD)
        text = lines("✅ " + self._text(say, "passed"), route_in_words)
        passed = Message(text, board_picture(say, shown, scene))
        if self.index + 1 < len(LESSONS):
            onward = show_lesson.button(
                say("button-next-lesson"), self.index + 1, style=ButtonStyle.primary
            )
            await ctx.next_screen(passed.with_buttons(onward))
        else:
            await ctx.next_screen(
                await with_first_game(ctx, passed.with_line("\n" + say("lessons-done")))
            )

    def _text(self, say: Catalogue, part: str) -> str:
        lesson = LESSONS[self.index]
        target = None if lesson.target is None else SQUARE_NAMES[lesson.target]
        return say(f"lesson-{lesson.name}-{part}", target=target)


def _with_route(say: Catalogue, scene: Scene, position: Position, side: Side) -> tuple[Scene, str]:
    """Return the scene with a side's only block's shortest way to score drawn, and that as text."""
    [block] = position.blocks(side)
    route = route_of(position, block.square)
    return with_route(scene, side, route), describe_route(say, side, block.square, route)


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
