"""Draws scenes with Pillow."""

from renderer.board import compose_board, draw_board
from renderer.guide import draw_guide
from renderer.plot import draw_rating_plot
from renderer.scene import Cell, Scene, Symbol, Tally, Team, Tile, Trail

__all__ = [
    "Cell",
    "Scene",
    "Symbol",
    "Tally",
    "Team",
    "Tile",
    "Trail",
    "compose_board",
    "draw_board",
    "draw_guide",
    "draw_rating_plot",
]
