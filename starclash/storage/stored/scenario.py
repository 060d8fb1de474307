"""The stored form of a scenario's briefing, hints and solution."""

from typing import Self

import msgspec

from ...snapshot.scenario import Hint, Scenario
from .game import Row, StoredOrders, restored_orders, stored_orders


class StoredHint(Row, frozen=True):
    text: str
    first: int | None = None
    last: int | None = None
    screen: str | None = None
    ordered: int | None = None
    leaving: int | None = None
    sent: int | None = None
    owned: int | None = None
    contact: int | None = None

    @classmethod
    def of(cls, hint: Hint) -> Self:
        return cls(**{field: getattr(hint, field) for field in cls.__struct_fields__})

    def restored(self) -> Hint:
        return Hint(**msgspec.structs.asdict(self))


class StoredScenario(msgspec.Struct, frozen=True):
    briefing: str = ""
    par: int | None = None
    hints: tuple[StoredHint, ...] = ()
    solution: tuple[tuple[int, StoredOrders], ...] = ()
    identity: str | None = None
    seeded: bool = True

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        hints = tuple(map(StoredHint.of, scenario.hints))
        solution = tuple((cycle, stored_orders(orders)) for cycle, orders in scenario.solution)
        return cls(scenario.briefing, scenario.par, hints, solution, scenario.identity, scenario.seeded)

    def restored(self) -> Scenario:
        hints = tuple(map(StoredHint.restored, self.hints))
        solution = tuple((cycle, restored_orders(orders)) for cycle, orders in self.solution)
        return Scenario(self.briefing, self.par, hints, solution, self.identity, self.seeded)
