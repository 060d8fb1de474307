"""What two players at separate computers have said to each other."""

from collections.abc import Sequence

from ...engine.view import View
from ...match.access import ChatLine
from ...phrasing.ink import Ink, Line, Span, unmarked, wrapped
from ..term.canvas import Area
from ..term.widgets import fill


def draw_chat(area: Area, view: View, chat: Sequence[ChatLine]) -> None:
    inside = area.box("MESSAGES").part(1)
    us, them = Span(view.names[view.side], Ink.OURS), Span(view.names[1 - view.side], Ink.ENEMY)
    lines: list[Line] = []
    for said in chat[-inside.height :]:
        lines.append([us if said.ours else them])
        lines += [["  ", *line] for line in wrapped(unmarked(said.text), inside.width - 3)]
    fill(inside, lines[-inside.height :] or [[Span("Nothing has been said yet.", Ink.FAINT)]])
