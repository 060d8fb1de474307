"""A grid of styled cells, and rectangles of it to draw in."""

from collections.abc import Iterator
from itertools import compress, count
from operator import is_not, ne, or_
from typing import NamedTuple

from .ink import Ink, Line, Span, cells, clip, width


class Canvas:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.text = [[" "] * columns for _ in range(rows)]
        self.inks = [[Ink.PLAIN] * columns for _ in range(rows)]
        self._hotspots: list[tuple[int, int, int, str]] = []

    @property
    def area(self) -> "Area":
        return Area(self, 0, 0, self.columns, self.rows)

    def put(self, x: int, y: int, columns: tuple[str, ...], ink: Ink, key: str | None) -> None:
        row, end = self.text[y], x + len(columns)
        # Half of a wide character cannot be shown.
        if not row[x]:
            row[x - 1] = " "
        if end < self.columns and not row[end]:
            row[end] = " "
        row[x:end] = columns
        self.inks[y][x:end] = [ink] * len(columns)
        if key:
            self._hotspots.append((y, x, end, key))

    def key_at(self, x: int, y: int) -> str | None:
        return next((key for row, left, right, key in self._hotspots[::-1] if row == y and left <= x < right), None)

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self.text]

    def changes_from(self, before: "Canvas") -> Iterator[tuple[int, int, int]]:
        """Runs of cells that differ, as row, first column and end."""
        for y, (text, inks) in enumerate(zip(self.text, self.inks)):
            old_text, old_inks = before.text[y], before.inks[y]
            if text == old_text and inks == old_inks:
                continue
            changed = list(compress(count(), map(or_, map(ne, text, old_text), map(is_not, inks, old_inks))))
            start = last = changed[0]
            for x in changed[1:]:
                if x > last + 4:  # a shorter gap costs less to rewrite than to jump
                    yield y, start - (not text[start]), last + 1
                    start = x
                last = x
            yield y, start - (not text[start]), last + 1


class Area(NamedTuple):
    """A rectangle of a canvas. Whatever is drawn outside it is cut off."""

    canvas: Canvas
    left: int
    top: int
    width: int
    height: int

    def part(self, x: int = 0, y: int = 0, width: int = 9999, height: int = 9999) -> "Area":
        size = max(0, min(width, self.width - x)), max(0, min(height, self.height - y))
        return Area(self.canvas, self.left + x, self.top + y, *size)

    def middle(self, width: int, height: int) -> "Area":
        return self.part(max(0, self.width - width) // 2, max(0, self.height - height) // 2, width, height)

    def put(self, x: int, y: int, text: str, ink: Ink = Ink.PLAIN, key: str | None = None) -> int:
        """Returns the column after the text."""
        canvas, left, top, room, height = self
        columns = cells(text)
        end = x + len(columns)
        if 0 <= y < height and columns and x < room and end > 0 and room:
            if end > room:
                keep = room - x
                columns = columns[:keep] if columns[keep] else (*columns[: keep - 1], " ")
            if x < 0:
                columns, x = (columns[-x] or " ", *columns[1 - x :]), 0
            canvas.put(left + x, top + y, columns, ink, key)
        return end

    def write(self, x: int, y: int, line: Line) -> int:
        for part in line:
            x = self.put(x, y, part) if isinstance(part, str) else self.put(x, y, *part)
        return x

    def centre(self, y: int, line: Line) -> None:
        self.write(max(0, self.width - width(line)) // 2, y, line)

    def is_blank(self, x: int, y: int, length: int) -> bool:
        canvas, left, top, room, height = self
        inside = 0 <= y < height and 0 <= x <= room - length
        return inside and canvas.text[top + y][left + x : left + x + length].count(" ") == length

    def box(self, title: Line | str = "", corner: Line = ()) -> "Area":
        """Draws a frame with nothing in it, and returns its inside."""
        span = max(0, self.width - 2)
        self.put(0, 0, f"┌{'─' * span}┐", Ink.FRAME)
        for y in range(1, self.height - 1):
            self.put(0, y, "│", Ink.FRAME)
            self.put(1, y, " " * span)
            self.put(self.width - 1, y, "│", Ink.FRAME)
        self.put(0, self.height - 1, f"└{'─' * span}┘", Ink.FRAME)
        if corner:
            self.write(self.width - width(corner) - 4, 0, [" ", *corner, " "])
        if title:
            heading = [Span(clip(title, span - 3), Ink.TITLE)] if isinstance(title, str) else title
            self.part(0, 0, self.width - 1).write(2, 0, [" ", *heading, " "])
        return self.part(1, 1, span, self.height - 2)

    def footnote(self, line: Line, right: bool = False) -> None:
        """Writes into the bottom edge of a box."""
        self.write(self.width - width(line) - 4 if right else 2, self.height - 1, [" ", *line, " "])
