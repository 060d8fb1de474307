"""A HeldChart: the chart as it stood when a system began to move, so that the others stay put until it stops."""

from typing import NamedTuple

from ...editor.sketch import Sketch, Star
from ...engine.sector import Point, TravelTable
from ...staff.grid import Cell, Grid, grid_for
from ...staff.layout import is_true_to_scale
from .bearings import Bearings, bearings_of


class HeldChart(NamedTuple):
    grid: Grid
    bearings: Bearings
    star: Star  # before it moved
    is_true_to_scale: bool  # then a fresh layout is steady too

    @classmethod
    def of(cls, sketch: Sketch, star: Star, columns: int, rows: int) -> "HeldChart":
        points, travel = tuple(each.point for each in sketch.stars), drawable(sketch.travel)
        grid, is_exact = grid_for(points, travel, columns, rows), is_true_to_scale(points, travel)
        return cls(grid, bearings_of(points, grid, is_exact), star, is_exact)

    def cell_of(self, moved: Star) -> Cell:
        """It stops at the edge of the map."""
        (x, y), (across, down) = self.grid.cells[moved.id], self.bearings.cells_between(self.star.point, moved.point)
        columns, rows = self.grid.room()
        return _within(columns, x + across), _within(rows, y + down)

    def point_at(self, cell: Cell) -> Point:
        """To which the system must move to stand there."""
        x, y = self.grid.cells[self.star.id]
        return self.bearings.moved_by_cells(self.star.point, (cell[0] - x, cell[1] - y))

    def grid_with(self, moved: Star) -> Grid:
        """Any system that it would cover steps aside."""
        cells = list(self.grid.cells)
        cells[moved.id] = self.cell_of(moved)
        return self.grid.with_systems_near(cells, first=moved.id)


def drawable(travel: TravelTable) -> TravelTable:
    """A draft's table may have mistakes, and no layout can be made of trips that take no time."""
    return tuple(tuple(0 if a == b else max(1, trip) for b, trip in enumerate(row)) for a, row in enumerate(travel))


def _within(allowed: range, number: int) -> int:
    return max(allowed[0], min(number, allowed[-1]))
