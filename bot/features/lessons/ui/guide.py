"""/deblockle rules, and where a newcomer can go next."""

import asyncio

from discord import ButtonStyle

from bot.features.lessons.ui.lessons import show_lesson
from bot.ui.context import Context
from bot.ui.interactions.commands import command
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, control
from bot.ui.messages.message import Attachment, Message
from bot.ui.screens.challenges.commands import with_first_game
from renderer import draw_guide


async def _show_rules(ctx: Context) -> None:
    guide = Attachment("rules.png", await asyncio.to_thread(draw_guide), ctx.say("alt-guide"))
    lessons = show_lesson.button(ctx.say("button-lessons"), 0)
    await ctx.privately(await with_first_game(ctx, Message(ctx.say("rules"), guide, [lessons])))


rules, rules_button = command("deblockle rules")(_show_rules), control("rules")(_show_rules)


def help_buttons(say: Catalogue, lacks_commands: bool) -> list[Button]:
    learn = show_lesson.button(say("button-learn"), 0, style=ButtonStyle.primary, row=0)
    return [learn, rules_button.button(say("button-rules"))] if lacks_commands else [learn]
