"""The final situation."""

from ...engine.ending import Outcome
from ...engine.view import View
from ..canvas import Area
from ..ink import Ink, Line, Span
from ..wording import ending
from . import lettering, report


def draw(area: Area, view: View, outcome: Outcome, remark: str, prompt: Line) -> None:
    page = area.middle(80, 24)
    won = outcome.winner == view.side
    lettering.draw(
        page, 1, "DRAW" if outcome.winner is None else "VICTORY" if won else "DEFEAT", Ink.OURS if won else Ink.ENEMY
    )
    page.centre(7, [Span(ending(outcome, view.names, view.goal), Ink.TITLE)])
    page.centre(9, [remark])
    report.draw_situation(page.part(0, 11, report.COLUMN, 11), view, f"FINAL SITUATION, CYCLE {view.cycle}")
    report.draw_micro_tank(page.part(report.COLUMN, 11, height=11).box("MICRO-TANK"), view)
    page.write(1, 23, prompt)
