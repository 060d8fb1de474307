"""Whether a cycle needs the player, or can pass by itself."""

from ..engine.events import Arrived, Fought, Overflowed, Taken
from ..engine.view import Owner, View
from .desk import Desk
from .forecast import home_danger
from .threats import ThreatBoard

LONGEST_ADVANCE = 10  # quiet cycles, after which the player is asked again all the same


def needs_attention(view: View, desk: Desk, board: ThreatBoard) -> str | None:
    """The first reason to stop advancing, if there is one."""
    if desk.notices:
        return desk.notices[0]
    supplied = {order.destination for order in desk.standing}
    reasons: list[tuple[int, str]] = []
    for event in view.events:
        if isinstance(event, Fought | Taken | Overflowed | Arrived):
            system = view.systems[event.system]
            match event:
                case Fought():
                    reasons.append((0, f"There was a battle at {system.name}."))
                case Taken() if event.side == view.side or event.previous is not None:
                    reasons.append((1, f"{system.name} is {'ours' if system.owner is Owner.ME else 'lost'}."))
                case Overflowed():
                    reasons.append((2, f"Units are going to waste at {system.name}."))
                case Arrived() if event.side == view.side and system.id not in supplied:
                    reasons.append((3, f"Our fleet has reached {system.name}."))
    if reasons:
        return min(reasons)[1]
    return "The home could fall." if home_danger(view, desk, board) else None
