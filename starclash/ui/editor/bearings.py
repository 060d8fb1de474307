"""Which way the chart lies in a sector, so that a system can be moved on it the way that the arrows point.

A deep sector's chart is no exact view from any side. These are the directions that agree with it best.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from ...engine.sector import Point
from ...staff.grid import ROW, Cell, Grid

Vector = tuple[float, ...]

_X, _Y = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0)
_NO_LENGTH = 1e-6


class Bearings(NamedTuple):
    across: Vector  # each of length 1, in the sector's coordinates
    down: Vector
    scale: float  # columns to a unit of those

    def moved(self, point: Point, across: float, down: float) -> Point:
        """By so many of the sector's units."""
        x, y, z = (round(part + across * a + down * d) for part, a, d in zip(point, self.across, self.down))
        return x, y, z

    def moved_by_cells(self, point: Point, cells: Cell) -> Point:
        return self.moved(point, cells[0] / self.scale, ROW * cells[1] / self.scale)

    def cells_between(self, start: Point, end: Point) -> Cell:
        way = [b - a for a, b in zip(start, end)]
        return round(self.scale * _dot(way, self.across)), round(self.scale * _dot(way, self.down) / ROW)


def bearings_of(points: Sequence[Point], grid: Grid, is_true_to_scale: bool) -> Bearings:
    scale = _spread(grid.places) / _spread(points)
    if is_true_to_scale:
        return Bearings(_X, _Y, scale)
    columns, rows = zip(*grid.places)
    across = _first_direction([_trend(points, columns), _X])
    down = _first_direction(_square_to(across, vector) for vector in (_trend(points, rows), _Y, _X))
    return Bearings(across, down, scale)


def _spread(places: Sequence[Sequence[float]]) -> float:
    """The sum of the distances between them, and never 0."""
    return sum(math.dist(a, b) for a, b in combinations(places, 2)) or 1


def _trend(points: Sequence[Point], figures: Sequence[float]) -> Vector:
    """The way in which the points move as their figures rise."""
    mean = fmean(figures)
    return tuple(_dot(axis, [figure - mean for figure in figures]) for axis in zip(*points))


def _square_to(direction: Vector, vector: Vector) -> Vector:
    along = _dot(direction, vector)
    return tuple(part - along * unit for part, unit in zip(vector, direction))


def _first_direction(vectors: Iterable[Vector]) -> Vector:
    vector = next(vector for vector in vectors if math.hypot(*vector) > _NO_LENGTH)
    return tuple(part / math.hypot(*vector) for part in vector)


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return sum(x * y for x, y in zip(a, b))
