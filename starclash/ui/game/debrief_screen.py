"""The debrief: the course of the war in three charts, and its turning points."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...keys import item_click
from ...match.replay import Replay
from ...phrasing.ink import Ink, Line, Span, offer
from ..replay_session import PlayOn
from ..term.canvas import Area
from ..term.standard_screens import Menu
from ..term.widgets import AXIS, Curve, column_of, menu, plot, sheet
from .replay_screen import ReplayScreen

if TYPE_CHECKING:  # numpy waits until a debrief is asked for
    from ...coach.review.debrief import Moment

_PROMPT = offer(("↑↓", "choose a turning point"), ("Enter", "replay from there"), ("Esc", "back"))


class DebriefScreen(Menu):
    about = """`The debrief` charts both sides' units and productivity, and your chance of winning as it truly stood \
in each cycle. Under them are the cycles in which that chance moved most. \
The review says why."""

    def __init__(self, replay: Replay, side: int, play_on: PlayOn) -> None:
        from ...coach.review.debrief import course_of, turning_points

        self._replay, self._side, self._play_on = replay, side, play_on
        self._course = course_of(replay, side)
        self._turning = turning_points(self._course)

    def count(self) -> int:
        return len(self._turning)

    def draw(self, area: Area) -> None:
        _draw(area, self._course, self._turning, self.cursor)

    def choose(self, index: int) -> None:
        start = self._turning[index].cycle - self._course[0].cycle
        self.open(ReplayScreen(self._replay, self._side, start, play_on=self._play_on))


def _draw(area: Area, course: Sequence["Moment"], turning: Sequence["Moment"], cursor: int) -> None:
    key: Line = [Span("• ours", Ink.OURS), "  ", Span("× theirs", Ink.ENEMY)]
    inside = sheet(area, "DEBRIEF", _PROMPT, key).part(2, 1)
    inside = inside.part(0, 0, inside.width - 2, inside.height - 1)
    rows, half = (inside.height - len(turning) - 1) // 2, inside.width // 2
    _chart(inside.part(0, 0, half - 1, rows), "Units", [moment.units for moment in course])
    _chart(inside.part(half, 0, height=rows), "Productivity", [moment.productivity for moment in course])
    chances = [(round(100 * moment.chance),) for moment in course]
    _chart(inside.part(0, rows, height=rows), "Our chance to win, %", chances, least_top=100)

    axis = inside.part(0, 2 * rows, height=1)
    axis.put(0, 0, "cycle " + "─" * (axis.width - AXIS), Ink.FRAME)
    for moment in (course[0], course[-1]):
        number = str(moment.cycle)
        axis.put(min(_column(axis, moment, course), axis.width - len(number)), 0, number, Ink.FAINT)
    for index, moment in enumerate(turning):
        axis.put(_column(axis, moment, course), 0, "↑", Ink.ALERT if index == cursor else Ink.PLAIN, item_click(index))
    items = [[_row(moment)] for moment in turning]
    menu(inside.part(0, 2 * rows + 1), items, cursor)


def _row(moment: "Moment") -> str:
    """The review knows a change by the cycle in which it began."""
    cycles = f"{moment.cycle - 1} → {moment.cycle}" if moment.swing else str(moment.cycle)
    return f"Cycle {cycles:9}{moment.chance - moment.swing:4.0%} →{moment.chance:4.0%}   {moment.news}"


def _column(area: Area, moment: "Moment", course: Sequence["Moment"]) -> int:
    return column_of(area, moment.cycle - course[0].cycle, len(course))


def _chart(area: Area, title: str, values: Sequence[tuple[int, ...]], least_top: int = 1) -> None:
    area.put(AXIS, 0, title, Ink.TITLE)
    curves = list(map(Curve, zip(*values), "•×", (Ink.OURS, Ink.ENEMY)))
    plot(area.part(0, 1), curves, 0, max(least_top, *map(max, values)))
