"""The Manage button, kept apart so that the panel's screens can link back to it."""

from bot.ui.context import Context
from bot.ui.messages import Button, Catalogue, Message
from bot.ui.messages.controls import control_id

PANEL = "tournament_manage"


def back_to_panel(say: Catalogue, tournament_id: int) -> Button:
    return Button(say("button-manage"), control_id(PANEL, tournament_id))


async def show_done(ctx: Context, tournament_id: int, text: str) -> None:
    """Tell the organiser what was done, with a button that leads to their panel."""
    await ctx.next_screen(Message(text, controls=[back_to_panel(ctx.say, tournament_id)]))
