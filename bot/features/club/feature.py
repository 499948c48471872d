"""Registers the club's command, daily job and part of the settings panel with the bot."""

from bot.features.club import actions, queries, ui
from bot.play import Job
from bot.ui.feature import Feature

FEATURE = Feature(
    ui=ui,
    jobs=[Job("club", queries.DUE, actions.post_for_new_day)],
    server_tables=queries.TABLES,
    settings_line=ui.settings_line,
    settings_buttons=ui.settings_buttons,
)
