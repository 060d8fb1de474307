"""The course of a finished game for one side, and its turning points."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.ending import Outcome, Reason
from ...engine.events import Ended, Fought, HomeLost, HomeRetaken, Taken
from ...engine.view import View
from ...match.replay import Replay
from ...staff.situation import situation
from .account import charted_chances

_NOTABLE = 0.02


class Moment(NamedTuple):
    """Pairs are ours, then theirs."""

    cycle: int
    units: tuple[int, int]
    productivity: tuple[int, int]
    chance: float
    swing: float  # since the cycle before
    news: str


def course_of(replay: Replay, side: int) -> list[Moment]:
    course: list[Moment] = []
    for index, chance in enumerate(charted_chances(replay, side)):
        view = replay.view(index, side)
        mine, theirs = situation(view)
        swing = chance - course[-1].chance if course else 0
        figures = (mine.total, theirs.total), (mine.productivity, theirs.productivity)
        course.append(Moment(view.cycle, *figures, chance, swing, _news(view)))
    return course


def turning_points(course: Sequence[Moment], most: int = 4) -> list[Moment]:
    """The cycles in which the chances moved most, in order."""
    greatest, *others = sorted(course[1:] or course, key=lambda moment: -abs(moment.swing))[:most]
    return sorted([greatest, *(moment for moment in others if abs(moment.swing) >= _NOTABLE)])


def _news(view: View) -> str:
    ranked = [(0, "The balance shifts" if view.events else "The war begins")]
    for event in view.events:
        who = "We" if getattr(event, "side", None) == view.side else "They"
        match event:
            case HomeLost() | HomeRetaken():
                verb = "lose" if isinstance(event, HomeLost) else "retake"
                ranked.append((4000, f"{who} {verb} {'our' if who == 'We' else 'their'} home"))
            case Taken(previous=None):
                system, whom = view.systems[event.system], "us" if event.side == view.side else "them"
                ranked.append((1, f"{system.name} turns out to build {system.productivity} for {whom}"))
            case Taken():
                ranked.append((3000, f"{who} capture {view.systems[event.system].name}"))
            case Ended(outcome=Outcome(winner, Reason.RESIGNATION)):
                ranked.append((5000, "They resign" if winner == view.side else "We resign"))
            case Ended():
                ranked.append((5000, "The war ends"))
            case Fought():
                ranked.append((2 + sum(event.losses), f"Battle at {view.systems[event.system].name}"))
    return max(ranked)[1]
