"""The chart: a map on which distance follows travel time, and beside it every fact that decides an order."""

from ...engine.view import View
from ...phrasing.forecasts import ledger_sentence
from ...phrasing.goals import goal_line
from ...phrasing.ink import Ink, Line, Span, clip
from ...phrasing.systems import named
from ...play.news import DisplayName
from ...play.orders.movement import OrderDraft
from ...play.state import PlayState
from ..term.canvas import Area
from ..term.widgets import fill, listing
from . import chart_panes, resolution
from .chart_map import ChartMap
from .chart_panes import NARROW, WIDE
from .display import Display

_WIDE_FROM = 112  # columns
_TOTALS_ROWS = 3
_TIMELINE_ROWS = 12
_LEAST_REPORT_ROWS = 4


class Chart(Display):
    name = DisplayName.CHART
    help = """`The chart` places systems so that distance follows travel time. `12A34+5` is system A, with 12 units of \
ours and 34 of theirs; it builds 5. ♥ and ⌂ mark the homes, and `!` a real risk. `12→c in 2` is a fleet that lands at \
C in two cycles, and an enemy's with `?` is only likely. A dotted `a-b:2` is a short trip that looks too long.

`The ledger` beside it has the systems that matter, most urgent first: the units that are free, ours that are due, \
theirs that are likely, and the most that could land. For a system to take, `40? in 3` is what your free units could \
land there. An initial shows a system's trips and its coming cycles."""

    def draw(self, area: Area, state: PlayState) -> None:
        wide = area.width >= _WIDE_FROM
        side = (WIDE if wide else NARROW) + 2
        frame = area.part(width=area.width - side + 1)
        ChartMap(frame.box(*_map_heading(state.view, frame.width)), state).draw(self.blast)
        key: Line = [Span("12", Ink.OURS), "A", Span("34", Ink.ENEMY), "+5", Span(" ours, theirs, builds", Ink.FAINT)]
        frame.footnote(key)
        self._draw_side(area.part(area.width - side), state, wide)
        for y, joint in ((0, "┬"), (area.height - 1, "┴")):
            area.put(area.width - side, y, joint, Ink.FRAME)

    def sentences(self, state: PlayState) -> list[str]:
        return [ledger_sentence(row) for row in state.ledger.urgent_first()] or ["Nothing needs an order."]

    def _draw_side(self, area: Area, state: PlayState, wide: bool) -> None:
        """The ledger has the first claim to room. While an order is typed, it keeps that claim."""
        view, rows = state.view, state.ledger.urgent_first()
        fill(area.box("LEDGER", [Span(f"Cycle {view.cycle}", Ink.TITLE)]), chart_panes.totals(view, wide))
        rest = area.part(0, _TOTALS_ROWS + 1)
        spare = rest.height - len(rows) - 3
        is_chosen = state.selected is not None and not isinstance(state.dialogue, OrderDraft)
        if is_chosen and rest.height < _TIMELINE_ROWS + 6:
            _draw_timeline(rest, state)
            return
        if state.selected is not None and (is_chosen or spare >= _TIMELINE_ROWS):
            _draw_timeline(rest.part(0, rest.height - _TIMELINE_ROWS - 1), state)
            rest = rest.part(height=rest.height - _TIMELINE_ROWS)
        elif spare >= _LEAST_REPORT_ROWS and view.events:
            lower = rest.part(0, rest.height - spare - 1)
            _divide(lower, ["Last resolution"])
            fill(lower.part(1, 1, lower.width - 2, spare - 1), resolution.in_brief(view, lower.width - 2))
            rest = rest.part(height=rest.height - spare)
        _divide(rest)
        rest.write(1, 1, chart_panes.ledger_heading(wide))
        listing(rest, [chart_panes.ledger_row(view, row, wide) for row in rows], self.scroll, skip=1, indent=1)


def _map_heading(view: View, room: int) -> tuple[str, Line]:
    """The title gives way to a long goal."""
    goal = clip(goal_line(view), room - 7)
    title = "CHART" if len(goal) < room - 15 else ""
    return title, [Span(goal, Ink.ALERT)] if goal else ()


def _draw_timeline(area: Area, state: PlayState) -> None:
    assert state.selected is not None
    row = state.ledger.rows[state.selected]
    _divide(area, [named(row.system), f": {row.verdict}"])
    fill(area.part(1, 1, area.width - 2, area.height - 2), chart_panes.timeline(state, state.selected))


def _divide(area: Area, title: Line = ()) -> None:
    """Draws a rule across the top of a part of a box."""
    area.put(0, 0, f"├{'─' * (area.width - 2)}┤", Ink.FRAME)
    if title:
        area.write(2, 0, [" ", *title, " "])
