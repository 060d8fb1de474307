"""Typing paragraphs."""

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

import wcwidth

from ...play.keys import SCROLLING
from ...text import one_line, printable
from .canvas import Area
from .ink import Ink, offer, width, wrapped
from .screen import Screen
from .widgets import fill, sheet

_PROMPT = offer(("Esc", "done"), ("Enter", "new line"), ("←↑↓→", "move"))


class TextArea(Screen):
    """`changed` hears of each key's work, so there is nothing to accept or to lose."""

    def __init__(self, title: str, about: str, text: str, changed: Callable[[str], object]) -> None:
        self._title, self._about, self._text, self._changed = title, about, text, changed
        self._cursor = len(text.rstrip("\n"))
        self._room = 72

    def draw(self, area: Area) -> None:
        box = sheet(area, self._title, _PROMPT)
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        self._room = inside.width - 1
        about = wrapped(self._about, inside.width, Ink.FAINT)
        fill(inside.part(0, inside.height - len(about)), about)
        page = inside.part(height=inside.height - len(about) - 1)
        rows, row = self._rows(), self._row()
        top = max(0, row - page.height + 1)
        fill(page, [[self._text[span.start : span.stop]] for span in rows[top:]])
        x = width(self._text[rows[row].start : self._cursor])
        under = self._text[self._cursor : self._cursor + 1]
        page.put(x, row - top, under if width(under) else " ", Ink.THEIRS)

    def press(self, key: str) -> None:
        if key == "ESC":
            self.close()
        elif key == "ENTER" or len(key) == 1:
            self.paste("\n" if key == "ENTER" else key)
        elif key == "BACKSPACE":
            self._replace(max(0, self._cursor - 1), self._cursor, "")
        elif key == "DELETE":
            self._replace(self._cursor, self._cursor + 1, "")
        elif key == "CLEAR":
            self._replace(self._text.rfind("\n", 0, self._cursor) + 1, self._cursor, "")
        else:
            self._cursor = max(0, min(self._moved(key), len(self._text)))

    def paste(self, text: str) -> None:
        self._replace(self._cursor, self._cursor, printable(text.replace("\r\n", "\n").replace("\r", "\n")))

    def _replace(self, start: int, end: int, new: str) -> None:
        text = self._text[:start] + new + self._text[end:]
        self._changed(text)
        self._text, self._cursor = text, start + len(new)

    def _moved(self, key: str) -> int:
        rows, row = self._rows(), self._row()
        along = {"LEFT": self._cursor - 1, "RIGHT": self._cursor + 1, "HOME": rows[row][0], "END": rows[row][-1]}
        if key in along:
            return along[key]
        target = rows[max(0, min(row + SCROLLING.get(key, 0), len(rows) - 1))]
        return min(target.start + self._cursor - rows[row].start, target[-1])

    def _row(self) -> int:
        return bisect_right(self._rows(), self._cursor, key=lambda span: span.start) - 1

    def _rows(self) -> list[range]:
        """The places that the cursor can have in each."""
        lengths = [length for each in self._text.split("\n") for length in _row_lengths(each, self._room)]
        return [range(end - length, end) for length, end in zip(lengths, accumulate(lengths))]


@lru_cache(maxsize=256)
def _row_lengths(paragraph: str, room: int) -> list[int]:
    """The last includes the line break."""
    *whole, last = map(len, wcwidth.wrap(one_line(paragraph), room, drop_whitespace=False) or [""])
    return [*whole, last + 1]
