"""Registers the puzzles' commands, erasure and protected positions with the bot."""

from bot.features.puzzles import actions, queries, ui
from bot.ui.feature import Feature

FEATURE = Feature(
    ui=ui,
    on_outage_end=queries.excuse_lost_days,
    erase_member=actions.erase_member,
    server_tables=queries.TABLES,
    guarded_positions=actions.open_positions,
    help_buttons=ui.help_buttons,
)
