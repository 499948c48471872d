"""/deblockle rules."""

from bot.ui.message import Attachment, Message
from bot.ui.messages.welcome import first_steps
from bot.ui.visit import Visit
from renderer import draw_guide


async def rules(visit: Visit) -> None:
    guide = Attachment("rules.png", draw_guide(), visit.say("alt-guide"))
    await visit.privately(Message(visit.say("rules"), guide, first_steps(visit.say)))
