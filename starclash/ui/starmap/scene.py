"""A Scene: all that a map shows, wherever it came from."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...engine.position import Fleet
from ...engine.sector import Point, TravelTable
from ...engine.view import Owner
from ...phrasing.ink import Span


class Badge(NamedTuple):
    """A system."""

    name: str
    owner: Owner
    units: int  # the owner's
    home: str = ""  # its sign
    caption: tuple[Span, ...] = ()  # phrases for the line beneath, of which as many are shown as fit
    in_danger: bool = False


class Way(NamedTuple):
    destination: int
    arrives: int


class Flight(NamedTuple):
    """A fleet. One that is a guess may have several ways, of which the first is the likeliest."""

    owner: Owner
    source: int
    departed: int
    units: int
    ways: tuple[Way, ...]
    is_guess: bool = False
    is_stressed: bool = False
    is_faulted: bool = False  # a stressed order that a review would replace

    def touches(self, system: int | None) -> bool:
        if system is None:
            return False
        return system == self.source or any(way.destination == system for way in self.ways)


class Scene(NamedTuple):
    points: tuple[Point, ...]
    travel: TravelTable
    cycle: float  # between two, while fleets are seen to move
    badges: tuple[Badge, ...]
    flights: tuple[Flight, ...] = ()  # those that matter most first, since a small map leaves out the last
    focus: int | None = None  # a system, more of whose fleets are shown


def flights_of(fleets: Iterable[Fleet], owner: Owner, is_stressed: bool = False) -> list[Flight]:
    """The largest first. Fleets that fly together are one."""
    units = Counter[tuple[int, int, Way]]()
    for fleet in fleets:
        units[fleet.source, fleet.departed, Way(fleet.destination, fleet.arrives)] += fleet.units
    return [
        Flight(owner, source, departed, size, (way,), is_stressed=is_stressed)
        for (source, departed, way), size in units.most_common()
    ]
