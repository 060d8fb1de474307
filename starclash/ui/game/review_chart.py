"""A review's chart: the chance of winning through the game, with a mark under each cycle of note."""

from itertools import pairwise

from ...coach.review.report import CycleReport, Report
from ...keys import item_click
from ...phrasing import reviews
from ...phrasing.ink import Ink
from ..starmap.roads import DOTTED, draw_line
from ..term.canvas import Area
from ..term.widgets import AXIS, column_of

_DOT = 0.25  # of a row


def draw_chances(area: Area, report: Report, index: int) -> None:
    """`index` is that of the cycle on show. A click on the axis goes to another."""
    chart = area.part(height=area.height - 2)
    _draw_curve(chart, report.chances, index)
    _draw_axis(area.part(0, chart.height), report, index)


def ink_of(cycle: CycleReport) -> Ink:
    if cycle.fault:
        return Ink.ALERT
    return Ink.OURS if cycle.praise else Ink.PLAIN


def _draw_curve(chart: Area, chances: list[float], index: int) -> None:
    bottom = chart.height - 1
    for y in range(chart.height):
        figure = {0: "100%", bottom / 2: "50%", bottom: "0%"}.get(y, "")
        chart.put(0, y, f"{figure:>{AXIS - 1}}│", Ink.FAINT)
        chart.put(column_of(chart, index, len(chances)), y, "│", Ink.KEY)
    draw_line(chart, (AXIS, bottom / 2), (chart.width - 1, bottom / 2), Ink.FRAME, DOTTED)
    spots = [(column_of(chart, place, len(chances)), _height(chance, chart)) for place, chance in enumerate(chances)]
    for start, end in pairwise(spots):
        draw_line(chart, start, end, Ink.OURS)
    column, height = spots[index]
    chart.put(column, round(height), "•", Ink.KEY)


def _height(chance: float, chart: Area) -> float:
    """From the top of the first row to the foot of the last."""
    return (1 - chance) * (chart.height - _DOT) - (1 - _DOT) / 2


def _draw_axis(area: Area, report: Report, index: int) -> None:
    count = len(report.chances)
    for x in range(AXIS, area.width):
        nearest = round((x - AXIS) * (count - 1) / (area.width - AXIS - 1))
        area.put(x, 0, "─", Ink.FRAME, item_click(nearest))
    weights = [cycle.fault.weight if cycle.fault else 0 for cycle in report.cycles]
    for place in sorted(range(len(weights)), key=weights.__getitem__):  # so that the costliest is never covered
        cycle = report.cycles[place]
        area.put(column_of(area, place, count), 0, reviews.mark_of(cycle), ink_of(cycle), item_click(place))
    cursor, number = column_of(area, index, count), report.cycles[0].cycle + index
    label = f"↑ {number}" if cursor < area.width - AXIS else f"{number} ↑"
    area.put(cursor - label.index("↑"), 1, label, Ink.KEY)
