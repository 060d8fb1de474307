"""A grid of styled cells, and rectangles of it to draw in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import ne

from ...phrasing.ink import Ink, Line, Span, cells, clip, width
from .sky import Paper

_RUN_OF_CHANGES = re.compile(rb"[^\0]+(?:\0{1,3}[^\0]+)*")  # so short a gap costs less to rewrite than to jump


class Canvas:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.text = [[" "] * columns for _ in range(rows)]
        self.inks = [[Ink.PLAIN] * columns for _ in range(rows)]
        self.papers: list[list[Paper | None]] = [[None] * columns for _ in range(rows)]
        self._keys: list[list[str | None]] = [[None] * columns for _ in range(rows)]

    @property
    def area(self) -> "Area":
        return Area(self, 0, 0, self.columns, self.rows)

    def lay(self, x: int, y: int, text: Sequence[str], ink: Ink, key: str | None) -> None:
        row, end = self.text[y], x + len(text)
        # Half of a wide character cannot be shown.
        if not row[x]:
            row[x - 1] = " "
        if end < self.columns and not row[end]:
            row[end] = " "
        row[x:end] = text
        self.inks[y][x:end] = [ink] * len(text)
        self.papers[y][x:end] = [None] * len(text)
        if key:
            self._keys[y][x:end] = [key] * len(text)

    def key_at(self, x: int, y: int) -> str | None:
        """That of the uppermost text there that has one."""
        return self._keys[y][x] if x in range(self.columns) and y in range(self.rows) else None

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self.text]

    def changes_from(self, before: "Canvas") -> Iterator[tuple[int, int, int]]:
        """Runs of cells that differ, as row, first column and end."""
        for y, text in enumerate(self.text):
            row, old_row = self._layers(y), before._layers(y)
            if row == old_row:
                continue
            differs = bytes(map(ne, zip(*row), zip(*old_row)))  # a byte to a cell
            for run in _RUN_OF_CHANGES.finditer(differs):
                start, end = run.span()
                if not text[start]:  # the second half of a wide character
                    start -= 1
                yield y, start, end

    def _layers(self, y: int) -> tuple[list[str], list[Ink], list[Paper | None]]:
        return self.text[y], self.inks[y], self.papers[y]


@dataclass(slots=True)
class Area:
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

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        """Its own column and row for a cell of the canvas, if that lies within it."""
        across, down = x - self.left, y - self.top
        return (across, down) if across in range(self.width) and down in range(self.height) else None

    def put(self, x: int, y: int, text: str, ink: Ink = Ink.PLAIN, key: str | None = None) -> int:
        """Returns the column after the text."""
        shown: Sequence[str] = cells(text)
        end = x + len(shown)
        if x < 0 or end > self.width:
            shown = _cut(shown, max(-x, 0), max(self.width - x, 0))
        if shown and 0 <= y < self.height:
            self.canvas.lay(self.left + max(x, 0), self.top + y, shown, ink, key)
        return end

    def write(self, x: int, y: int, line: Line) -> int:
        """Returns the column after the line."""
        for part in line:
            x = self.put(x, y, part) if isinstance(part, str) else self.put(x, y, *part)
        return x

    def centre(self, y: int, line: Line) -> None:
        self.write(max(0, self.width - width(line)) // 2, y, line)

    def is_blank(self, x: int, y: int, length: int) -> bool:
        if not (0 <= y < self.height and 0 <= x <= self.width - length):
            return False
        start = self.left + x
        return self.canvas.text[self.top + y][start : start + length].count(" ") == length

    def scatter(self, glyphs: Mapping[tuple[int, int], str], ink: Ink) -> None:
        """Glyphs of one column each, by cell, on an area that has no text yet. Far quicker than `put`."""
        text, inks = self.canvas.text, self.canvas.inks
        for (x, y), glyph in glyphs.items():
            if 0 <= x < self.width and 0 <= y < self.height:
                text[self.top + y][self.left + x] = glyph
                inks[self.top + y][self.left + x] = ink

    def tint(self, papers: Sequence[Sequence[Paper]]) -> None:
        """Puts a paper behind every cell. Whatever is written later takes it away again."""
        for y, row in enumerate(papers, self.top):
            self.canvas.papers[y][self.left : self.left + self.width] = row

    def box(self, title: Line | str = "", corner: Line = ()) -> "Area":
        """Draws a frame with nothing in it, and returns its inside."""
        span = max(0, self.width - 2)
        self.put(0, 0, f"┌{'─' * span}┐", Ink.FRAME)
        between: Line = [Span("│", Ink.FRAME), " " * span, Span("│", Ink.FRAME)]
        for y in range(1, self.height - 1):
            self.write(0, y, between)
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


def _cut(text: Sequence[str], start: int, end: int) -> list[str]:
    """A wide character that is cut in two becomes a space."""
    kept = list(text[start:end])
    if kept and not kept[0]:
        kept[0] = " "
    if kept and end < len(text) and not text[end]:
        kept[-1] = " "
    return kept
