"""What the club feature plugs into the bot."""

from bot.features.club import ui
from bot.ui.feature import Feature

FEATURE = Feature(ui=ui, settings_line=ui.settings_line)
