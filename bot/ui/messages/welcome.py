"""Where a newcomer can go next."""

from discord import ButtonStyle

from bot.ui.catalogue import Catalogue
from bot.ui.controls import Action, Control, button


def first_steps(say: Catalogue) -> list[Control]:
    return [play_beginner_button(say), button(say("button-lessons"), Action.LESSON, 0)]


def play_beginner_button(say: Catalogue) -> Control:
    return button(say("button-play-beginner"), Action.PLAY_BEGINNER, style=ButtonStyle.success)
