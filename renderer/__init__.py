"""Draws scenes with Pillow."""

from renderer.board import compose_board, draw_board
from renderer.guide import draw_guide
from renderer.plot import draw_advantage_plot, draw_rating_plot
from renderer.replay import draw_replay
from renderer.scene import Cell, Scene, Step, Symbol, Tally, Team, Tile, Trail

__all__ = [
    "Cell",
    "Scene",
    "Step",
    "Symbol",
    "Tally",
    "Team",
    "Tile",
    "Trail",
    "compose_board",
    "draw_advantage_plot",
    "draw_board",
    "draw_guide",
    "draw_rating_plot",
    "draw_replay",
]
