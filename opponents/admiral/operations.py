"""Captures and defences: fleets from several systems that land in one cycle, the most profitable first."""

import heapq
from typing import NamedTuple

from starclash import MAX_UNITS, Owner, View

from .style import Style
from .valuation import Valuation

_SIZES = (1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36, 48, 64, 85, 115, 150, 200, 270, 360, 480, 640, 850)
_WORTHWHILE = 0.15
_ROUNDS = 6  # of planning for each system; it bounds the work in a cycle


class Leg(NamedTuple):
    source: int
    wait: int  # cycles until it leaves
    units: int


class Operation(NamedTuple):
    target: int
    step: int  # cycles until it lands
    legs: list[Leg]


class Planner:
    def __init__(self, view: View, valuations: list[Valuation], depth: list[float], style: Style) -> None:
        self.view, self.valuations, self.depth, self.style = view, valuations, depth, style
        self._bases = [s.id for s in view.systems if s.my_units or s.owner is Owner.ME]
        self._offers: list[dict[int, list[tuple[float, int]]]] = [{} for _ in valuations]
        mine = sum([s.my_units for s in view.systems]) + sum([fleet.units for fleet in view.my_fleets])
        theirs = sum([s.enemy_units for s in view.systems]) + view.enemy_in_hyperspace
        # With a crushing lead, units have nothing better to do.
        self._scarcity = min(1.0, style.plenty * (theirs + 5) / (mine + 5))

    def operations(self, targets: list[int]) -> list[Operation]:
        """Booking one seldom makes another better, so only the front runner is weighed afresh."""
        chosen: list[Operation] = []
        queue = [(-1e9, target) for target in targets]
        for _ in range(_ROUNDS * len(targets)):
            if not queue:
                break
            _, target = heapq.heappop(queue)
            merit, operation = self._best(target)
            if operation is not None:
                if not queue or merit >= -0.95 * queue[0][0]:
                    self._book(operation)
                    chosen.append(operation)
                heapq.heappush(queue, (-merit, target))
        return chosen

    def _book(self, operation: Operation) -> None:
        for source, wait, units in operation.legs:
            self.valuations[source].book(wait + 1, -units)
            self.valuations[operation.target].book(operation.step, units)
            self._offers[source] = {}
        self._offers[operation.target] = {}

    def _best(self, target: int) -> tuple[float, Operation | None]:
        valuation, trips, thrift = self.valuations[target], self.view.travel[target], self.style.thrift
        best: Operation | None = None
        merit = 0.0
        for step in range(1, valuation.horizon - 1):
            supply = self._supply(target, step)
            total = min(MAX_UNITS, sum([units for _, _, units in supply]))
            size, promise = 0, merit
            for units in [total, *[units for units in reversed(_SIZES) if units < total]] if total else []:
                gain = valuation.gain(step, units)
                if gain < _WORTHWHILE or gain < promise * (1 + thrift):
                    break
                if (rate := (gain - _price(supply, units)) / (units + thrift)) > promise:
                    size, promise = units, rate
            if size:
                legs = [Leg(source, step - trips[source], units) for source, units in _draw(supply, size).items()]
                profit = valuation.gain(step, size)
                for source, wait, units in legs:
                    profit += self.valuations[source].gain(wait + 1, -units) - units * self._fare(source, target, wait)
                if profit > _WORTHWHILE and profit / (size + thrift) > merit:
                    merit, best = profit / (size + thrift), Operation(target, step, legs)
        return merit, best

    def _fare(self, source: int, target: int, wait: int) -> float:
        """What it costs to have one unit make the trip, less the gain from where that leaves it."""
        style, trip, forward = self.style, self.view.travel[source][target], self.depth[source] - self.depth[target]
        return self._scarcity * (style.tempo * trip**2 - style.advance * forward) + style.waiting * wait

    def _supply(self, target: int, step: int) -> list[tuple[float, int, int]]:
        """The lots that could land at `step`, cheapest first: the price of a unit, the source, the count."""
        supply, trips, timing = [], self.view.travel[target], self.style.timing
        for source in self._bases:
            trip = trips[source]
            if 0 < trip <= step and (timing or trip == step):
                fare = self._fare(source, target, step - trip)
                for price, units in self._lots(source, step - trip):
                    supply.append((price + fare, source, units))
        supply.sort()
        return supply

    def _lots(self, source: int, wait: int) -> list[tuple[float, int]]:
        """A garrison in parts of rising price: what it can spare comes cheap, and what it needs comes dear."""
        if wait not in self._offers[source]:
            valuation = self.valuations[source]
            stock, taken, paid = valuation.available(wait), 0, 0.0
            lots: list[tuple[float, int]] = []
            for third in (1, 2, 3):
                if (units := stock * third // 3 - taken) > 0:
                    taken += units
                    cost = -valuation.gain(wait + 1, -taken) - paid
                    paid += cost
                    while lots and lots[-1][0] >= cost / units:
                        price, more = lots.pop()
                        cost, units = cost + price * more, units + more
                    lots.append((cost / units, units))
            self._offers[source][wait] = lots
        return self._offers[source][wait]


def _price(supply: list[tuple[float, int, int]], wanted: int) -> float:
    total = 0.0
    for price, _, units in supply:
        if units >= wanted:
            return total + price * wanted
        total, wanted = total + price * units, wanted - units
    return total


def _draw(supply: list[tuple[float, int, int]], wanted: int) -> dict[int, int]:
    drawn: dict[int, int] = {}
    for _, source, units in supply:
        if wanted > 0:
            drawn[source] = drawn.get(source, 0) + min(units, wanted)
            wanted -= units
    return drawn
