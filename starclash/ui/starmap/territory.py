"""The tint of each side's territory, at two points to a cell."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.view import Owner
from ..term.sky import Paper, Tint
from .grid import ROW, Grid

_NOBODY = -1  # in place of a system, where none is near
_REACH = 0.53  # of the space between systems, if they were spread evenly
_CELLS_TO_A_STAR = 45
_INSIDE = {Owner.ME: Tint.OURS, Owner.ENEMY: Tint.THEIRS, Owner.NOBODY: Tint.SPACE}
_BORDERS = {Tint.OURS: Tint.OUR_BORDER, Tint.THEIRS: Tint.THEIR_BORDER, Tint.SPACE: Tint.SPACE}


class Handover(NamedTuple):
    """A new owner's tint spreads from the system outwards."""

    owners_before: tuple[Owner, ...]
    progress: float


class _Claim(NamedTuple):
    """Of the nearest system, to one point."""

    distance: float  # as a share of its reach
    system: int


@lru_cache(maxsize=8)
def papers(grid: Grid, owners: tuple[Owner, ...], handover: Handover | None = None) -> list[list[Paper]]:
    before, progress = handover or (owners, 1)
    old, new = ([*(_INSIDE[owner] for owner in each), Tint.SPACE] for each in (before, owners))
    tints = [[new[system] if far <= progress else old[system] for far, system in row] for row in _claims(grid)]
    edged = list(map(_with_borders, [tints[0], *tints], tints, [*tints[1:], tints[-1]]))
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
    radius = reach(grid)
    for system, (x, y) in enumerate(grid.cells):
        middle = ROW * y + grid.slot.rows - 0.5  # of the whole label
        for row in _within(middle, radius, len(claims)):
            for column in _within(x, radius, grid.columns):
                distance = math.hypot(column - x, row - middle) / radius
                if distance < claims[row][column].distance:
                    claims[row][column] = _Claim(distance, system)
    return claims


def _within(middle: float, radius: float, size: int) -> range:
    return range(max(0, math.ceil(middle - radius)), min(size, int(middle + radius) + 1))


def _with_borders(above: Sequence[Tint], row: Sequence[Tint], below: Sequence[Tint]) -> list[Tint]:
    neighbours = zip(row, above, below, [row[0], *row], [*row[1:], row[-1]])
    return [
        tint if tint is up is down is left is right else _BORDERS[tint] for tint, up, down, left, right in neighbours
    ]
