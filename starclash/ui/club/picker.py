"""A list to choose from, which typing narrows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...keys import edited
from ...phrasing.ink import Ink, Line, Span, clip, offer, pad
from ...text import folded
from ..term.canvas import Area
from ..term.standard_screens import Menu
from ..term.widgets import menu, sheet

_PROMPT = offer(("↑↓", "choose"), ("Enter", "select"), ("Esc", "back"))
_LONGEST = 24


class Option(NamedTuple):
    name: str
    about: str
    take: Callable[[], object]


class Picker(Menu):
    about = "Type a few letters to narrow the list."

    def __init__(self, title: str, options: Sequence[Option]) -> None:
        self._title, self._options = title, options
        self._typed = ""

    @property
    def _shown(self) -> list[Option]:
        """Those that begin so come first."""
        typed = folded(self._typed)
        found = [option for option in self._options if typed in folded(option.name)]
        return sorted(found, key=lambda option: not folded(option.name).startswith(typed))

    def count(self) -> int:
        return max(1, len(self._shown))

    def choose(self, index: int) -> None:
        if index < len(self._shown):
            self.close()
            self._shown[index].take()

    def press(self, key: str) -> None:
        if (typed := edited(self._typed, key, _LONGEST)) != self._typed:
            self._typed, self.cursor = typed, 0
        else:
            super().press(key)

    def draw(self, area: Area) -> None:
        search = Span(f"{self._typed}_", Ink.KEY) if self._typed else Span("type to search", Ink.FAINT)
        box = sheet(area, self._title, _PROMPT, [search])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        column = max(len(option.name) for option in self._options) + 2
        rows: list[Line] = [
            [pad(option.name, column), Span(clip(option.about, inside.width - column - 2), Ink.FAINT)]
            for option in self._shown
        ]
        menu(inside, rows or [[Span("Nothing has those letters.", Ink.FAINT)]], self.cursor)
