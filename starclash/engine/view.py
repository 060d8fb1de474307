"""A View: all that one side knows. Screens, the staff, opponents and the network see nothing else."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import NamedTuple

from .ending import Goal, Outcome
from .events import Arrived, Departed, Ended, Event
from .position import Fleet
from .sector import Point, TravelTable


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

    @property
    def rng(self) -> random.Random:
        """Dice of this side's own, the same for the same game and cycle."""
        kept: dict[str, random.Random] = vars(self)  # cached_property takes a lock in Python 3.11
        if "rng" not in kept:
            kept["rng"] = _seeded(self._dice)
        return kept["rng"]

    def __getstate__(self) -> dict[str, object]:
        """A copy has every field, and so no need of `_recall`."""
        state = {each.name: getattr(self, each.name) for each in fields(self)} | vars(self)
        state.pop("_recall", None)
        return state


class _Recalled:
    """Stands for a field that a View was made without, since few opponents read it. Its `_recall` has the value."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, view: View | None, _: type) -> object:
        if view is None:
            return self
        kept = vars(view)
        return kept.setdefault(self._name, kept["_recall"](self._name))


for _name in ("enemy_departures", "enemy_arrivals", "events", "history"):
    setattr(View, _name, _Recalled(_name))


def _seeded(seed: int) -> random.Random:
    """The same as `Random(seed)`, which spends a quarter of its time asking what kind of seed that is."""
    rng = random.Random.__new__(random.Random)
    super(random.Random, rng).seed(seed)
    vars(rng)["gauss_next"] = None
    return rng


def outcome_of(view: View) -> Outcome | None:
    last = view.events[-1] if view.events else None
    return last.outcome if isinstance(last, Ended) else None


def garrisons(view: View) -> list[int]:
    """Our units at each system: what this cycle's orders can draw on."""
    return [system.my_units for system in view.systems]


def system_names(view: View) -> list[str]:
    return [system.name for system in view.systems]
