"""A small chart of values over time."""

from collections.abc import Sequence
from typing import NamedTuple

from ...phrasing.ink import Ink
from .canvas import Area

AXIS = 6  # columns for the figures


class Curve(NamedTuple):
    values: Sequence[float]
    mark: str
    ink: Ink


def plot(area: Area, curves: Sequence[Curve], low: int, high: int) -> None:
    """Where curves coincide, they take turns."""
    for y in range(area.height):
        figure = {0: str(high), area.height - 1: str(low)}.get(y, "")
        area.put(0, y, f"{figure:>{AXIS - 1}}│", Ink.FAINT)
    columns = area.width - AXIS
    for x in range(columns):
        for values, mark, ink in curves if x % 2 else reversed(curves):
            value = values[round(x * (len(values) - 1) / (columns - 1))]
            area.put(AXIS + x, row_of(area, value, low, high), mark, ink)


def row_of(area: Area, value: float, low: int, high: int) -> int:
    share = (max(low, min(value, high)) - low) / (high - low)
    return area.height - 1 - round(share * (area.height - 1))


def column_of(area: Area, index: int, count: int) -> int:
    return AXIS + round(index * (area.width - AXIS - 1) / max(1, count - 1))
