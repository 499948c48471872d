"""/deblockle rules, and where a newcomer can go next."""

import asyncio

from bot.ui.context import Context
from bot.ui.core.catalogue import Catalogue
from bot.ui.core.commands import command
from bot.ui.core.controls import Button
from bot.ui.core.message import Attachment, Message
from bot.ui.features.challenges.commands import play_beginner_button
from bot.ui.features.lessons import show_lesson
from renderer import draw_guide


@command("deblockle rules")
async def rules(ctx: Context) -> None:
    guide = Attachment("rules.png", await asyncio.to_thread(draw_guide), ctx.say("alt-guide"))
    await ctx.privately(Message(ctx.say("rules"), guide, first_steps(ctx.say)))


def first_steps(say: Catalogue) -> list[Button]:
    return [play_beginner_button(say), show_lesson.button(say("button-lessons"), 0)]
