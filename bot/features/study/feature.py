"""What the study feature plugs into the bot."""

from bot.features.study import ui
from bot.features.study.ui import extras
from bot.ui.feature import Feature

FEATURE = Feature(ui=ui, board_extras=extras.board_extras)
