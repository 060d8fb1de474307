"""The last screen of a game: who won, what it counted for, and how things stood."""

from collections.abc import Sequence

from ...engine.ending import Outcome
from ...engine.position import Fleet
from ...engine.view import Owner
from ...phrasing.goals import ending_of
from ...phrasing.ink import Ink, Line, Span, offer, unmarked, width, wrapped
from ...play.turn import PlayerTurn
from ..displays.panels import COLUMN, draw_micro_tank, draw_situation
from ..starmap.drawing import draw_map
from ..starmap.from_view import scene_of
from ..starmap.scene import flights_of
from ..term.canvas import Area
from ..term.decoration import draw_large
from ..term.widgets import fill


def draw_final(
    area: Area, turn: PlayerTurn, outcome: Outcome, gist: str, unveiled: Sequence[Fleet], prompt: Line
) -> None:
    """`unveiled` are the enemy's fleets. A result to share takes the place of the final situation."""
    view = turn.view
    page = area.middle(130, 44) if turn.aids else area.middle(80, 24)
    if outcome.winner == view.side:
        draw_large(page, 1, "VICTORY", Ink.OURS)
    else:
        draw_large(page, 1, "DRAW" if outcome.winner is None else "DEFEAT", Ink.ENEMY)
    page.centre(7, [Span(ending_of(view), Ink.TITLE)])
    credit = wrapped(unmarked(f"{turn.status.credit.best} {gist}".strip()), page.width - 2)[:2]
    for y, line in enumerate(credit, 9):
        page.centre(y, line)
    lower = page.part(0, 11, height=page.height - 13)
    if turn.to_share:
        _draw_to_share(lower, turn.to_share)
    else:
        draw_situation(lower.part(0, 0, COLUMN, 11), view, f"FINAL SITUATION, CYCLE {view.cycle}")
        if turn.aids:
            scene = scene_of(view)
            flights = sorted([*scene.flights, *flights_of(unveiled, Owner.ENEMY)], key=lambda flight: -flight.units)
            draw_map(lower.part(COLUMN + 1), scene._replace(flights=tuple(flights)))
        else:
            draw_micro_tank(lower.part(COLUMN).box("MICRO-TANK"), view)
    page.write(1, page.height - 1, prompt)


def _draw_to_share(area: Area, lines: Sequence[str]) -> None:
    box = area.middle(max(map(width, lines)) + 6, len(lines) + 4)
    fill(box.box("TO SHARE").part(2, 1), [[line] for line in lines])
    box.footnote(offer(("C", "copy")), right=True)
