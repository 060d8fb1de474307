"""The stored form of a game."""

from operator import attrgetter
from typing import Any, Self

import msgspec

from ...engine import events
from ...engine.ending import Aim, Goal, Outcome, Reason
from ...engine.game import Turn
from ...engine.orders import Order
from ...engine.position import Fleet, Position


class Row(msgspec.Struct, array_like=True, frozen=True):
    """Stored as an array. Its fields never change, since a peer with an earlier release could not read more."""


class StoredOrder(Row, frozen=True):
    source: int
    destination: int
    units: int


StoredOrders = tuple[StoredOrder, ...]


def stored_orders(orders: tuple[Order, ...]) -> StoredOrders:
    return tuple([StoredOrder(order.source, order.destination, order.units) for order in orders])


def restored_orders(orders: StoredOrders) -> tuple[Order, ...]:
    return tuple([Order(order.source, order.destination, order.units) for order in orders])


class StoredFleet(Row, frozen=True):
    source: int
    destination: int
    units: int
    departed: int
    arrives: int

    @classmethod
    def of(cls, fleet: Fleet) -> Self:
        return cls(fleet.source, fleet.destination, fleet.units, fleet.departed, fleet.arrives)

    def restored(self) -> Fleet:
        return Fleet(self.source, self.destination, self.units, self.departed, self.arrives)


class StoredPosition(Row, frozen=True):
    cycle: int
    owners: tuple[int | None, ...]
    productivity: tuple[int, ...]
    units: tuple[tuple[int, ...], tuple[int, ...]]
    fleets: tuple[tuple[StoredFleet, ...], tuple[StoredFleet, ...]]

    @classmethod
    def of(cls, position: Position) -> Self:
        first, second = (tuple(map(StoredFleet.of, fleets)) for fleets in position.fleets)
        return cls(position.cycle, position.owners, position.productivity, position.units, (first, second))

    def restored(self) -> Position:
        first, second = (tuple(map(StoredFleet.restored, fleets)) for fleets in self.fleets)
        return Position(self.cycle, self.owners, self.productivity, self.units, (first, second))


class StoredOutcome(Row, frozen=True):
    winner: int | None
    reason: Reason

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        return cls(outcome.winner, outcome.reason)

    def restored(self) -> Outcome:
        return Outcome(self.winner, self.reason)


class StoredGoal(Row, frozen=True):
    kind: Aim
    side: int
    cycle: int | None = None
    system: int | None = None

    @classmethod
    def of(cls, goal: Goal) -> Self:
        return cls(goal.kind, goal.side, goal.cycle, goal.system)

    def restored(self) -> Goal:
        return Goal(self.kind, self.side, self.cycle, self.system)


# An event is stored as its place in this table, and then these fields.
_TALLY = ("cycle", "side", "system", "units")
_EVENT_FIELDS: dict[type[events.Event], tuple[str, ...]] = {
    events.Departed: _TALLY,
    events.Produced: _TALLY,
    events.Arrived: _TALLY,
    events.Overflowed: _TALLY,
    events.Fought: ("cycle", "system", "strengths", "losses"),
    events.Taken: ("cycle", "side", "system", "previous"),
    events.HomeLost: ("cycle", "side"),
    events.HomeRetaken: ("cycle", "side"),
    events.Ended: ("cycle", "outcome"),
}
_EVENT_KINDS = dict(enumerate(_EVENT_FIELDS))
_EVENT_CODES = {kind: code for code, kind in _EVENT_KINDS.items()}
_EVENT_VALUES = {kind: attrgetter(*fields) for kind, fields in _EVENT_FIELDS.items()}


class StoredTurn(Row, frozen=True):
    orders: tuple[StoredOrders, StoredOrders]
    events: list[list[Any]]

    @classmethod
    def of(cls, turn: Turn) -> Self:
        first, second = map(stored_orders, turn.orders)
        return cls((first, second), [_stored_event(event) for event in turn.events])

    def restored(self) -> Turn:
        """Raises LookupError, TypeError or ValidationError for an unknown event."""
        first, second = map(restored_orders, self.orders)
        return Turn((first, second), tuple(map(_restored_event, self.events)))


def _stored_event(event: events.Event) -> list[Any]:
    code = _EVENT_CODES[type(event)]
    if isinstance(event, events.Ended):
        return [code, event.cycle, StoredOutcome.of(event.outcome)]
    return [code, *_EVENT_VALUES[type(event)](event)]


def _restored_event(row: list[Any]) -> events.Event:
    kind = _EVENT_KINDS[row[0]]
    fields = dict(zip(_EVENT_FIELDS[kind], row[1:]))
    if kind is events.Ended:
        outcome = msgspec.convert(fields["outcome"], StoredOutcome)
        return events.Ended(msgspec.convert(fields["cycle"], int), outcome.restored())
    event: events.Event = msgspec.convert(fields, kind)
    return event
