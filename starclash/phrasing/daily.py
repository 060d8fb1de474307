"""The daily sector in words: its par, and a result to share."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from ..coach.career.daily import WEEK
from ..coach.career.days import DailyGame, DayPlayed, in_full
from ..coach.career.par import PACEMAKER
from ..coach.career.service_record import ServiceRecord
from ..shell import command
from ..storage.daily_notes import ProblemResult, read_notes
from ..storage.service import Result
from ..text import plural
from .ink import BARS

SETTING = "Setting the problem..."


def of_the_sector(day: date) -> str:
    _, opponent, systems = WEEK[day.weekday()]
    return f"{systems} systems, against {opponent}."


def of_the_par(cycle: int | None) -> str:
    if cycle is None:
        return f"There is no par: {PACEMAKER} did not win from your seat."
    return f"Par is cycle {cycle}, in which {PACEMAKER} won from your seat."


def shared_on(day: date, record: ServiceRecord) -> list[str]:
    return to_share(in_full(day, record))


def to_share(played: DayPlayed, name: str = "starclash daily") -> list[str]:
    """Three short lines, which give nothing of the sector away. None, until its game is over."""
    if not (game := played.game):
        return []
    notes = [f"With {', '.join(game.aids)}" if game.aids else "Unaided"]
    if played.streak > 1:
        notes.append(f"{played.streak} days in a row")
    if played.problem and played.problem.solved:
        notes.append(f"Problem {of_the_problem(played.problem)}")
    course = f"{sparkline(game.chances)} {of_the_result(played, game)}".strip()
    return [f"{name} {played.day}, against {game.opponent}", course, ". ".join(notes) + "."]


def sparkline(percents: Sequence[int]) -> str:
    return "".join(BARS[round(percent / 100 * (len(BARS) - 1))] for percent in percents)


def of_the_result(played: DayPlayed, game: DailyGame) -> str:
    how = " by surrender" if game.by_surrender else ""
    result = f"{game.result.capitalize()}{how} in cycle {game.cycle}"
    if not played.par or game.result is not Result.WON:
        return result
    if played.par.cycle is None:
        return f"{result}, where {PACEMAKER} could not"
    over = game.cycle - played.par.cycle
    if not over:
        return f"{result}, level with par"
    return f"{result}, {abs(over)} {'over' if over > 0 else 'under'} par"


def of_the_problem(problem: ProblemResult) -> str:
    if not problem.solved:
        return "not solved yet"
    tries = "at the first try" if problem.tries == 1 else f"at try {problem.tries}"
    return f"solved {'with help' if problem.helped else tries}"


def of_the_days_problem(day: date) -> str:
    problem = read_notes(day).problem or ProblemResult()
    return f"The problem of {day} is {of_the_problem(problem)}."


def of_the_streak(days: int) -> str:
    return f"Streak: {plural(days, 'day')}"


def of_the_proof(path: Path) -> str:
    return f"Anyone can check it with: {command('show', path)}"
