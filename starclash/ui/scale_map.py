"""A sector drawn to scale by its coordinates, as a designer needs it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.sector import SIZE, TANK_ROWS, Point, TravelTable, initial
from ..phrasing.ink import pad, width
from .term.canvas import Canvas

AXES = "xyz"
_MARGIN = 2  # columns, for a label at the edge


class Aspect(NamedTuple):
    """Each number is an axis."""

    name: str
    across: int
    down: int
    hidden: int


ABOVE, SIDE = Aspect("above", 0, 1, 2), Aspect("the side", 0, 2, 1)


class ScaleMap(NamedTuple):
    columns: int
    rows: int
    aspect: Aspect = ABOVE
    margin: int = _MARGIN

    def cell_of(self, point: Point) -> tuple[int, int]:
        across, down = (max(0, min(point[axis], SIZE - 1)) for axis in (self.aspect.across, self.aspect.down))
        return self.margin + across * (self.columns - 2 * self.margin) // SIZE, down * self.rows // SIZE

    def point_at(self, cell: tuple[int, int], like: Point) -> Point:
        """In the middle of the cell, and as deep as `like`."""
        point = list(like)
        point[self.aspect.across] = int((cell[0] - self.margin + 0.5) * SIZE / (self.columns - 2 * self.margin))
        point[self.aspect.down] = int((cell[1] + 0.5) * SIZE / self.rows)
        return point[0], point[1], point[2]


def map_as_text(names: Sequence[str], points: Sequence[Point]) -> list[str]:
    """From above. Systems that would share a cell stand side by side."""
    scale = ScaleMap(SIZE + 2 * _MARGIN, TANK_ROWS)
    area = Canvas(scale.columns + 10, scale.rows).area
    cells = []
    for name, (x, y) in zip(names, map(scale.cell_of, points)):
        x = next((free for free in range(x, area.width) if area.is_blank(free, y, 1)), x)
        area.put(x, y, initial(name))
        cells.append((x, y))
    for name, (x, y) in zip(names, cells):
        if area.is_blank(x + 1, y, width(name)):
            area.put(x, y, name)
    rows = "\n".join(area.canvas.lines()).strip("\n").split("\n")
    edge = f"+{'-' * area.width}+"
    return ["From above: x runs across, and y down", edge, *(f"|{pad(row, area.width)}|" for row in rows), edge]


def trips_as_text(names: Sequence[str], travel: TravelTable) -> list[str]:
    heading = "Trips to  " + "".join(f"{initial(name):>3}" for name in names)
    rows = [pad(name, 10) + "".join(f"{trip or '-':>3}" for trip in row) for name, row in zip(names, travel)]
    return [heading, *rows]
