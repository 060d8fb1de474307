"""From a sector's layout to the cells of a screen or a web page, with room for every system's label."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from ..engine.sector import Point, TravelTable
from .layout import Place, extent, is_misled, is_true_to_scale, layout, misled

Cell = tuple[int, int]

ROW = 2  # columns that a row is as high as
_EVENING = 0.5  # the share of the way to even spacing
_STRETCH = 1.7  # the most by which one direction is drawn out, to fill the map
_NUDGE = 9  # columns, by which a system that misleads may move
_CLOSEST = 18  # columns to a cycle, beyond which a small sector is not enlarged, on a map of 20 rows


class Slot(NamedTuple):
    """The room that each system keeps, whatever its figures come to. So the layout is fixed for a game."""

    columns: int
    rows: int
    share: float  # of a map, that such slots may cover


NAMED, CAPTIONED = Slot(18, 2, 0.2), Slot(10, 2, 0.42)
COUNTED, LETTERED = Slot(9, 1, 0.4), Slot(4, 1, 1)


class Grid(NamedTuple):
    columns: int
    rows: int
    slot: Slot
    cells: tuple[Cell, ...]  # the middle of each system's badge

    @property
    def places(self) -> list[Place]:
        """As the eye measures them."""
        return [(x, ROW * y) for x, y in self.cells]

    def room(self) -> tuple[range, range]:
        """The columns and the rows in which a system may stand."""
        half = self.slot.columns // 2
        return range(half, self.columns - (self.slot.columns - half) + 1), range(self.rows - self.slot.rows + 1)

    def allows(self, cell: Cell, others: Sequence[Cell]) -> bool:
        (x, y), (columns, rows), slot = cell, self.room(), self.slot
        inside = x in columns and y in rows
        return inside and all(abs(y - b) >= slot.rows or abs(x - a) > slot.columns for a, b in others)

    def with_systems_near(self, wanted: Sequence[Cell], first: int = 0) -> "Grid":
        """Each system in turn, from `first`, takes the nearest free slot."""
        cells: dict[int, Cell] = {}
        for system in sorted(range(len(wanted)), key=lambda system: system != first):
            taken = list(cells.values())
            free = (cell for cell in around(wanted[system], 60) if self.allows(cell, taken))
            cells[system] = next(free, wanted[system])
        return self._replace(cells=tuple(cells[system] for system in range(len(wanted))))


def empty_grid(columns: int, rows: int, systems: int) -> Grid:
    """With the largest slots that leave room between them."""
    roomy = (slot for slot in (NAMED, CAPTIONED, COUNTED) if _cover(slot, systems) <= slot.share * columns * rows)
    return Grid(columns, rows, next(roomy, LETTERED), ())


@lru_cache(maxsize=32)
def grid_for(points: tuple[Point, ...], travel: TravelTable, columns: int, rows: int) -> Grid:
    """On which distance follows travel time."""
    grid = empty_grid(columns, rows, len(points))
    is_exact = is_true_to_scale(points, travel)
    places = layout(points, travel)
    wanted = _scaled(places, grid, 1) if is_exact else _scaled(_evened(places), grid, _STRETCH)
    grid = grid.with_systems_near(wanted)
    for system in range(len(points)):
        grid = _corrected(grid, system, travel)
    return grid


def around(cell: Cell, reach: int) -> Iterator[Cell]:
    """The nearest first, from the cell itself."""
    return ((cell[0] + across, cell[1] + down) for across, down in _steps(reach))


@cache
def _steps(reach: int) -> list[Cell]:
    steps = product(range(-reach, reach + 1), range(-(reach // ROW), reach // ROW + 1))
    return sorted(steps, key=lambda step: step[0] ** 2 + (ROW * step[1]) ** 2)


def _cover(slot: Slot, systems: int) -> int:
    return slot.columns * slot.rows * systems


def _evened(places: list[Place]) -> list[Place]:
    """A sector is crowded in its middle, where the fleets fly too. So each system moves a little to even spacing."""

    def evened(values: Sequence[float]) -> list[float]:
        ranked = sorted(values)
        step = (ranked[-1] - ranked[0]) / (len(values) - 1)
        return [value + _EVENING * (ranked[0] + step * ranked.index(value) - value) for value in values]

    xs, ys = zip(*places)
    return list(zip(evened(xs), evened(ys)))


def _scaled(places: list[Place], grid: Grid, stretch: float) -> list[Cell]:
    """As large as fits, in the middle of the map."""
    (columns, rows), (wide, high) = grid.room(), extent(places)
    margin = grid.rows // 21  # a large map can spare some, for the territory at its edge
    closest = _CLOSEST * grid.rows / 20
    across = min((len(columns) - 1 - ROW * margin) / (wide or 1e-9), closest)
    down = min(ROW * (len(rows) - 1 - 2 * margin) / (high or 1e-9), closest)
    if grid.slot is LETTERED:
        stretch *= 2  # a thumbnail is a low, wide strip
    across, down = min(across, stretch * down), min(down, stretch * across) / ROW
    left = columns.start + (len(columns) - 1 - wide * across) / 2 - across * min(x for x, _ in places)
    top = (len(rows) - 1 - high * down) / 2 - down * min(y for _, y in places)
    return [(round(left + x * across), round(top + y * down)) for x, y in places]


def _corrected(grid: Grid, system: int, travel: TravelTable) -> Grid:
    """If its neighbours mislead, it or a true neighbour takes the least step that leaves fewer systems misled."""
    if not is_misled(system, grid.places, travel):
        return grid
    before = len(misled(grid.places, travel))
    shortest = min(filter(None, travel[system]))
    movers = [other for other, trip in enumerate(travel[system]) if trip <= shortest + 1]
    for step, mover in product(_steps(_NUDGE), movers):
        cells = list(grid.cells)
        x, y = cells.pop(mover)
        cell = x + step[0], y + step[1]
        if grid.allows(cell, cells):
            cells.insert(mover, cell)
            moved = grid._replace(cells=tuple(cells))
            if not is_misled(system, moved.places, travel) and len(misled(moved.places, travel)) < before:
                return moved
    return grid
