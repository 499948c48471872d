"""Short ways to write the scenes that the tests draw."""

from renderer import Cell, Scene, Symbol, Tally, Team, Tile, Trail, draw_board
from tests.renderer.reading import decode


def cell(name: str) -> Cell:
    return "abcdefg".index(name[0]), int(name[1]) - 1


def cells(names: str) -> tuple[Cell, ...]:
    return tuple(map(cell, names.split()))


def tile(team: Team = Team.GOLD, shift: int = 0) -> Tile:
    """Shifts 0 to 5 bring every symbol to every place."""
    return Tile(team, *(list(Symbol)[(shift + place) % 6] for place in range(5)))


def trail(names: str, team: Team = Team.GOLD) -> Trail:
    return Trail(team, cells(names))


def scene(**fields) -> Scene:
    defaults = {
        "tiles": {},
        "goals": {cell("d6"): Team.GOLD, cell("d2"): Team.BLUE},
        "tallies": dict.fromkeys(Team, Tally(0, 4)),
    }
    return Scene(**defaults | fields)


def png(**fields) -> bytes:
    return draw_board(scene(**fields))


def picture(**fields):
    return decode(png(**fields))
