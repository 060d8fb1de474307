"""The final situation."""

from ...engine.ending import Outcome
from ...engine.view import View
from ...play.wording import ending
from ..displays.panels import COLUMN, draw_micro_tank, draw_situation
from ..term import lettering
from ..term.canvas import Area
from ..term.ink import Ink, Line, Span


def draw_final(area: Area, view: View, outcome: Outcome, record: str, prompt: Line) -> None:
    page = area.middle(80, 24)
    if outcome.winner == view.side:
        lettering.draw(page, 1, "VICTORY", Ink.OURS)
    else:
        lettering.draw(page, 1, "DRAW" if outcome.winner is None else "DEFEAT", Ink.ENEMY)
    page.centre(7, [Span(ending(outcome, view.names, view.goal), Ink.TITLE)])
    page.centre(9, [record])
    draw_situation(page.part(0, 11, COLUMN, 11), view, f"FINAL SITUATION, CYCLE {view.cycle}")
    draw_micro_tank(page.part(COLUMN, 11, height=11).box("MICRO-TANK"), view)
    page.write(1, 23, prompt)
