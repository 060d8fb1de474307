"""Whether a cycle needs the player, or can pass by itself."""

from ..engine.ending import Aim
from ..engine.events import Arrived, Event, Fought, Overflowed, Taken
from ..engine.view import Owner, View
from .desk import Desk
from .enemy.threats import ThreatBoard
from .forecast import forecast, home_danger, intended

LONGEST_ADVANCE = 10  # quiet cycles, after which the player is asked again all the same
_WORSE = 1.5  # times the odds against the home, for a danger that is known to count as new


class Lookout:
    """Keeps watch from the cycle in which it is posted. What the player knew of then is no reason to call them."""

    def __init__(self, view: View, desk: Desk, board: ThreatBoard) -> None:
        self._known_odds = _odds_against_home(view, desk, board)
        self._known_waste = {event.system for event in view.events if isinstance(event, Overflowed)}

    def reason_to_call(self, view: View, desk: Desk, board: ThreatBoard) -> str | None:
        """The weightiest, if there is any."""
        if warning := last_chance(view, desk):
            return warning
        if desk.notices:
            return desk.notices[0]
        for kind in (Fought, Taken, Overflowed, Arrived):
            for event in view.events:
                if isinstance(event, kind) and (reason := self._about(event, view, desk)):
                    return reason
        odds = _odds_against_home(view, desk, board)
        is_new = odds > _WORSE * self._known_odds
        if not odds:
            self._known_odds = 0
        return "The home could fall." if is_new else None

    def _about(self, event: Event, view: View, desk: Desk) -> str | None:
        supplied = {order.destination for order in desk.standing}
        match event:
            case Fought():
                return f"There was a battle at {view.systems[event.system].name}."
            case Taken() if event.side == view.side:
                return f"{view.systems[event.system].name} is ours."
            case Taken() if event.previous is not None:
                return f"{view.systems[event.system].name} is lost."
            case Overflowed() if event.system not in self._known_waste:
                return f"Units are going to waste at {view.systems[event.system].name}."
            case Arrived() if event.side == view.side and event.system not in supplied:
                return f"Our fleet has reached {view.systems[event.system].name}."
        return None


def last_chance(view: View, desk: Desk) -> str | None:
    """A warning in the last cycle in which all our garrisons can meet a deadline, and in the last in which any can."""
    deadline = view.goal.cycle if view.goal else None
    if deadline is None or deadline - view.cycle > max(map(max, view.travel)):
        return None
    planned = intended(view, desk)
    targets = [each for each in _targets(view) if forecast(view, each, deadline + 1, planned).owner is not Owner.ME]
    trips = {view.travel[source.id][target] for source in view.systems if source.my_units for target in targets} - {0}
    if trips and deadline - view.cycle == min(trips):
        return f"This is the last cycle in which an order can land by cycle {deadline}."
    if trips and deadline - view.cycle == max(trips):
        return f"After this cycle, not all of our units can land by cycle {deadline}."
    return None


def _targets(view: View) -> list[int]:
    """The systems that we have to take before the goal's cycle. Their goal to hold on is our deadline too."""
    goal = view.goal
    if not goal or (goal.side == view.side) != (goal.kind in (Aim.WIN, Aim.TAKE)):
        return []
    if goal.system is not None:
        return [goal.system]
    return [system.id for system in view.systems if system.owner is Owner.ENEMY]


def _odds_against_home(view: View, desk: Desk, board: ThreatBoard) -> float:
    danger = home_danger(view, desk, board)
    if not danger:
        return 0
    home, attackers = danger
    return attackers / max(home.mine, 1)
