"""Lines of Braille dots, of which a cell holds two across and four down."""

from functools import lru_cache
from itertools import cycle

from ...phrasing.ink import Ink
from ...staff.grid import Cell
from ..term.canvas import Area

Spot = tuple[float, float]  # in cells

SOLID, DOTTED, DASHED = "-", "- ", "----   "  # patterns, with a character for each dot or gap

_ACROSS, _DOWN = 2, 4
_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # by row and column
_BLANK = 0x2800


def draw_line(area: Area, start: Spot, end: Spot, ink: Ink, pattern: str = SOLID) -> None:
    """Where two lines cross, the later has the cell."""
    area.scatter(_line(start, end, pattern), ink)


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


@lru_cache(maxsize=512)
def _line(start: Spot, end: Spot, pattern: str) -> dict[Cell, str]:
    """Counted from its end, so that the dots stay put as a fleet moves along it."""
    steps = max(1, round(max(_ACROSS * abs(end[0] - start[0]), _DOWN * abs(end[1] - start[1]))))
    dots: dict[Cell, int] = {}
    for step, stroke in zip(range(steps + 1), cycle(pattern)):
        if stroke == " ":
            continue
        x, y = between(end, start, step / steps)
        column, across = divmod(int(_ACROSS * (x + 0.5)), _ACROSS)
        row, down = divmod(int(_DOWN * (y + 0.5)), _DOWN)
        dots[column, row] = dots.get((column, row), 0) | _BITS[down][across]
    return {cell: chr(_BLANK + bits) for cell, bits in dots.items()}
