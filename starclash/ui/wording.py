"""Phrases that several screens, and the plain mode, have in common."""

from collections.abc import Iterable, Sequence

from ..engine.ending import Aim, Goal, Outcome, Reason
from ..engine.position import MAX_UNITS, Fleet
from ..engine.view import Owner, System, View, outcome_of, system_names
from ..staff.forecast import Forecast, forecast
from ..text import plural
from .glyphs import HEART, HOUSE
from .ink import Ink, Line, Span, named, width


def goal_text(goal: Goal, systems: Sequence[str]) -> str:
    place = "" if goal.system is None else systems[goal.system]
    by = f" by cycle {goal.cycle}" if goal.cycle else ""
    return {
        Aim.WIN: f"Win{by}",
        Aim.HOLD: f"Hold out until cycle {goal.cycle}",
        Aim.TAKE: f"Take {place}{by}",
        Aim.KEEP: f"Keep {place} until cycle {goal.cycle}",
    }[goal.kind]


def goal_line(view: View) -> str:
    """The goal and the time left for it."""
    if not (goal := view.goal):
        return ""
    left = f" ({goal.cycle - view.cycle} left)" if goal.cycle and not outcome_of(view) else ""
    return ("" if goal.side == view.side else "They: ") + goal_text(goal, system_names(view)) + left


def clock(view: View) -> Line:
    goal: Line = [Span(goal_line(view), Ink.ALERT), "  "] if view.goal else []
    return [*goal, Span(f"Cycle {view.cycle}", Ink.TITLE)]


def ending(outcome: Outcome, names: Sequence[str], goal: Goal | None = None) -> str:
    if outcome.winner is None:
        return "Both sides are destroyed. Nobody wins."
    winner, loser = names[outcome.winner], names[1 - outcome.winner]
    how = {
        Reason.ELIMINATION: f"{loser} has no units left",
        Reason.GOAL: "the goal is met" if goal and goal.side == outcome.winner else "the goal is missed",
        Reason.RESIGNATION: f"{loser} resigns",
        Reason.FORFEIT: f"{loser} forfeits",
    }[outcome.reason]
    return f"{winner} wins: {how}."


def home_sign(view: View, system: System) -> str:
    return HEART if system.id == view.my_home else HOUSE if system.id == view.enemy_home else ""


def percent(chance: float) -> str:
    """Only a foregone conclusion is shown as 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def route(view: View, source: int, destination: int) -> list[Span | str]:
    return [named(view.systems[source]), " → ", named(view.systems[destination])]


def ranging(view: View, first: int, second: int) -> Line:
    trip = view.travel[first][second]
    return [*route(view, first, second), f": {plural(trip, 'cycle')}"]


def prospects(view: View, target: int, cycle: int, planned: Iterable[Fleet], units: int) -> list[Span | str]:
    """What else of ours lands with `units` of the planned fleets, and how they should all fare."""
    coming = forecast(view, target, cycle, planned)
    line: list[Span | str] = [f" with {coming.landing - units} more"] if coming.landing > units else []
    if coming.theirs:
        verb = "holds" if coming.owner is Owner.ME else "wins"
        line += [", ", Span(f"{verb} {percent(coming.odds)}", Ink.TITLE if coming.odds >= 0.75 else Ink.ALERT)]
        line += [f" against {coming.theirs}"]
    elif coming.mine >= MAX_UNITS:
        line += [", ", Span(f"at the limit of {MAX_UNITS}", Ink.ALERT)]
    return line


def danger_text(home: Forecast, attackers: int) -> str:
    return f"Home could fall: up to {attackers} against {home.mine} by cycle {home.cycle}."


def flowed(items: Iterable[Line], room: int, gap: str = "  ") -> list[Line]:
    """Items side by side, on as many lines as they need."""
    lines: list[list[Span | str]] = []
    used = room
    for item in items:
        size = width(item)
        if used + len(gap) + size > room or not lines:
            lines.append([*item])
            used = size
        else:
            lines[-1] += [gap, *item]
            used += len(gap) + size
    return [*lines]


def refusal(error: Exception) -> Line:
    return [Span(sentence(str(error)), Ink.ALERT)]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
