"""What happened in a Resolution Phase. Each event's fields are what its audience may know.

A departure's `cycle` is that of its order; every other event has the cycle that has just begun.
"""

from dataclasses import FrozenInstanceError, dataclass

from msgspec import Struct, structs

from .ending import Outcome


class _Event(Struct, gc=False):
    """A cycle makes dozens, and msgspec builds one far sooner than a frozen dataclass does."""

    def __init_subclass__(cls) -> None:
        """Lists the fields as a dataclass does, since programs give events to `dataclasses.asdict` and its kin."""
        dataclass(cls, init=False, repr=False, eq=False, match_args=False)

    def __setattr__(self, name: str, value: object) -> None:
        """A frozen Struct would raise another error than a frozen dataclass does."""
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __hash__(self) -> int:
        """A Struct's would take in its class's address, and a set of events would change its order from run to run."""
        return hash(structs.astuple(self))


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
