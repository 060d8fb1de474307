"""Typing paragraphs."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...keys import SCROLLING, require_room
from ...phrasing.ink import Ink, offer, width, wrapped
from ...text import characters, printable
from .canvas import Area
from .screen import Screen
from .widgets import fill, sheet

_PROMPT = offer(("Esc", "done"), ("Enter", "new line"), ("←↑↓→", "move"))
_LONGEST = 100_000  # which is some sixty screens


class _Row(NamedTuple):
    start: int  # in the text
    characters: list[str]

    @property
    def stops(self) -> list[int]:
        """The places that the cursor can have: before each character."""
        return list(accumulate(map(len, self.characters[:-1]), initial=self.start))

    def stop_at(self, column: int) -> int:
        columns = list(accumulate(map(width, self.characters[:-1]), initial=0))
        return self.stops[bisect_right(columns, column) - 1]


class TextArea(Screen):
    """`changed` hears of each key's work, so there is nothing to accept or to lose."""

    def __init__(self, title: str, about: str, text: str, changed: Callable[[str], object]) -> None:
        self._title, self._about, self._text, self._changed = title, about, text, changed
        self._cursor = len(text.rstrip("\n"))
        self._kept_column: int | None = None  # while the cursor goes up and down, past rows that are too short
        self._room = 72

    def draw(self, area: Area) -> None:
        box = sheet(area, self._title, _PROMPT)
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        self._room = inside.width - 1
        about = wrapped(self._about, inside.width, Ink.FAINT)
        fill(inside.part(0, inside.height - len(about)), about)
        page = inside.part(height=inside.height - len(about) - 1)
        rows, number = self._rows(), self._row_number()
        top = max(0, number - page.height + 1)
        fill(page, [["".join(row.characters)] for row in rows[top:]])
        under = self._text[self._cursor : self._after_cursor()]
        page.put(self._column(), number - top, under if width(under) else " ", Ink.THEIRS)

    def press(self, key: str) -> None:
        if key == "ESC":
            self.close()
        elif key == "ENTER" or len(key) == 1:
            self.paste("\n" if key == "ENTER" else key)
        elif key == "BACKSPACE":
            self._replace(self._before_cursor(), self._cursor, "")
        elif key == "DELETE":
            self._replace(self._cursor, self._after_cursor(), "")
        elif key == "CLEAR":
            self._replace(self._text.rfind("\n", 0, self._cursor) + 1, self._cursor, "")
        elif key in ("LEFT", "RIGHT"):
            self._go_to(self._before_cursor() if key == "LEFT" else self._after_cursor())
        elif key in ("HOME", "END"):
            stops = self._rows()[self._row_number()].stops
            self._go_to(stops[0] if key == "HOME" else stops[-1])
        elif key in SCROLLING:
            self._go_down(SCROLLING[key])

    def paste(self, text: str) -> None:
        text = printable(text.replace("\r\n", "\n").replace("\r", "\n"))
        require_room(text, _LONGEST - len(self._text))
        self._replace(self._cursor, self._cursor, text)

    def _replace(self, start: int, end: int, new: str) -> None:
        text = self._text[:start] + new + self._text[end:]
        self._changed(text)
        self._text = text
        self._go_to(start + len(new))

    def _go_to(self, cursor: int) -> None:
        self._cursor, self._kept_column = cursor, None

    def _go_down(self, step: int) -> None:
        if self._kept_column is None:
            self._kept_column = self._column()
        rows = self._rows()
        number = max(0, min(self._row_number() + step, len(rows) - 1))
        self._cursor = rows[number].stop_at(self._kept_column)

    def _before_cursor(self) -> int:
        stops = self._stops()
        return stops[max(0, bisect_left(stops, self._cursor) - 1)]

    def _after_cursor(self) -> int:
        return next((stop for stop in self._stops() if stop > self._cursor), self._cursor)

    def _stops(self) -> list[int]:
        return [stop for row in self._rows() for stop in row.stops]

    def _column(self) -> int:
        return width(self._text[self._rows()[self._row_number()].start : self._cursor])

    def _row_number(self) -> int:
        return bisect_right(self._rows(), self._cursor, key=lambda row: row.start) - 1

    def _rows(self) -> list[_Row]:
        rows = [row for paragraph in self._text.split("\n") for row in _broken(paragraph, self._room)]
        starts = accumulate((len("".join(row)) for row in rows), initial=0)
        return list(map(_Row, starts, rows))


@lru_cache(maxsize=256)
def _broken(paragraph: str, room: int) -> list[list[str]]:
    """Its characters in rows, which end with a space where they can. The last ends with the line break."""
    rows: list[list[str]] = []
    row: list[str] = []
    used = 0
    for character in characters(paragraph):
        if row and used + width(character) > room:
            end = max((index + 1 for index, each in enumerate(row) if each == " "), default=len(row))
            rows.append(row[:end])
            row = row[end:]
            used = width(row)
        row.append(character)
        used += width(character)
    return [*rows, [*row, "\n"]]
