"""/deblockle rules, and where a newcomer can go next."""

import asyncio

from bot.ui.context import Context
from bot.ui.core.commands import command
from bot.ui.core.controls import control
from bot.ui.core.message import Attachment, Message
from bot.ui.features.challenges.commands import with_first_game
from bot.ui.features.lessons import show_lesson
from renderer import draw_guide


@command("deblockle rules")
async def rules(ctx: Context) -> None:
    guide = Attachment("rules.png", await asyncio.to_thread(draw_guide), ctx.say("alt-guide"))
    lessons = show_lesson.button(ctx.say("button-lessons"), 0)
    await ctx.privately(await with_first_game(ctx, Message(ctx.say("rules"), guide, [lessons])))


rules_button = control("rules")(rules.handler)
