"""Draws scenes with Pillow."""

from renderer.board import compose_board, draw_board
from renderer.caption import can_write, without_accents
from renderer.emoji import draw_emoji
from renderer.guide import draw_guide
from renderer.plot import draw_advantage_plot, draw_rating_plot
from renderer.replay import draw_replay
from renderer.scene import Caption, Cell, Landing, Scene, Step, Symbol, Tally, Team, Tile, Trail
from renderer.tables import TableRow, draw_bracket, draw_table

__all__ = [
    "Caption",
    "Cell",
    "Landing",
    "Scene",
    "Step",
    "Symbol",
    "TableRow",
    "Tally",
    "Team",
    "Tile",
    "Trail",
    "can_write",
    "compose_board",
    "draw_advantage_plot",
    "draw_board",
    "draw_bracket",
    "draw_emoji",
    "draw_guide",
    "draw_rating_plot",
    "draw_replay",
    "draw_table",
    "without_accents",
]
