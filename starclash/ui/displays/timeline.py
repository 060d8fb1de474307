"""A selected system's coming cycles, beside the chart."""

from ...phrasing.forecasts import percent
from ...phrasing.ink import Ink, Line, Span
from ...phrasing.systems import named
from ...play.state import PlayState
from ...staff.forecast import Forecast

_WORTH_SAYING = 0.05  # the chance of a landing
# A narrow pane has room for the first five.
_COLUMNS = (
    ("In", 2, Ink.PLAIN),
    ("We", 4, Ink.OURS),
    ("They", 5, Ink.ENEMY),
    ("May land", 9, Ink.ENEMY),
    ("Most", 5, Ink.FAINT),
    ("Our due", 8, Ink.FLEET),
    ("Free", 5, Ink.FAINT),
)


def timeline_lines(state: PlayState, system: int, room: int) -> list[Line]:
    """A line for each coming cycle, up to the last in which anything can reach the system."""
    row = state.ledger.rows[system]
    longest = max(trips[system] for trips in state.view.travel)
    columns = _COLUMNS if room >= sum(size for _, size, _ in _COLUMNS) else _COLUMNS[:5]
    lines: list[Line] = [[named(row.system), f": {row.verdict}"]]
    lines.append([Span(heading.rjust(size), Ink.FAINT) for heading, size, _ in columns])
    for coming in row.timeline[:longest]:
        figures = _figures(state, system, coming)
        lines.append([Span(f"{figure or '':>{size}}", ink) for figure, (_, size, ink) in zip(figures, columns)])
    return lines


def _figures(state: PlayState, system: int, coming: Forecast) -> list[int | str]:
    landings = [each for each in state.likely.at(system) if each.cycle == coming.cycle]
    weightiest = max(landings, key=lambda each: each.units * each.chance, default=None)
    likely = ""
    if weightiest and weightiest.chance >= _WORTH_SAYING:
        likely = f"{weightiest.units} {percent(weightiest.chance)}"
    most, free = state.ledger.most(system, coming.cycle), state.ledger.reach(system, coming.cycle)
    return [coming.cycle - state.view.cycle, coming.mine, coming.theirs, likely, most, coming.landing, free]
