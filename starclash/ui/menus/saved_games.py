"""Browsing saved games by their headers."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from ...storage import folders
from ...storage.saves import SavedGame, saved_games
from ..term.canvas import Area
from ..term.ink import Ink, Line, Span, clip, pad, wrapped
from ..term.screen import Screen
from ..term.stock import CHOOSING, BoxMenu, Menu, Notice
from ..term.widgets import fill, menu, sheet


class SaveList(Menu):
    about = "Each game has one autosave, which is written in every cycle. The others are saves that you asked for."

    def __init__(self, title: str, saves: list[SavedGame], then: Callable[[Path], object]) -> None:
        self._title, self._saves, self._then = title, saves, then

    def count(self) -> int:
        return len(self._saves)

    def choose(self, index: int) -> None:
        self._then(self._saves[index].path)

    def draw(self, area: Area) -> None:
        box = sheet(area, self._title, CHOOSING, [Span("newest first", Ink.FAINT)])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        rows = [_row(saved, inside.width - 2) for saved in self._saves]
        menu(inside.part(height=inside.height - 5), rows, self.cursor)
        chosen = self._saves[self.cursor]
        fill(inside.part(0, inside.height - 4), wrapped(f"{chosen.summary()}\n{chosen.path}", inside.width, Ink.FAINT))


class SideQuestion(BoxMenu):
    title = "Which side is yours?"
    about = "This game was hosted on another computer. You will host it now, and the other player joins you."

    def __init__(self, names: Sequence[str], then: Callable[[int], object]) -> None:
        super().__init__()
        self._names, self._then = names, then

    def items(self) -> list[Line]:
        return [[name] for name in self._names]

    def choose(self, index: int) -> None:
        self._then(index)


def browse_saves(title: str, then: Callable[[Path], object]) -> Screen:
    if saves := saved_games():
        return SaveList(title, saves, then)
    return Notice(title, f"There are no saved games yet. They will be kept in\n{folders.saves()}")


def _row(saved: SavedGame, room: int) -> Line:
    when = time.strftime("%d %b %H:%M", time.localtime(saved.played_at))
    name = "autosave" if saved.automatic else saved.path.stem
    header = clip(_header(saved), room - 25)
    return [pad(name, 10), Span(f" {when}  ", Ink.FAINT), Span(header, Ink.ALERT) if saved.problem else header]


def _header(saved: SavedGame) -> str:
    heading = saved.heading
    if not heading or not heading.title:
        return saved.summary()
    return f"{heading.title} (ended)" if heading.outcome else heading.title
