"""What happened in a Resolution Phase. Each event's fields are what its audience may know.

A departure's `cycle` is that of its order; every other event has the cycle that has just begun.
"""

from .ending import Outcome
from .frozen import Frozen


class _Event(Frozen, gc=False):
    """It holds only numbers, so the garbage collector can pass it by."""


class _Tally(_Event):
    """A number of one side's units at one system."""

    cycle: int
    side: int
    system: int
    units: int


class Departed(_Tally):
    """Units left a system. Both sides hear of it, so it names no destination."""


class Produced(_Tally):
    """A system built new units for its owner."""


class Arrived(_Tally):
    """Units came out of hyperspace, counted before the 999 limit."""


class Overflowed(_Tally):
    """Units were lost to the 999 limit. Only their own side hears of it."""


class Fought(_Event):
    """One exchange of fire. Both pairs are indexed by side."""

    cycle: int
    system: int
    strengths: tuple[int, int]
    losses: tuple[int, int]


class Taken(_Event):
    """A system changed hands. `previous` is None if it was unexplored."""

    cycle: int
    side: int
    system: int
    previous: int | None


class HomeLost(_Event):
    """A side lost its home, which halves the rest of its systems."""

    cycle: int
    side: int


class HomeRetaken(_Event):
    """A side won its home back, which doubles the rest of its systems."""

    cycle: int
    side: int


class Ended(_Event):
    """The game is over."""

    cycle: int
    outcome: Outcome


Event = Departed | Produced | Arrived | Overflowed | Fought | Taken | HomeLost | HomeRetaken | Ended
