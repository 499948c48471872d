"""Puts a scene together from sprites, back to front."""

from functools import cache, partial

from PIL import Image

from renderer.layout import centre
from renderer.marks import paste_mark, paste_target
from renderer.png import Background
from renderer.routes import paste_landings
from renderer.scene import Cell, Scene, Team
from renderer.squares import empty_board, goal_sprite
from renderer.strips import Standing, paste_strip
from renderer.tiles import tile_sprite
from renderer.trails import paste_arrows, paste_footprints


def draw_board(scene: Scene) -> bytes:
    """The scene as a PNG."""
    return _background().png_with(partial(_paste_scene, scene))


def compose_board(scene: Scene) -> Image.Image:
    """The scene as a new image in the shared palette."""
    _paste_scene(scene, canvas := empty_board().copy())
    return canvas


@cache
def _background() -> Background:
    return Background(empty_board())


def _paste_scene(scene: Scene, canvas: Image.Image) -> None:
    for team, tally in scene.tallies.items():
        paste_strip(canvas, team, _standing(scene, team), tally)
    if scene.trail:
        paste_footprints(canvas, scene.trail)
    scored_on = _scored_on(scene)
    for cell, team in scene.goals.items():
        goal_sprite(team, scored=cell in scored_on).paste(canvas, centre(cell))
    if scene.trail:
        paste_arrows(canvas, scene.trail, filled=scene.tiles.keys() | scored_on)
    for landing in scene.route:
        paste_arrows(canvas, landing.trail, filled={landing.cell})
    for cell, tile in scene.tiles.items():
        tile_sprite(tile).paste(canvas, centre(cell))
    for cell in scene.marks:
        paste_mark(canvas, cell, on_tile=cell in scene.tiles)
    if scene.target:
        paste_target(canvas, scene.target)
    paste_landings(canvas, scene.route)


def _standing(scene: Scene, team: Team) -> Standing:
    if team is scene.winner:
        return Standing.WON
    return Standing.TO_MOVE if team is scene.turn else Standing.WAITING


def _scored_on(scene: Scene) -> set[Cell]:
    """The goal on which the trail ends with no tile, if there is one."""
    end = scene.trail.cells[-1:] if scene.trail else ()
    return {cell for cell in end if cell in scene.goals and cell not in scene.tiles}
