"""What the daily's screens have in common, at home and at a club: the calendar, and the wait for a problem."""

from collections.abc import Mapping
from datetime import date, timedelta

from ...coach.career.daily import WEEK
from ...coach.career.days import DayPlayed
from ...phrasing import daily, months
from ...phrasing.ink import Ink, Span, offer
from ..term.canvas import Area
from ..term.widgets import fill

CALENDAR_COLUMNS, CALENDAR_ROWS = months.CELL * len(WEEK), 15

_STEPS = {"LEFT": -1, "RIGHT": 1, "UP": -7, "DOWN": 7, "PAGE_UP": -28, "PAGE_DOWN": 28}  # in days


def draw_calendar(area: Area, chosen: date, today: date, played: Mapping[date, DayPlayed]) -> None:
    calendar = months.calendar_lines(chosen, today, played)
    fill(area, [[Span(f" {chosen:%B %Y}", Ink.TITLE)], *calendar, [Span(f" {months.KEY}", Ink.FAINT)]])


def day_after(key: str, chosen: date, today: date) -> date | None:
    """The day that a key or a click chooses, if it chooses one."""
    if key in _STEPS:
        return min(chosen + timedelta(_STEPS[key]), today)
    return next((day for day in months.days_of(chosen) if key == months.day_click(day) and day <= today), None)


def name_of(day: date, today: date) -> str:
    return f"{'Today' if day == today else WEEK[day.weekday()].name}, {day.day} {day:%B}"


def draw_setting(area: Area) -> None:
    box = area.middle(len(daily.SETTING) + 8, 5)
    box.box().centre(1, [daily.SETTING])
    box.footnote(offer(("Esc", "back")), right=True)
