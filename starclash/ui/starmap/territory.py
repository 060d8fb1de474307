"""The tint of each side's territory, at two points to a cell."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.view import Owner
from ...staff.grid import ROW, Grid
from ..term.sky import Paper, Tint

_NOBODY = -1  # in place of a system, where none is near
_REACH = 0.53  # of the space between systems, if they were spread evenly
_GLOW = 0.62  # of its reach, around a home
_CELLS_TO_A_STAR = 45
_INSIDE = {Owner.ME: Tint.OURS, Owner.ENEMY: Tint.THEIRS, Owner.NOBODY: Tint.SPACE}
_BORDERS = {Tint.OURS: Tint.OUR_BORDER, Tint.THEIRS: Tint.THEIR_BORDER, Tint.SPACE: Tint.SPACE}
_GLOWS = {Tint.OURS: Tint.OUR_HOME, Tint.THEIRS: Tint.THEIR_HOME, Tint.SPACE: Tint.SPACE}


class Handover(NamedTuple):
    """A new owner's tint spreads from the system outwards."""

    owners_before: tuple[Owner, ...]
    progress: float


class _Claim(NamedTuple):
    """Of the nearest system, to one point."""

    distance: float  # as a share of its reach
    system: int


@lru_cache(maxsize=8)
def papers(
    grid: Grid, owners: tuple[Owner, ...], homes: tuple[int, ...], handover: Handover | None
) -> list[list[Paper]]:
    before, progress = handover or (owners, 1)
    old, new = ([*(_INSIDE[owner] for owner in each), Tint.SPACE] for each in (before, owners))
    tints = [[new[system] if far <= progress else old[system] for far, system in row] for row in _claims(grid)]
    edged = list(map(_with_borders, [tints[0], *tints], tints, [*tints[1:], tints[-1]]))
    for home in homes:
        for column, row, _ in _disc(grid, home, _GLOW * reach(grid)):
            if _claims(grid)[row][column].system == home:
                edged[row][column] = _GLOWS[tints[row][column]]
    rows = [list(zip(upper, lower)) for upper, lower in zip(edged[::ROW], edged[1::ROW])]
    sky = random.Random(1983)
    for _ in range(grid.columns * grid.rows // _CELLS_TO_A_STAR):
        x, y = sky.randrange(grid.columns), sky.randrange(grid.rows)
        if rows[y][x] == (Tint.SPACE, Tint.SPACE):
            rows[y][x] = Tint.STAR, Tint.STAR
    return rows


def reach(grid: Grid) -> float:
    """Of a system's territory, in columns."""
    spacing = math.sqrt(grid.columns * ROW * grid.rows / max(len(grid.cells), 10))
    return round(_REACH * spacing) + 0.4  # so that no single point juts out of a disc


@lru_cache(maxsize=8)
def _claims(grid: Grid) -> list[list[_Claim]]:
    claims = [[_Claim(1, _NOBODY)] * grid.columns for _ in range(ROW * grid.rows)]
    for system in range(len(grid.cells)):
        for column, row, distance in _disc(grid, system, reach(grid)):
            if distance < claims[row][column].distance:
                claims[row][column] = _Claim(distance, system)
    return claims


def _disc(grid: Grid, system: int, radius: float) -> Iterator[tuple[int, int, float]]:
    """The points around its label: each one's column, row, and distance as a share of the radius."""
    x, y = grid.cells[system]
    middle = ROW * y + grid.slot.rows - 0.5
    for row in _within(middle, radius, ROW * grid.rows):
        for column in _within(x, radius, grid.columns):
            if (distance := math.hypot(column - x, row - middle) / radius) < 1:
                yield column, row, distance


def _within(middle: float, radius: float, size: int) -> range:
    return range(max(0, math.ceil(middle - radius)), min(size, int(middle + radius) + 1))


def _with_borders(above: Sequence[Tint], row: Sequence[Tint], below: Sequence[Tint]) -> list[Tint]:
    neighbours = zip(row, above, below, [row[0], *row], [*row[1:], row[-1]])
    return [
        tint if tint is up is down is left is right else _BORDERS[tint] for tint, up, down, left, right in neighbours
    ]
