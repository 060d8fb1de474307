"""A Problem: a position in which better orders are to be found."""

from typing import NamedTuple

from ...engine.view import View
from ...match.replay import Replay
from ...text import with_article
from .lines import Lines, lines_from
from .report import CycleReport, Fault, Orders, Report


class Problem(NamedTuple):
    view: View
    given: Orders | None  # in the game. None for the daily problem, whose solution is a single order
    fault: Fault
    lines: Lines
    origin: str = ""  # the game that it is from, where that is not plain


class Mark(NamedTuple):
    """How a try compares with the better orders."""

    passed: bool
    remark: str = ""


def problem_in(replay: Replay, side: int, cycle: CycleReport) -> Problem:
    assert cycle.fault
    start = replay.whole.game.at(cycle.cycle)
    return Problem(start.view(side), cycle.given, cycle.fault, lines_from(start, side, cycle.chance, cycle.fault))


def problems_in(replay: Replay, report: Report) -> list[Problem]:
    """In the order of the game."""
    return [problem_in(replay, report.side, cycle) for cycle in report.cycles if cycle.fault]


def nudge(problem: Problem) -> str:
    """Names the theme, and points at the garrison that should have done most differently."""
    view, fault = problem.view, problem.fault

    def sent(orders: Orders, source: int, destination: int) -> int:
        return sum(order.units for order in orders if order[:2] == (source, destination))

    def change(source: int) -> int:
        given = problem.given or ()
        return sum(abs(sent(given, source, s.id) - sent(fault.better, source, s.id)) for s in view.systems)

    garrison = max(view.systems, key=lambda system: change(system.id))
    return f"The theme is {with_article(fault.theme)}. Think about the {garrison.my_units} at {garrison.name}."
