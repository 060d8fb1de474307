"""A View: all that one side knows. Screens, the staff, opponents and the network see nothing else."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from .ending import Goal, Outcome
from .events import Arrived, Departed, Ended, Event
from .position import Fleet, Position
from .sector import Point, Sector, TravelTable, initial


class Owner(Enum):
    ME = "me"
    ENEMY = "enemy"
    NOBODY = "nobody"


class System(NamedTuple):
    """A star system as one side sees it. `productivity` is None while it is unexplored."""

    id: int
    letter: str
    name: str
    position: Point
    owner: Owner
    productivity: int | None
    my_units: int
    enemy_units: int

    def __hash__(self) -> int:
        """A tuple's would take in the address of None, and a set of systems would change its order from run to run."""
        return self.id


@dataclass(frozen=True)
class View:
    """One side's knowledge at the time that it gives orders."""

    cycle: int
    side: int
    names: tuple[str, str]
    systems: tuple[System, ...]
    travel: TravelTable = field(repr=False)
    my_home: int
    enemy_home: int
    my_fleets: Sequence[Fleet]
    enemy_in_hyperspace: int
    enemy_departures: Sequence[Departed] = field(repr=False)
    enemy_arrivals: Sequence[Arrived] = field(repr=False)
    events: Sequence[Event]
    history: Sequence[Event] = field(repr=False)
    goal: Goal | None
    _dice: int = field(repr=False)

    @cached_property
    def rng(self) -> random.Random:
        """Dice of this side's own, the same for the same game and cycle."""
        return random.Random(self._dice)


def owners_seen_by(side: int) -> dict[int | None, Owner]:
    """What `side` calls each owner in a Position."""
    return {side: Owner.ME, 1 - side: Owner.ENEMY, None: Owner.NOBODY}


def systems_seen(sector: Sector, position: Position, side: int) -> tuple[System, ...]:
    """Both sides see all of a system, except its productivity while it is unexplored."""
    owners = owners_seen_by(side)
    mine, theirs = position.units[side], position.units[1 - side]
    systems = []
    for id, (name, point, owner) in enumerate(zip(sector.names, sector.points, position.owners)):
        productivity = None if owner is None else position.productivity[id]
        systems.append(System(id, initial(name), name, point, owners[owner], productivity, mine[id], theirs[id]))
    return tuple(systems)


def outcome_of(view: View) -> Outcome | None:
    last = view.events[-1] if view.events else None
    return last.outcome if isinstance(last, Ended) else None


def garrisons(view: View) -> list[int]:
    """Our units at each system: what this cycle's orders can draw on."""
    return [system.my_units for system in view.systems]


def system_names(view: View) -> list[str]:
    return [system.name for system in view.systems]
