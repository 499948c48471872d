"""/deblockle help: a panel with a button for each thing to do, which also greets a new server."""

from discord import ButtonStyle

from bot.features.lessons import ui as lessons
from bot.features.lessons.guide import rules_button
from bot.features.puzzles import ui as puzzles
from bot.features.tournaments.ui.buttons import list_tournaments
from bot.model.notice import Topic
from bot.ui.context import Context
from bot.ui.delivery.notices import Occasion, wording
from bot.ui.interactions.commands import command
from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import control
from bot.ui.messages.markup import lines
from bot.ui.messages.message import Message
from bot.ui.screens import inbox
from bot.ui.screens.challenges.commands import find_opponent, play_beginner, why_no_game_here
from bot.ui.screens.forget_me import forget_button


@command("deblockle help")
async def show_help(ctx: Context) -> None:
    say, links = ctx.say, ctx.links
    alone = ctx.interaction.context.dm_channel
    message = panel(say, await why_no_game_here(ctx), alone=alone)
    if ctx.lacks_commands:
        message = message.with_buttons(
            *(each.button(say(f"button-{each.name}")) for each in (rules_button, forget_button))
        )
    install = links.install if ctx.lacks_commands or alone else None
    named = {"link-install": install, "link-privacy": links.privacy, "link-support": links.support}
    footer = " · ".join(f"[{say(key)}](<{url}>)" for key, url in named.items() if url)
    await ctx.privately(message.with_line(footer and f"-# {footer}"))


help_button = control("help")(show_help.handler)


@wording(Topic.WELCOME)
async def welcome(occasion: Occasion) -> Message:
    return panel(occasion.say)


def panel(say: Catalogue, why_no_game: str | None = None, *, alone: bool = False) -> Message:
    """`alone` is in the bot's own DM, where there is no opponent to find."""
    to_play = [
        play_beginner.button(say("button-play-computer"), style=ButtonStyle.success, row=0),
        find_opponent.button(say("button-find-opponent"), style=ButtonStyle.success, row=0),
    ]
    buttons = [
        lessons.show_lesson.button(say("button-learn"), 0, style=ButtonStyle.primary, row=0),
        *([] if why_no_game else to_play[:1] if alone else to_play),
        puzzles.todays.button(say("button-puzzle")),
        inbox.turn_page.button(say("button-my-games"), 1),
        list_tournaments.button(say("button-tournaments")),
    ]
    return Message(lines(say("help"), why_no_game), controls=buttons)
