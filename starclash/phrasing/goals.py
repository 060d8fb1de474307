"""Goals and outcomes in words."""

from collections.abc import Sequence

from ..engine.ending import Aim, Goal, Outcome, Reason
from ..engine.view import View, outcome_of, system_names
from .ink import Ink, Line, Span

TOTAL_VICTORY = "Total victory"


def goal_text(goal: Goal | None, systems: Sequence[str]) -> str:
    if not goal:
        return TOTAL_VICTORY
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
    whose = "" if goal.side == view.side else "They: "
    to_go = f" ({goal.cycle - view.cycle} to go)" if goal.cycle and not outcome_of(view) else ""
    return whose + goal_text(goal, system_names(view)) + to_go


def goal_sentence(view: View) -> str:
    """To follow another sentence."""
    return f" Goal: {goal_line(view)}." if view.goal else ""


def ending_of(view: View) -> str:
    """Nothing, while the game goes on."""
    outcome = outcome_of(view)
    return ending(outcome, view.names, view.goal) if outcome else ""


def ending(outcome: Outcome, names: Sequence[str], goal: Goal | None = None) -> str:
    if outcome.reason is Reason.AGREEMENT:
        return "A draw is agreed."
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


def clock(view: View) -> Line:
    goal: Line = [Span(goal_line(view), Ink.ALERT), "  "] if view.goal else []
    return [*goal, Span(f"Cycle {view.cycle}", Ink.TITLE)]
