"""The two messages that carry a view, field by field. docs/protocol.md describes them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from ..engine.ending import Aim, Reason
from ..engine.sector import MAX_SYSTEMS, Point, TravelTable
from ..engine.view import Owner

PROTOCOL = 1

Message = dict[str, Any]
Side = Literal[0, 1]
SystemId = Annotated[int, Meta(ge=0, lt=MAX_SYSTEMS)]


class _Event(msgspec.Struct):
    cycle: int


class _SidesEvent(_Event):
    side: Side


class _Tally(_SidesEvent):
    system: SystemId
    units: int


class Departed(_Tally, tag="departed"): ...


class Produced(_Tally, tag="produced"): ...


class Arrived(_Tally, tag="arrived"): ...


class Overflowed(_Tally, tag="overflowed"): ...


class HomeLost(_SidesEvent, tag="home_lost"): ...


class HomeRetaken(_SidesEvent, tag="home_retaken"): ...


class Fought(_Event, tag="fought"):
    system: SystemId
    strengths: tuple[int, int]
    losses: tuple[int, int]


class Taken(_SidesEvent, tag="taken"):
    system: SystemId
    previous: Side | None


class Outcome(msgspec.Struct):
    winner: Side | None
    reason: Reason


class Ended(_Event, tag="ended"):
    outcome: Outcome


Event = Departed | Produced | Arrived | Overflowed | HomeLost | HomeRetaken | Fought | Taken | Ended


class Fleet(msgspec.Struct):
    source: SystemId
    destination: SystemId
    units: int
    departed: int
    arrives: int


class Goal(msgspec.Struct):
    kind: Aim
    side: Side
    cycle: int | None
    system: SystemId | None


class SystemState(msgspec.Struct):
    """The part of a system that can change."""

    id: SystemId
    owner: Owner
    productivity: int | None
    my_units: int
    enemy_units: int


class System(SystemState):
    letter: str
    name: str
    position: Point


class _Cycle(msgspec.Struct):
    cycle: int
    seed: int
    my_fleets: list[Fleet]
    enemy_in_hyperspace: int
    events: list[Event]
    enemy_departures: list[Departed]
    enemy_arrivals: list[Arrived]


class Update(_Cycle, tag="update"):
    """The systems that have changed, and only the latest departures and arrivals."""

    systems: list[SystemState]


class WholeView(_Cycle, tag="view"):
    side: Side
    names: tuple[str, str]
    systems: list[System]
    travel: TravelTable
    my_home: SystemId
    enemy_home: SystemId
    goal: Goal | None
    history: list[Event]

    def __post_init__(self) -> None:
        count = len(self.systems)
        if [system.id for system in self.systems] != list(range(count)):
            raise ValueError("the systems must be numbered in order")
        if [len(row) for row in self.travel] != [count] * count:
            raise ValueError("the travel table needs a row and a column for each system")
        require_systems([self.my_home, self.enemy_home, self.goal.system if self.goal else None], count)
        require_systems([getattr(event, "system", None) for event in self.history], count)


def require_systems(named: list[int | None], count: int) -> None:
    if max(filter(None, named), default=0) >= count:
        raise ValueError("it names a system that is not in the game")
