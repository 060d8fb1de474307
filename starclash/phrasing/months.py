"""A month of daily results: as a calendar, or in sentences."""

from calendar import Calendar, monthrange
from collections.abc import Mapping
from datetime import date

from ..coach.career.daily import WEEK
from ..coach.career.days import DayPlayed
from ..storage.service import Result
from .daily import of_the_problem, of_the_result
from .ink import Ink, Line, Span

CELL = 6  # columns to a day
KEY = "* made par   + problem solved"

_RESULTS = {Result.WON: Span("won", Ink.OURS), Result.LOST: Span("lost", Ink.ENEMY), Result.DRAWN: Span("drew")}


def days_of(month: date) -> list[date]:
    return [month.replace(day=number + 1) for number in range(monthrange(month.year, month.month)[1])]


def day_click(day: date) -> str:
    return f"DAY_{day}"


def calendar_lines(chosen: date, today: date, played: Mapping[date, DayPlayed]) -> list[Line]:
    """The month of the chosen day, with two lines to a week: the dates, and their results."""
    lines: list[Line] = [[Span("".join(f" {day.name[:3]}".ljust(CELL) for day in WEEK), Ink.FAINT)]]
    for week in Calendar().monthdayscalendar(chosen.year, chosen.month):
        dates: list[Span | str] = []
        results: list[Span | str] = []
        for number in week:
            day = chosen.replace(day=number) if number else None
            dates.append(_date(played[day], chosen, today) if day else " " * CELL)
            results.append(_result(played[day]) if day else " " * CELL)
        lines += [dates, results]
    return lines


def month_in_sentences(played: Mapping[date, DayPlayed]) -> list[str]:
    sentences = []
    for day, each in played.items():
        facts = [f"{of_the_result(each, each.game)}, against {each.game.opponent}."] if each.game else []
        if each.problem:
            facts.append(f"Problem {of_the_problem(each.problem)}.")
        if facts:
            sentences.append(f"{WEEK[day.weekday()].name} {day.day}: {' '.join(facts)}")
    return sentences or ["You have played nothing in this month."]


def _date(played: DayPlayed, chosen: date, today: date) -> Span:
    day = played.day
    text = f"{day.day}+" if played.problem and played.problem.solved else str(day.day)
    if day == chosen:
        return Span(f"[{text}]".ljust(CELL), Ink.KEY, day_click(day))
    return Span(f" {text}".ljust(CELL), Ink.PLAIN if day <= today else Ink.FAINT, day_click(day))


def _result(played: DayPlayed) -> Span:
    word, ink, _ = _RESULTS[played.game.result] if played.game else Span("")
    star = "*" if played.made_par else ""
    return Span(f" {word}{star}".ljust(CELL), ink, day_click(played.day))
