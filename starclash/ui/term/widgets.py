"""Pieces that many screens are made of."""

from collections.abc import Iterable, Sequence

from ...keys import SCROLLING, item_click
from ...phrasing.ink import Ink, Line, Span, width
from ...text import characters
from .canvas import Area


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
    if scroll.limit:
        above = [Span(f"↑ {top} more", Ink.KEY, "PAGE_UP")]
        below = [Span(f"↓ {scroll.limit - top} more", Ink.KEY, "PAGE_DOWN")]
        if not top:
            box.footnote(below, right=True)
        else:
            box.footnote([*above, "  ", *below] if top < scroll.limit else above, right=True)


def menu(area: Area, items: Sequence[Line], cursor: int) -> None:
    """A list with a pointer, scrolled to keep the pointer in sight."""
    top = max(0, min(cursor - area.height // 2, len(items) - area.height))
    for y, index in enumerate(range(top, min(len(items), top + area.height))):
        key, chosen = item_click(index), index == cursor
        area.put(0, y, ("► " if chosen else "").ljust(area.width), Ink.KEY if chosen else Ink.PLAIN, key)
        spans = [
            Span(part, Ink.TITLE if chosen else Ink.PLAIN) if isinstance(part, str) else part for part in items[index]
        ]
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
