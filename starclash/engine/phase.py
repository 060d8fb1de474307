"""The Resolution Phase. Its stages are numbered as in docs/rules.md."""

from collections import defaultdict
from typing import NamedTuple

from .battle import losses
from .ending import Goal, Outcome, judge
from .events import Arrived, Departed, Ended, Event, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from .luck import FACES, Luck
from .orders import LegalOrders, Order
from .position import GROWTH_ODDS, MAX_PRODUCTIVITY, MAX_UNITS, Fleet, Position, doubled, halved, left_alone
from .sector import SIDES, Sector


class Resolution(NamedTuple):
    position: Position
    events: tuple[Event, ...]
    outcome: Outcome | None


class Phase:
    """A working copy of a position, and the events so far."""

    def __init__(self, sector: Sector, before: Position, luck: Luck) -> None:
        self._sector, self._before, self._luck = sector, before, luck
        self._cycle = before.cycle + 1
        self._owners = list(before.owners)
        self._productivity = list(before.productivity)
        self._units = [list(garrisons) for garrisons in before.units]
        self._fleets = [list(fleets) for fleets in before.fleets]
        self._events: list[Event] = []

    def run(self, orders: LegalOrders, goal: Goal | None) -> Resolution:
        for side in SIDES:
            self._depart(side, orders[side])
        self._produce()
        for side in SIDES:
            self._arrive(side)
        self._fight()
        self._change_hands()
        for side in SIDES:
            self._check_home(side)
        return self._end(goal)

    def _depart(self, side: int, orders: tuple[Order, ...]) -> None:
        """1. Departures. Only each system's total is told, so that not even the sequence of the orders shows."""
        ordered = self._before.cycle
        leaving: dict[int, int] = defaultdict(int)
        for source, destination, units in orders:
            arrives = ordered + self._sector.travel[source][destination]
            self._fleets[side].append(Fleet(source, destination, units, ordered, arrives))
            leaving[source] += units
        for system, units in sorted(leaving.items()):
            self._events.append(Departed(ordered, side, system, units))
            self._units[side][system] -= units

    def _produce(self) -> None:
        """2. New units. A system builds for its owner, and may then gain 1 productivity."""
        for system, owner in enumerate(self._owners):
            if owner is None:
                continue
            built = self._productivity[system]
            self._events.append(Produced(self._cycle, owner, system, built))
            self._add_units(owner, system, built)
            if grows(self._luck.growth[system]) and built < MAX_PRODUCTIVITY:
                self._productivity[system] += 1

    def _arrive(self, side: int) -> None:
        """3. Arrivals. Fleets that are due land, and each system's total is told."""
        under_way = []
        landing: dict[int, int] = defaultdict(int)
        for fleet in self._fleets[side]:
            if fleet.arrives > self._cycle:
                under_way.append(fleet)
            else:
                landing[fleet.destination] += fleet.units
        self._fleets[side] = under_way
        for system, units in sorted(landing.items()):
            self._events.append(Arrived(self._cycle, side, system, units))
            self._add_units(side, system, units)

    def _fight(self) -> None:
        """4. Battle. There is one exchange of fire wherever both sides have units."""
        for system, (first, second) in enumerate(zip(*self._units)):
            if first and second:
                first_lost = losses(first, second, *self._luck.battle_rolls(system, 0))
                second_lost = losses(second, first, *self._luck.battle_rolls(system, 1))
                self._events.append(Fought(self._cycle, system, (first, second), (first_lost, second_lost)))
                self._units[0][system] -= first_lost
                self._units[1][system] -= second_lost

    def _change_hands(self) -> None:
        """5. Ownership. A side left alone takes the system, and a capture halves its productivity."""
        for system, (owner, first, second) in enumerate(zip(self._owners, *self._units)):
            taker = left_alone(first, second)
            if taker is None or taker == owner:
                continue
            self._events.append(Taken(self._cycle, taker, system, owner))
            self._owners[system] = taker
            if owner is not None:
                self._productivity[system] = halved(self._productivity[system])

    def _check_home(self, side: int) -> None:
        """6. Homes. Losing its home halves a side's other systems, and retaking it doubles them."""
        home = self._sector.homes[side]
        last_owner, owner = self._before.owners[home], self._owners[home]
        if last_owner is None or last_owner == owner:
            return
        if owner == side:
            self._events.append(HomeRetaken(self._cycle, side))
            change = doubled
        else:
            self._events.append(HomeLost(self._cycle, side))
            change = halved
        for system, holder in enumerate(self._owners):
            if holder == side and system != home:
                self._productivity[system] = change(self._productivity[system])

    def _end(self, goal: Goal | None) -> Resolution:
        """7. The end."""
        position = Position(
            cycle=self._cycle,
            owners=tuple(self._owners),
            productivity=tuple(self._productivity),
            units=(tuple(self._units[0]), tuple(self._units[1])),
            fleets=(tuple(self._fleets[0]), tuple(self._fleets[1])),
        )
        outcome = judge(position, goal)
        if outcome:
            self._events.append(Ended(self._cycle, outcome))
        return Resolution(position, tuple(self._events), outcome)

    def _add_units(self, side: int, system: int, units: int) -> None:
        """Whatever passes the limit of 999 is lost."""
        total = self._units[side][system] + units
        if total > MAX_UNITS:
            self._events.append(Overflowed(self._cycle, side, system, total - MAX_UNITS))
            total = MAX_UNITS
        self._units[side][system] = total


def grows(roll: int) -> bool:
    return roll * GROWTH_ODDS < FACES
