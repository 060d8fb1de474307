"""The final situation."""

from collections.abc import Sequence

from ...engine.ending import Outcome
from ...engine.view import View
from ...phrasing.goals import ending_of
from ...phrasing.ink import Ink, Line, Span, wrapped
from ..displays.panels import COLUMN, draw_micro_tank, draw_situation
from ..term import lettering
from ..term.canvas import Area
from ..term.widgets import fill


def draw_final(area: Area, view: View, outcome: Outcome, best: str, closing_words: Sequence[str], prompt: Line) -> None:
    """Any closing words after the first are lines to share, and take the place of the final situation."""
    page = area.middle(80, 24)
    if outcome.winner == view.side:
        lettering.draw(page, 1, "VICTORY", Ink.OURS)
    else:
        lettering.draw(page, 1, "DRAW" if outcome.winner is None else "DEFEAT", Ink.ENEMY)
    page.centre(7, [Span(ending_of(view), Ink.TITLE)])
    gist, *to_share = closing_words or [""]
    page.centre(9, [f"{best} {gist}".strip()])
    if to_share:
        fill(page.part(2, 12, height=10), wrapped("\n".join(to_share), 76))
    else:
        draw_situation(page.part(0, 11, COLUMN, 11), view, f"FINAL SITUATION, CYCLE {view.cycle}")
        draw_micro_tank(page.part(COLUMN, 11, height=11).box("MICRO-TANK"), view)
    page.write(1, 23, prompt)
