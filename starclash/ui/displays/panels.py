"""The Situation and the Micro-Tank, which stand on several screens."""

from collections.abc import Callable

from ...engine.view import View
from ...phrasing.ink import Ink, Line, Span, pad
from ...phrasing.systems import lettered
from ...staff.situation import Strength, situation
from ..term.canvas import Area
from ..term.widgets import fill
from .camera import Camera, project

COLUMN = 46
SITUATION_ROWS = 9
FIGURES: dict[str, Callable[[Strength], int]] = {
    "Star systems": lambda side: side.systems,
    "Productivity": lambda side: side.productivity,
    "In hyperspace": lambda side: side.in_hyperspace,
    "Deployable": lambda side: side.deployable,
    "Total units": lambda side: side.total,
    "Total next cycle": lambda side: side.next_total,
}


def draw_situation(area: Area, view: View, title: str = "SITUATION") -> None:
    us, them = (pad(view.names[side], 12, right=True) for side in (view.side, 1 - view.side))
    mine, theirs = situation(view)
    lines: list[Line] = [[" " * 17, Span(us, Ink.OURS), " ", Span(them, Ink.ENEMY)]]
    lines += [_comparison(label, figure(mine), figure(theirs)) for label, figure in FIGURES.items()]
    fill(area.box(title).part(1), lines)


def draw_micro_tank(area: Area, view: View) -> None:
    spots, _ = project(tuple(system.position for system in view.systems), Camera(), area.width - 2, area.height)
    for system, spot in zip(view.systems, spots):
        # There is seldom room for every row, so a letter steps aside rather than hide another.
        x = next((x for x in (spot.x + 1, spot.x + 2, spot.x) if area.is_blank(x, spot.y, 1)), spot.x + 1)
        area.write(x, spot.y, [lettered(system)])


def _comparison(label: str, mine: int, theirs: int) -> Line:
    our_share = their_share = "-"
    if mine + theirs:
        share = round(100 * mine / (mine + theirs))
        our_share, their_share = f"{share}%", f"{100 - share}%"
    ours: Line = [f"{label:17}{mine:7}", Span(f"{our_share:>5}", Ink.FAINT)]
    return [*ours, f"{theirs:8}", Span(f"{their_share:>5}", Ink.FAINT)]
