"""The balance of forces, as a bar between the two sides' figures."""

from ...engine.view import View
from ...phrasing.ink import Ink, Line, Span, clip, width
from ...staff.situation import Strength, situation
from ...staff.surrender import might
from ..term.canvas import Area

_IN_WORDS_FROM = 118  # columns


def draw_balance(area: Area, view: View, terms: str = "") -> None:
    """The terms are a word or two on what the game counts for."""
    ours, theirs = situation(view)
    room = area.width // 8
    left: Line = [
        Span(f"Cycle {view.cycle}  ", Ink.TITLE),
        Span(f"{terms}  " if terms else "", Ink.FAINT),
        Span(f"{clip(view.names[view.side], room)} {ours.total}", Ink.OURS),
        Span(f" {_output(ours, area)} ", Ink.FLEET),
    ]
    right: Line = [" ", Span(f"{clip(view.names[1 - view.side], room)} {theirs.total}", Ink.THEIRS)]
    right = [*right, Span(f" {_output(theirs, area)}", Ink.ENEMY)]
    length = area.width - width(left) - width(right)
    total = might(ours) + might(theirs)
    filled = round(length * might(ours) / total) if total else length // 2
    area.write(0, 0, [*left, Span("━" * filled, Ink.OURS), Span("═" * (length - filled), Ink.ENEMY), *right])


def _output(side: Strength, area: Area) -> str:
    return (
        f"({side.in_hyperspace} in flight) +{side.productivity} a cycle"
        if area.width >= _IN_WORDS_FROM
        else f"+{side.productivity}"
    )
