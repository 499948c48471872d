"""Registers the tournaments' commands, scheduled job and game hooks with the bot."""

from bot.features.tournaments import queries, ui
from bot.features.tournaments.actions import director, entries, results
from bot.features.tournaments.ui import extras, time_zone
from bot.play import Job
from bot.ui.feature import Feature

FEATURE = Feature(
    ui=ui,
    jobs=[Job("tournament", queries.tournaments.DUE, director.advance, calls_time=True)],
    on_game_end=results.record,
    on_game_moved=results.show_new_place,
    on_outage_end=queries.tournaments.give_time_back,
    erase_member=entries.erase_member,
    server_tables=queries.TABLES,
    board_extras=extras.board_extras,
    help_buttons=extras.help_buttons,
    profile_lines=extras.trophy_lines,
    settings_line=time_zone.settings_line,
    settings_buttons=time_zone.settings_buttons,
    game_headings=extras.game_headings,
)
