"""Small questions to the player. Esc backs out of each."""

from collections.abc import Callable, Sequence

from .canvas import Area
from .console import Console
from .ink import Ink, Line, Span, offer, width, wrapped
from .widgets import Scroll, field, fill, listing, menu, moved, sheet

# Draws a screen with one line of question on it.
Backdrop = Callable[[Area, Line], object]

CHOOSING = offer(("↑↓", "choose"), ("Enter", "select"), ("Esc", "back"))


def confirm(console: Console, backdrop: Backdrop, question: Line | str, also_yes: Sequence[str] = ()) -> bool | None:
    """True for y, False for n, None for Esc."""
    asked = [Span(question, Ink.TITLE)] if isinstance(question, str) else question
    line = [*asked, " (", Span("y", Ink.KEY, "y"), "/", Span("n", Ink.KEY, "n"), ")"]
    answers = {"y": True, "Y": True, "n": False, "N": False, "ESC": None} | dict.fromkeys(also_yes, True)
    while (key := console.ask(lambda area: backdrop(area, line))) not in answers:
        pass
    return answers[key]


def edited(text: str, key: str, limit: int) -> str:
    if key in ("BACKSPACE", "CLEAR"):
        return text[:-1] if key == "BACKSPACE" else ""
    return text + key if len(key) == 1 and len(text) < limit else text


def ask_text(console: Console, backdrop: Backdrop, label: str, limit: int, text: str = "") -> str | None:
    def draw(area: Area) -> None:
        backdrop(area, field(label, text, min(area.width, 100) - 4))

    while (key := console.ask(draw)) not in ("ENTER", "ESC"):
        text = edited(text, key, limit)
    return text.strip() if key == "ENTER" else None


def pick(
    console: Console, draw: Callable[[Area, int], object], count: int, cursor: int = 0, letters: str = ""
) -> int | None:
    """Moves a cursor over `count` items, which `draw` shows as a menu. Each may have a letter of its own."""

    def drawn(area: Area) -> None:
        draw(area, cursor)

    while (key := console.ask(drawn)) != "ESC":
        if key == "ENTER":
            return cursor
        if key.startswith("ITEM_"):
            return int(key.removeprefix("ITEM_"))
        if len(key) == 1 and key.upper() in letters:
            return letters.index(key.upper())
        cursor = moved(cursor, key, count)
    return None


def choose(
    console: Console,
    behind: Callable[[Area], object],
    title: str,
    items: Sequence[Line],
    cursor: int = 0,
    letters: str = "",
) -> int | None:
    """A menu in a box, over whatever `behind` draws."""
    items = with_letters(items, letters) if letters else items

    def draw(area: Area, cursor: int) -> None:
        behind(area)
        box = area.middle(max(*map(width, items), width(CHOOSING), width(title)) + 8, len(items) + 4)
        inside = box.box(title)
        menu(inside.part(1, 1, inside.width - 2, inside.height - 2), items, cursor)
        box.footnote(CHOOSING)

    return pick(console, draw, len(items), cursor, letters)


def with_letters(items: Sequence[Line], letters: str) -> list[Line]:
    return [[Span(letter, Ink.KEY), "  ", *item] for letter, item in zip(letters, items)]


def tell(console: Console, title: str, text: str, behind: Callable[[Area], object] = bool) -> None:
    """A message that any key dismisses."""

    def draw(area: Area) -> None:
        behind(area)
        lines = wrapped(text, 68)
        box = area.middle(74, len(lines) + 4)
        fill(box.box(title).part(2, 1), lines)
        box.footnote([Span("Press a key", Ink.KEY)], right=True)

    console.ask(draw)


def read(console: Console, title: str, text: str, prompt: Line = (), corner: Line = ()) -> str:
    """A text that scrolls. Returns the key that ends the reading."""
    scroll = Scroll()

    def draw(area: Area) -> None:
        box = sheet(area, title, prompt or [Span("Press a key", Ink.KEY), " to go back"], corner)
        listing(box, wrapped(text, box.width - 4), scroll)

    while scroll.press(key := console.ask(draw)):
        pass
    return key
