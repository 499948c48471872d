"""/deblockle rules, and where a newcomer can go next."""

import asyncio

from bot.features.lessons.ui import show_lesson
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages.controls import control
from bot.ui.messages.message import Attachment, Message
from bot.ui.screens.challenges.commands import with_first_game
from renderer import draw_guide


@command("deblockle rules")
async def rules(ctx: Context) -> None:
    guide = Attachment("rules.png", await asyncio.to_thread(draw_guide), ctx.say("alt-guide"))
    lessons = show_lesson.button(ctx.say("button-lessons"), 0)
    await ctx.privately(await with_first_game(ctx, Message(ctx.say("rules"), guide, [lessons])))


rules_button = control("rules")(rules.handler)
