"""What an author adds to a position."""

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.orders import Order


class Hint(NamedTuple):
    """Shown while all of its conditions hold. Of several such hints, the last is shown."""

    text: str
    first: int | None = None  # cycle
    last: int | None = None
    screen: str | None = None
    ordered: int | None = None  # this cycle's orders send units to this system
    leaving: int | None = None  # this cycle's orders take units from this system
    sent: int | None = None  # units are ordered or under way to this system
    owned: int | None = None
    contact: int | None = None


HINT_SYSTEMS = ("ordered", "leaving", "sent", "owned", "contact")
HINT_SCREENS = ("chart", "report", "tank", "system", "hyperspace", "times", "intelligence", "threats")


@dataclass(frozen=True)
class Scenario:
    briefing: str = ""
    par: int | None = None  # the cycle in which a good player wins
    hints: tuple[Hint, ...] = ()
    solution: tuple[tuple[int, tuple[Order, ...]], ...] = ()  # the player's orders, by cycle
    identity: str | None = None  # in a save, the fingerprint of the scenario that is being played
    seeded: bool = True  # if not, the game's seed is drawn anew each time and never stored
