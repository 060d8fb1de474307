"""From a sector's layout to cells of the screen, with room for every system's label."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ...engine.sector import Point, TravelTable
from ...staff.layout import Place, distance, is_misled, is_true_to_scale, layout
from .marks import Cell

LEFT, RIGHT = 3, 6  # the columns that a label may take on each side of its initial
_ROW = 2  # columns that a row is as high as
_NUDGES = sorted(product(range(-6, 7), range(-3, 4)), key=lambda step: step[0] ** 2 + (_ROW * step[1]) ** 2)
_FAR_MOVES = sorted(product(range(-40, 41), range(-20, 21)), key=lambda step: step[0] ** 2 + (_ROW * step[1]) ** 2)
_SHORT_TRIP = 2  # cycles
_MOST_MARKED = 4


class Grid(NamedTuple):
    cells: list[Cell]  # of each system's initial
    misdrawn: list[tuple[int, int]]  # the short trips that look much longer than they are


@lru_cache(maxsize=32)
def grid(points: tuple[Point, ...], travel: TravelTable, columns: int, rows: int) -> Grid:
    room = _Room(range(LEFT, columns - RIGHT), range(rows))
    wanted, scale = _scaled(layout(points, travel), room)
    cells: list[Cell] = []
    for cell in wanted:
        cells.append(next((moved for moved in _moves(cell, _FAR_MOVES) if room.allows(moved, cells)), cell))
    if is_true_to_scale(points, travel):
        return Grid(cells, [])
    for system in range(len(cells)):
        _correct(system, cells, travel, room)
    return Grid(cells, _misdrawn(cells, travel, scale))


def as_places(cells: list[Cell]) -> list[Place]:
    return [(x, _ROW * y) for x, y in cells]


class _Room(NamedTuple):
    columns: range
    rows: range

    def allows(self, cell: Cell, others: list[Cell]) -> bool:
        x, y = cell
        inside = x in self.columns and y in self.rows
        return inside and all(y != other_y or abs(x - other_x) > LEFT + RIGHT + 1 for other_x, other_y in others)


def _scaled(places: list[Place], room: _Room) -> tuple[list[Cell], float]:
    """As large as fits, in the middle of the room. Also gives the columns to a cycle."""
    xs, ys = zip(*places)
    wide, high = max(xs) - min(xs), max(ys) - min(ys)
    scale = min((len(room.columns) - 1) / (wide or 1e-9), _ROW * (len(room.rows) - 1) / (high or 1e-9))
    left = room.columns.start + (len(room.columns) - 1 - wide * scale) / 2
    top = (len(room.rows) - 1 - high * scale / _ROW) / 2
    return [(round(left + (x - min(xs)) * scale), round(top + (y - min(ys)) * scale / _ROW)) for x, y in places], scale


def _moves(cell: Cell, steps: list[tuple[int, int]]) -> Iterator[Cell]:
    return ((cell[0] + across, cell[1] + down) for across, down in steps)


def _correct(system: int, cells: list[Cell], travel: TravelTable, room: _Room) -> None:
    """If its neighbours mislead, it takes the least step that mends that and misleads no other."""
    places = as_places(cells)
    if not is_misled(system, places, travel):
        return
    sound = [other for other in range(len(cells)) if not is_misled(other, places, travel)]
    for x, y in _moves(cells[system], _NUDGES):
        places[system] = x, _ROW * y
        fits = room.allows((x, y), cells[:system] + cells[system + 1 :])
        if fits and not any(is_misled(each, places, travel) for each in (system, *sound)):
            cells[system] = x, y
            return


def _misdrawn(cells: list[Cell], travel: TravelTable, scale: float) -> list[tuple[int, int]]:
    """First the way to the true neighbour of any system that misleads, and then the worst of the other short trips."""
    places = as_places(cells)
    excess = {}
    for a, b in combinations(range(len(cells)), 2):
        trip = min(travel[a][b], travel[b][a])
        too_long = distance(places[a], places[b]) / scale - trip
        if trip <= _SHORT_TRIP and too_long > 1:
            excess[a, b] = too_long
    for system in range(len(cells)):
        if is_misled(system, places, travel):
            _, _, nearest = min((t, distance(places[system], places[o]), o) for o, t in enumerate(travel[system]) if t)
            excess[min(system, nearest), max(system, nearest)] = float("inf")
    return sorted(excess, key=lambda pair: -excess[pair])[:_MOST_MARKED]
