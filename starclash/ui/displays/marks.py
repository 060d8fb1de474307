"""Marks in the tank. Each takes only what room the systems' labels have left."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...engine.events import Fought, Taken
from ...engine.view import View
from ...phrasing.ink import Ink, Span
from ..term.canvas import Area

_BLAST_FRAMES = 6
_SPARKS = ((-3, 0), (3, 0), (0, -1), (0, 1), (-2, -0.7), (2, -0.7), (-2, 0.7), (2, 0.7))
_AROUND = [(across, down) for down in (0, -1, 1) for across in (0, 2, -2)]

Cell = tuple[int, int]


class Route(NamedTuple):
    start: Cell
    end: Cell
    ink: Ink

    def at(self, share: float) -> Cell:
        (x, y), (end_x, end_y) = self.start, self.end
        return round(x + share * (end_x - x)), round(y + share * (end_y - y))


def place(area: Area, span: Span, places: Iterable[Cell]) -> None:
    """Writes at the first place where the text would touch nothing."""
    for x, y in places:
        start, end = x, x + len(span.text)
        if start > 0:  # no gap is needed at an edge
            start -= 1
        if end < area.width:
            end += 1
        if area.is_blank(start, y, end - start):
            area.write(x, y, [span])
            return


def place_around(area: Area, span: Span, middle: Cell) -> None:
    x, y = middle[0] - len(span.text) // 2, middle[1]
    place(area, span, ((x + across, y + down) for across, down in _AROUND))


def draw_dots(area: Area, route: Route, dot: str = "·") -> None:
    for x, y in _cells_along(route):
        if area.is_blank(x - 1, y, 3):
            area.put(x, y, dot, route.ink)


@lru_cache(maxsize=512)
def _cells_along(route: Route) -> list[Cell]:
    steps = max(abs(route.end[0] - route.start[0]) // 3, abs(route.end[1] - route.start[1]), 1)
    return [route.at(step / steps) for step in range(steps + 1)]


def draw_blasts(area: Area, view: View, cells: Mapping[int, Cell], progress: float) -> None:
    """A ring spreads from each battle, and then closes in on each system that has changed hands."""
    frame = int(progress * _BLAST_FRAMES)
    spreading = frame < _BLAST_FRAMES // 2
    for event in view.events:
        if isinstance(event, Fought) and spreading:
            _draw_ring(area, cells[event.system], frame + 1, Span("*", Ink.ALERT))
        elif isinstance(event, Taken) and not spreading:
            ink = Ink.OURS if event.side == view.side else Ink.ENEMY
            _draw_ring(area, cells[event.system], _BLAST_FRAMES - frame, Span("+", ink))


def _draw_ring(area: Area, middle: Cell, radius: int, spark: Span) -> None:
    for across, down in _SPARKS:
        x, y = middle[0] + across * radius, middle[1] + round(down * radius)
        if area.is_blank(x, y, 1):
            area.put(x, y, *spark)
