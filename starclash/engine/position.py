"""A Position: everything that changes from cycle to cycle."""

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


class Position(NamedTuple):
    """`owners` and `productivity` are indexed by system id; `units` and `fleets` by side first."""

    cycle: int
    owners: tuple[int | None, ...]
    productivity: tuple[int, ...]
    units: tuple[tuple[int, ...], tuple[int, ...]]
    fleets: tuple[tuple[Fleet, ...], tuple[Fleet, ...]]

    def in_hyperspace(self, side: int) -> int:
        return sum(fleet.units for fleet in self.fleets[side])

    def total_units(self, side: int) -> int:
        return sum(self.units[side]) + self.in_hyperspace(side)

    def survives(self, side: int) -> bool:
        """A fleet in hyperspace keeps a side alive."""
        return any(self.units[side]) or len(self.fleets[side]) > 0


def left_alone(first: int, second: int) -> int | None:
    """Given both sides' units, the only side that has any."""
    if first and not second:
        return 0
    if second and not first:
        return 1
    return None


def halved(productivity: int) -> int:
    """Rounded up."""
    return (productivity + 1) // 2


def doubled(productivity: int) -> int:
    return min(2 * productivity, MAX_PRODUCTIVITY)
