"""Drawing a scene: roads, then labels, and the territory behind them."""

from ...engine.view import Owner
from ...phrasing.ink import Ink, width
from ...staff.grid import Cell, Grid, grid_for
from ..term.canvas import Area
from .labels import fleet_labels, system_labels
from .roads import draw_line
from .scene import Flight, Scene
from .territory import Handover, papers

_DOTTED, _SPARSE = 2, 5  # dots from one to the next


def draw_map(area: Area, scene: Scene, grid: Grid | None = None, handover: Handover | None = None) -> None:
    """Without a grid, distance follows travel time."""
    grid = grid or grid_in(area, scene)
    systems = system_labels(scene, grid)
    fleets = fleet_labels(scene, grid, systems)
    for flight, (x, y, line) in reversed(fleets.items()):
        _draw_roads(area, grid, flight, (x + width(line) // 2, y))
    for label in (*systems, *fleets.values()):
        area.write(*label)
    homes = tuple(system for system, badge in enumerate(scene.badges) if badge.home)
    area.tint(papers(grid, tuple(badge.owner for badge in scene.badges), homes, handover))


def grid_in(area: Area, scene: Scene) -> Grid:
    return grid_for(scene.points, scene.travel, area.width, area.height)


def _draw_roads(area: Area, grid: Grid, flight: Flight, here: Cell) -> None:
    """The way ahead, which is dotted where it is a guess. A fleet that is stressed shows the way behind it too."""
    likeliest, *others = (grid.cells[way.destination] for way in flight.ways)
    for other in others:
        draw_line(area, here, other, Ink.DOUBT, _SPARSE)
    if flight.is_stressed:
        draw_line(area, grid.cells[flight.source], here, Ink.TITLE)
        draw_line(area, here, likeliest, Ink.TITLE)
    elif flight.owner is Owner.ME:
        draw_line(area, here, likeliest, Ink.FLEET)
    else:
        draw_line(area, here, likeliest, Ink.ENEMY, _DOTTED if flight.is_guess else 1)
