"""Messages between two players at separate computers."""

from collections.abc import Sequence

from ..canvas import Area
from ..ink import Ink, Line, Span, wrapped
from ..widgets import fill


def draw(area: Area, talk: Sequence[tuple[str, bool, str]]) -> None:
    """Each message comes with its sender's name, and whether that is us."""
    inside = area.box("MESSAGES").part(1)
    lines: list[Line] = []
    for name, ours, text in talk[-inside.height :]:
        lines.append([Span(name, Ink.OURS if ours else Ink.ENEMY)])
        lines += [["  ", *line] for line in wrapped(text.replace("`", "'"), inside.width - 3)]
    fill(inside, lines[-inside.height :] or [[Span("Nothing has been said yet.", Ink.FAINT)]])
