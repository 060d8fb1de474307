"""The debrief: the course of the war in three charts, and its turning points."""

from collections.abc import Sequence

from ...staff.debrief import Moment
from ..canvas import Area
from ..ink import Ink, Line, Span
from ..widgets import menu, sheet

_AXIS = 6


def draw(area: Area, course: Sequence[Moment], turning: Sequence[Moment], cursor: int, prompt: Line) -> None:
    key: Line = [Span("• ours", Ink.OURS), "  ", Span("× theirs", Ink.ENEMY)]
    inside = sheet(area, "DEBRIEF", prompt, key).part(2, 1)
    inside = inside.part(0, 0, inside.width - 2, inside.height - 1)
    rows, half = (inside.height - len(turning) - 1) // 2, inside.width // 2
    _chart(inside.part(0, 0, half - 1, rows), "Units", [moment.units for moment in course])
    _chart(inside.part(half, 0, height=rows), "Productivity", [moment.productivity for moment in course])
    chances = [(round(100 * moment.chance),) for moment in course]
    _chart(inside.part(0, rows, height=rows), "Our chance to win, %", chances, least_top=100)

    axis = inside.part(0, 2 * rows, height=1)
    axis.put(0, 0, "cycle " + "─" * (axis.width - _AXIS), Ink.FRAME)
    for moment in (course[0], course[-1]):
        axis.put(
            min(_column(axis, moment, course), axis.width - len(str(moment.cycle))), 0, str(moment.cycle), Ink.FAINT
        )
    for index, moment in enumerate(turning):
        axis.put(_column(axis, moment, course), 0, "↑", Ink.ALERT if index == cursor else Ink.PLAIN, f"ITEM_{index}")
    items = [[f"Cycle {m.cycle:<4}{m.chance - m.swing:4.0%} →{m.chance:4.0%}   {m.news}"] for m in turning]
    menu(inside.part(0, 2 * rows + 1), items, cursor)


def _column(area: Area, moment: Moment, course: Sequence[Moment]) -> int:
    return _AXIS + round((moment.cycle - course[0].cycle) * (area.width - _AXIS - 1) / max(1, len(course) - 1))


def _chart(area: Area, title: str, values: Sequence[tuple[int, ...]], least_top: int = 1) -> None:
    top, columns = max(least_top, *map(max, values)), area.width - _AXIS
    area.put(_AXIS, 0, title, Ink.TITLE)
    for y in range(1, area.height):
        area.put(0, y, f"{top if y == 1 else 0 if y == area.height - 1 else '':>{_AXIS - 1}}│", Ink.FAINT)
    for x in range(columns):
        marks = list(zip(values[round(x * (len(values) - 1) / (columns - 1))], "•×", (Ink.OURS, Ink.ENEMY)))
        for value, mark, ink in marks[:: 1 if x % 2 else -1]:  # where they coincide, they take turns
            area.put(_AXIS + x, area.height - 1 - round(value * (area.height - 2) / top), mark, ink)
