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
        return sum([fleet.units for fleet in self.fleets[side]])

    def survives(self, side: int) -> bool:
        return any(self.units[side]) or bool(self.fleets[side])


def halved(productivity: int) -> int:
    return (productivity + 1) // 2


def doubled(productivity: int) -> int:
    return min(2 * productivity, MAX_PRODUCTIVITY)
