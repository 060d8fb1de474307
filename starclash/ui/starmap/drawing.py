"""Drawing a scene: roads, then labels, and the territory behind them."""

from collections import Counter
from collections.abc import Iterable

from ...engine.view import Owner
from ...phrasing.ink import Ink, width
from ...staff.grid import Cell, Grid, grid_for
from ..term.canvas import Area
from .fleets import fleet_labels
from .labels import system_labels
from .roads import DASHED, DOTTED, SOLID, draw_line
from .scene import Flight, Scene
from .territory import Handover, papers

_CELLS_TO_A_ROAD = 210  # for each side
_MOST_ROADS = 10


def draw_map(area: Area, scene: Scene, grid: Grid | None = None, handover: Handover | None = None) -> None:
    """Without a grid, distance follows travel time."""
    grid = grid or grid_in(area, scene)
    systems = system_labels(scene, grid)
    fleets = fleet_labels(scene, grid, systems)
    for flight in reversed(_with_roads(fleets.flights, scene, grid)):
        x, y, line = fleets.flights[flight]
        _draw_roads(area, grid, flight, (x + width(line) // 2, y))
    for label in (*systems, *fleets.flights.values(), *fleets.left_out):
        area.write(*label)
    homes = tuple(system for system, badge in enumerate(scene.badges) if badge.home)
    area.tint(papers(grid, tuple(badge.owner for badge in scene.badges), homes, handover))


def grid_in(area: Area, scene: Scene) -> Grid:
    return grid_for(scene.points, scene.travel, area.width, area.height)


def _with_roads(flights: Iterable[Flight], scene: Scene, grid: Grid) -> list[Flight]:
    """Many roads are a tangle, so the lesser fleets have only their arrows."""
    most = min(grid.columns * grid.rows // _CELLS_TO_A_ROAD, _MOST_ROADS)
    chosen, roads = [], Counter[Owner]()
    for flight in flights:
        if roads[flight.owner] < most or flight.is_stressed or flight.touches(scene.focus):
            chosen.append(flight)
            roads[flight.owner] += 1
    return chosen


def _draw_roads(area: Area, grid: Grid, flight: Flight, here: Cell) -> None:
    """The way ahead, which is dotted where it is a guess. A fleet that is stressed shows the way behind it too."""
    likeliest, *others = (grid.cells[way.destination] for way in flight.ways)
    for other in others:
        draw_line(area, here, other, Ink.DOUBT, DASHED)
    if flight.is_stressed:
        ink, pattern = (Ink.OURS, DASHED) if flight.is_faulted else (Ink.TITLE, SOLID)
        draw_line(area, grid.cells[flight.source], here, ink, pattern)
        draw_line(area, here, likeliest, ink, pattern)
    elif flight.owner is Owner.ME:
        draw_line(area, here, likeliest, Ink.FLEET)
    else:
        draw_line(area, here, likeliest, Ink.ENEMY, DOTTED if flight.is_guess else SOLID)
