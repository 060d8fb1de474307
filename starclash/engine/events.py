"""What happened in a Resolution Phase. Each event's fields are what its audience may know.

A departure's `cycle` is that of its order; every other event has the cycle that has just begun.
"""

from dataclasses import dataclass

from .ending import Outcome


@dataclass(frozen=True, slots=True)
class _Tally:
    """A number of one side's units at one system."""

    cycle: int
    side: int
    system: int
    units: int


@dataclass(frozen=True, slots=True)
class Departed(_Tally):
    """Units left a system. Both sides hear of it, so it names no destination."""


@dataclass(frozen=True, slots=True)
class Produced(_Tally):
    """A system built new units for its owner."""


@dataclass(frozen=True, slots=True)
class Arrived(_Tally):
    """Units came out of hyperspace, counted before the 999 limit."""


@dataclass(frozen=True, slots=True)
class Overflowed(_Tally):
    """Units were lost to the 999 limit. Only their own side hears of it."""


@dataclass(frozen=True, slots=True)
class Fought:
    """One exchange of fire. Both pairs are indexed by side."""

    cycle: int
    system: int
    strengths: tuple[int, int]
    losses: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Taken:
    """A system changed hands. `previous` is None if it was unexplored."""

    cycle: int
    side: int
    system: int
    previous: int | None


@dataclass(frozen=True, slots=True)
class HomeLost:
    """A side lost its home, which halves the rest of its systems."""

    cycle: int
    side: int


@dataclass(frozen=True, slots=True)
class HomeRetaken:
    """A side won its home back, which doubles the rest of its systems."""

    cycle: int
    side: int


@dataclass(frozen=True, slots=True)
class Ended:
    """The game is over."""

    cycle: int
    outcome: Outcome


Event = Departed | Produced | Arrived | Overflowed | Fought | Taken | HomeLost | HomeRetaken | Ended
