"""How a game ends: total victory, or a scenario's goal."""

from enum import StrEnum
from typing import NamedTuple

from .position import Position, left_alone


class Reason(StrEnum):
    ELIMINATION = "elimination"
    GOAL = "goal"
    RESIGNATION = "resignation"
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"  # on a draw


class Outcome(NamedTuple):
    """`winner` is a side, or None when both were destroyed at once or a draw was agreed."""

    winner: int | None
    reason: Reason

    def score_for(self, side: int) -> float:
        """A draw counts as half a win."""
        return 0.5 if self.winner is None else float(self.winner == side)


class Aim(StrEnum):
    WIN = "win"  # by `cycle`
    HOLD = "hold"  # out until `cycle`
    TAKE = "take"  # `system`, by `cycle` if there is one
    KEEP = "keep"  # `system` until `cycle`


class Goal(NamedTuple):
    """What `side` must do in a scenario. The other side wins if it fails."""

    kind: Aim
    side: int
    cycle: int | None = None
    system: int | None = None

    def met(self, position: Position) -> bool | None:
        """Whether the goal is met or failed, or None while it is open."""
        held = self.system is not None and position.owners[self.system] == self.side
        if self.kind is Aim.TAKE and held:
            return True
        if self.kind is Aim.KEEP and not held:
            return False
        if self.cycle is not None and position.cycle >= self.cycle:
            return self.kind in (Aim.HOLD, Aim.KEEP)
        return None


def judge(position: Position, goal: Goal | None) -> Outcome | None:
    """The end check. Elimination comes before any goal."""
    first, second = position.survives(0), position.survives(1)
    if not (first and second):
        return Outcome(left_alone(first, second), Reason.ELIMINATION)
    if goal is None:
        return None
    is_met = goal.met(position)
    if is_met is None:
        return None
    return Outcome(goal.side if is_met else 1 - goal.side, Reason.GOAL)
