"""Registers the lessons' commands and help buttons with the bot."""

from bot.features.lessons import ui
from bot.ui.feature import Feature

FEATURE = Feature(ui=ui, help_buttons=ui.help_buttons)
