"""Pieces that many screens are made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...keys import SCROLLING, item_click
from ...phrasing.ink import Ink, Line, Span, side_by_side, width
from ...text import characters
from .canvas import Area

AXIS = 6  # columns for a plot's figures


class Scroll:
    """How far a list is scrolled. Drawing the list tells it how far it can go."""

    def __init__(self) -> None:
        self.top = self.limit = 0

    def press(self, key: str) -> bool:
        if key in SCROLLING:
            self.top = max(0, min(self.top + SCROLLING[key], self.limit))
        return key in SCROLLING


def fill(area: Area, lines: Sequence[Line]) -> None:
    for y, line in enumerate(lines[: area.height]):
        area.write(0, y, line)


def listing(box: Area, lines: Sequence[Line], scroll: Scroll, skip: int = 0, indent: int = 2) -> None:
    """Fills a box that is already drawn, below its first `skip` rows, and says if there is more."""
    inside = box.part(indent, 1 + skip, box.width - indent - 1, box.height - 2 - skip)
    scroll.limit = max(0, len(lines) - inside.height)
    top = scroll.top = min(scroll.top, scroll.limit)
    fill(inside, lines[top : top + inside.height])
    more: list[Line] = []
    if top:
        more.append([Span(f"↑ {top} more", Ink.KEY, "PAGE_UP")])
    if top < scroll.limit:
        more.append([Span(f"↓ {scroll.limit - top} more", Ink.KEY, "PAGE_DOWN")])
    if more:
        box.footnote(side_by_side(more), right=True)


def menu(area: Area, items: Sequence[Line], cursor: int) -> None:
    """A list with a pointer, scrolled to keep the pointer in sight."""
    top = max(0, min(cursor - area.height // 2, len(items) - area.height))
    for y, index in enumerate(range(top, min(len(items), top + area.height))):
        key = item_click(index)
        if index == cursor:
            area.put(0, y, "► ".ljust(area.width), Ink.KEY, key)
        else:
            area.put(0, y, " " * area.width, Ink.PLAIN, key)
        ink = Ink.TITLE if index == cursor else Ink.PLAIN
        spans = [Span(part, ink) if isinstance(part, str) else part for part in items[index]]
        area.write(2, y, [span._replace(key=key) for span in spans])
    if top:
        area.put(0, 0, "↑", Ink.FAINT, "PAGE_UP")
    if top + area.height < len(items):
        area.put(0, area.height - 1, "↓", Ink.FAINT, "PAGE_DOWN")


def sheet(area: Area, title: Line | str, prompt: Line, corner: Line = ()) -> Area:
    """A box of readable width with a prompt under it. Returns the box."""
    page = area.middle(100, 40)
    box = page.part(height=page.height - 1)
    box.box(title, corner)
    page.write(1, page.height - 1, prompt)
    return box


def typing_line(label: str, text: str, room: int, limit: int) -> Line:
    """A label, the end of what has been typed, and a cursor, or else word that no more fits."""
    end = Span("_", Ink.KEY) if len(text) < limit else Span(" (full)", Ink.ALERT)
    shown = characters(text)[-room:]
    while len(shown) > 1 and width([label, " ", *shown, end]) > room:
        del shown[0]
    return [label, " ", Span("".join(shown), Ink.TITLE), end]


def headed(heading: Span, lines: Iterable[Line]) -> list[Line]:
    """The heading stands before the first line, and the others are indented to match."""
    indent = heading._replace(text=" " * width([heading]))
    return [[indent if index else heading, *line] for index, line in enumerate(lines)]


def flowed(items: Iterable[Line], room: int, gap: str = "  ") -> list[Line]:
    """Items side by side, on as many lines as they need."""
    lines: list[list[Span | str]] = []
    used = room
    for item in items:
        size = width(item)
        if used + len(gap) + size > room or not lines:
            lines.append([*item])
            used = size
        else:
            lines[-1] += [gap, *item]
            used += len(gap) + size
    return [*lines]


class Curve(NamedTuple):
    values: Sequence[float]
    mark: str
    ink: Ink


def plot(area: Area, curves: Sequence[Curve], low: int, high: int) -> None:
    """A small chart of values over time. Where curves coincide, they take turns."""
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
