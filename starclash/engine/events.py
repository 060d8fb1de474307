"""What happened in a Resolution Phase. Each event's fields are what its audience may know.

A departure's `cycle` is that of its order; every other event has the cycle that has just begun.
"""

from dataclasses import dataclass

from msgspec import Struct, structs

from .ending import Outcome


class _Event(Struct, frozen=True, gc=False):
    """A cycle makes dozens, and msgspec builds one in a tenth of the time that a frozen dataclass takes."""

    def __init_subclass__(cls) -> None:
        """Lists the fields as a dataclass does, since programs give events to `dataclasses.asdict` and its kin."""
        dataclass(cls, init=False, repr=False, eq=False, match_args=False)

    def __hash__(self) -> int:
        """A Struct's would take in its class's address, and a set of events would change its order from run to run."""
        return hash(structs.astuple(self))


class _Tally(_Event, frozen=True):
    """A number of one side's units at one system."""

    cycle: int
    side: int
    system: int
    units: int


class Departed(_Tally, frozen=True):
    """Units left a system. Both sides hear of it, so it names no destination."""


class Produced(_Tally, frozen=True):
    """A system built new units for its owner."""


class Arrived(_Tally, frozen=True):
    """Units came out of hyperspace, counted before the 999 limit."""


class Overflowed(_Tally, frozen=True):
    """Units were lost to the 999 limit. Only their own side hears of it."""


class Fought(_Event, frozen=True):
    """One exchange of fire. Both pairs are indexed by side."""

    cycle: int
    system: int
    strengths: tuple[int, int]
    losses: tuple[int, int]


class Taken(_Event, frozen=True):
    """A system changed hands. `previous` is None if it was unexplored."""

    cycle: int
    side: int
    system: int
    previous: int | None


class HomeLost(_Event, frozen=True):
    """A side lost its home, which halves the rest of its systems."""

    cycle: int
    side: int


class HomeRetaken(_Event, frozen=True):
    """A side won its home back, which doubles the rest of its systems."""

    cycle: int
    side: int


class Ended(_Event, frozen=True):
    """The game is over."""

    cycle: int
    outcome: Outcome


Event = Departed | Produced | Arrived | Overflowed | Fought | Taken | HomeLost | HomeRetaken | Ended
