"""Screens for any purpose: a text to read, a notice, a menu and a line to type. Esc backs out of each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...keys import as_command, clicked_item, edited, item_click, moved, with_paste
from ...phrasing.ink import Ink, Line, Span, offer, width, wrapped
from .canvas import Area
from .screen import Draw, Screen, nothing
from .widgets import Scroll, fill, listing, menu, sheet

CHOOSING = offer(("↑↓", "choose"), ("Enter", "select"), ("Esc", "back"), ("?", "help"))
HOW_TO_CHOOSE = """`↑` `↓`    Move the pointer; so do `Tab` and the mouse's wheel
`Enter`  Take the line at the pointer; so does a click, or a letter shown beside it
`Esc`    Go back"""


class Reader(Screen):
    """A text that scrolls. Any other key ends the reading, and is passed to `then`."""

    def __init__(self, title: str, text: str, prompt: Line = (), then: Callable[[str], object] | None = None) -> None:
        self._title, self._text, self._then = title, text, then
        self._prompt = prompt or [Span("Press a key", Ink.KEY)]
        self._scroll = Scroll()

    def draw(self, area: Area) -> None:
        box = sheet(area, self._title, self._prompt)
        listing(box, wrapped(self._text, box.width - 4), self._scroll)

    def press(self, key: str) -> None:
        if self._scroll.press(key):
            return
        self.close()
        if self._then:
            self._then(as_command(key))


class Notice(Screen):
    """A short message in a box, which any key dismisses."""

    def __init__(self, title: str, text: str, behind: Draw = nothing) -> None:
        self._title, self._text, self._behind = title, text, behind

    def draw(self, area: Area) -> None:
        self._behind(area)
        lines = wrapped(self._text, 68)
        box = area.middle(74, len(lines) + 4)
        fill(box.box(self._title).part(2, 1), lines)
        box.footnote([Span("Press a key", Ink.KEY)], right=True)

    def press(self, key: str) -> None:
        self.close()


class Proposal(Screen):
    """Enter takes it up, and Esc turns it down. Any other key may scroll it."""

    def __init__(self, accept: Callable[[], object]) -> None:
        self._accept = accept
        self.scroll = Scroll()

    def press(self, key: str) -> None:
        self.scroll.press(key)
        if key in ("ENTER", "ESC"):
            self.close()
        if key == "ENTER":
            self._accept()


class Menu(Screen):
    """A pointer over some rows."""

    about = ""  # for the help
    cursor = 0

    @property
    def help(self) -> str:
        return f"{self.about}\n\n{HOW_TO_CHOOSE}".strip()

    def count(self) -> int:
        raise NotImplementedError

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        self.close()

    def press(self, key: str) -> None:
        self.cursor = moved(self.cursor, key, self.count())
        if key == "ESC":
            self.cancel()
        elif key == "ENTER" or clicked_item(key) is not None:
            self.choose(self.cursor)


class MenuItem(NamedTuple):
    label: str
    act: Callable[[], object]
    letter: str = ""
    about: str = ""
    setting: str = ""  # its present value, which stands beside it


class ItemMenu(Menu):
    """Each item says what is done when it is taken."""

    items: Sequence[MenuItem] = ()

    def count(self) -> int:
        return len(self.items)

    def choose(self, index: int) -> None:
        self.items[index].act()

    def press(self, key: str) -> None:
        for index, item in enumerate(self.items):
            if item.letter == as_command(key):
                key = item_click(index)
        super().press(key)


class BoxMenu(ItemMenu):
    """A menu in a box, over whatever `behind` draws."""

    title = ""
    notes: Sequence[Line] = ()  # they stand under the items

    def __init__(self, items: Sequence[MenuItem] = (), behind: Draw = nothing) -> None:
        self.items, self.behind = items, behind

    def draw(self, area: Area) -> None:
        self.behind(area)
        items, notes = rows_of(self.items), self.notes
        widest = max(map(width, [*items, CHOOSING, [self.title], *notes]))
        margins = 4 + (len(notes) + 1 if notes else 0)
        box = area.middle(widest + 8, len(items) + margins)
        inside = box.box(self.title)
        rows = box.height - margins
        menu(inside.part(1, 1, inside.width - 2, rows), items, self.cursor)
        fill(inside.part(3, rows + 2), notes)
        box.footnote(CHOOSING)


class LineInput(Screen):
    about = ""  # for the help
    limit = 200
    text = ""

    @property
    def help(self) -> str:
        """Once something has been typed, `?` is part of it."""
        keys = "`Enter` ends the line, `Ctrl-U` clears it, and `Esc` goes back."
        return "" if self.text else f"{self.about}\n\n{keys}".strip()

    def enter(self, text: str) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        self.close()

    def press(self, key: str) -> None:
        if key == "ENTER":
            self.enter(self.text.strip())
        elif key == "ESC":
            self.cancel()
        else:
            self.text = edited(self.text, key, self.limit)

    def paste(self, text: str) -> None:
        self.text = with_paste(self.text, text, self.limit)


def rows_of(items: Sequence[MenuItem]) -> list[Line]:
    """If any has a letter, there is a column for them."""
    labels: list[Line] = [[item.label, Span(item.setting, Ink.KEY)] for item in items]
    if not any(item.letter for item in items):
        return labels
    return [[Span(item.letter or " ", Ink.KEY), "  ", *label] for item, label in zip(items, labels)]


def show_notes(over: Screen, notes: Sequence[str]) -> None:
    """Of what had to be assumed in opening a file."""
    if notes:
        over.open(Reader("PLEASE NOTE", "\n\n".join(notes)))
