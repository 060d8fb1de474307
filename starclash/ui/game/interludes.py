"""What takes a game's whole screen: the curtain between two people, and a failed opponent."""

from ...engine.view import View
from ...phrasing.ink import Ink, Line, Span, clip, offer, unmarked, wrapped
from ...play.game.stoppage import FaultChoice
from ...storage import folders
from ..term.canvas import Area
from ..term.decoration import draw_stars
from ..term.standard_screens import MenuItem, rows_of
from ..term.widgets import fill, menu, sheet


def draw_curtain(area: Area, view: View, prompt: Line) -> None:
    """Without a prompt, it asks for the person whose turn it is."""
    lines: list[Line] = [
        [f"Cycle {view.cycle}"],
        [],
        [Span(view.names[view.side], Ink.OURS), ", it is your turn."],
        [Span(view.names[1 - view.side], Ink.ENEMY), ", please look away."],
        [],
        prompt or [Span("Press Enter when you are alone", Ink.KEY, "ENTER")],
    ]
    draw_stars(area)
    inside = area.middle(70, len(lines) + 4).box()
    for y, line in enumerate(lines, 1):
        inside.centre(y, line)


def draw_fault(area: Area, choice: FaultChoice) -> None:
    box = sheet(area, "THE OPPONENT HAS FAILED", offer(("↑↓", "choose"), ("Enter", "select")))
    inside = box.part(2, 1, box.width - 4, box.height - 2)
    head = wrapped(unmarked(f"{choice.opponent} {choice.fault}. Nothing is lost."), inside.width, Ink.ALERT)[:3]
    room = inside.height - len(head) - 7
    detail = wrapped(unmarked(choice.fault.detail.strip()), inside.width)[-room:]
    fill(inside, [*head, [], *detail])
    inside.put(0, inside.height - 5, clip(f"Logged in {folders.opponents_log()}", inside.width), Ink.FAINT)
    items = rows_of([MenuItem(remedy.label, remedy.then, remedy.key) for remedy in choice.remedies])
    menu(inside.part(0, inside.height - 3), items, choice.cursor)
