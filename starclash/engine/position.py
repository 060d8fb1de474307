"""A Position: everything that changes from cycle to cycle."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

MAX_UNITS = 999  # of one side at one system
MAX_PRODUCTIVITY = 99
GROWTH_ODDS = 10  # an occupied system gains productivity one cycle in this many


class Fleet(NamedTuple):
    """Units in hyperspace. `departed` is the cycle of their order."""

    source: int
    destination: int
    units: int
    departed: int
    arrives: int


_UNITS = itemgetter(Fleet._fields.index("units"))


class Position(NamedTuple):
    """`owners` and `productivity` are indexed by system id; `units` and `fleets` by side first."""

    cycle: int
    owners: tuple[int | None, ...]
    productivity: tuple[int, ...]
    units: tuple[tuple[int, ...], tuple[int, ...]]
    fleets: tuple[tuple[Fleet, ...], tuple[Fleet, ...]]

    def in_hyperspace(self, side: int) -> int:
        return sum(map(_UNITS, self.fleets[side]))

    def known_productivity(self) -> Sequence[int | None]:
        """An unexplored system's is a secret."""
        if None not in self.owners:
            return self.productivity
        return [None if owner is None else built for owner, built in zip(self.owners, self.productivity)]

    def survives(self, side: int) -> bool:
        return any(self.units[side]) or bool(self.fleets[side])


def halved(productivity: int) -> int:
    return (productivity + 1) // 2


def doubled(productivity: int) -> int:
    return min(2 * productivity, MAX_PRODUCTIVITY)
