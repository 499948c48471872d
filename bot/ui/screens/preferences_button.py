"""The button that opens the preferences, kept apart for the screens that the panel imports."""

from bot.ui.messages import Button, Catalogue
from bot.ui.messages.controls import control_id

PANEL = "preferences"
"""The name of the control that shows the panel."""


def preferences_button(say: Catalogue) -> Button:
    return Button(say("button-preferences"), control_id(PANEL))
