"""The Resolution Phase: its stages, in order."""

import math
from collections.abc import Iterable, Mapping

from .battle import losses
from .ending import Outcome, judge
from .errors import IllegalOrder, StarclashError
from .events import Arrived, Departed, Ended, Event, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from .game import Game, LegalOrders, Turn
from .knowledge import informed, informed_alike
from .luck import FACES, rolls, rolls_at
from .orders import Order, admit
from .position import GROWTH_ODDS, MAX_PRODUCTIVITY, MAX_UNITS, Fleet, Position, doubled, halved
from .sector import SIDES

Losses = tuple[int, int]  # by side

_GROWS = math.ceil(FACES / GROWTH_ODDS)  # a system grows on a roll below this


def resolve(game: Game, orders: Iterable[Iterable[Order] | None]) -> tuple[Game, list[Event]]:
    """Plays one cycle from both sides' orders. Returns the next game and all that happened."""
    _require_open(game)
    both = list(orders)
    if len(both) != len(SIDES):
        raise StarclashError(f"resolve needs a list of orders for each of the two sides, not {len(both)}")

    after = carry_out(game, (_admitted(game, 0, both[0]), _admitted(game, 1, both[1])))
    return after, list(after.turns[-1].events)


def carry_out(game: Game, orders: LegalOrders) -> Game:
    """The next game, from orders that have been admitted already."""
    _require_open(game)
    phase = _Phase(game)
    position, outcome = phase.run(orders)
    events = tuple(phase.events)
    inform = informed if phase.has_overflowed else informed_alike
    return game._after(Turn(orders, events), position, outcome, inform(game.knowledge, events))


def events_of(game: Game, orders: LegalOrders, lost: Mapping[int, Losses]) -> tuple[Event, ...]:
    """What a cycle would tell, if its battles cost each side so many at each system."""
    phase = _Phase(game)
    phase.run(orders, lost)
    return tuple(phase.events)


def _require_open(game: Game) -> None:
    if game.outcome is not None:
        raise StarclashError("the game is over")


def _admitted(game: Game, side: int, orders: Iterable[Order] | None) -> tuple[Order, ...]:
    available = list(game.position.units[side])
    try:
        return () if orders is None else tuple([admit(order, available, game.sector.names) for order in orders])
    except IllegalOrder as refusal:
        raise IllegalOrder(f"{game.names[side]}: {refusal}") from None


class _Phase:
    """A working copy of the position, and the events so far."""

    def __init__(self, game: Game) -> None:
        self.game = game
        cycle, owners, productivity, units, fleets = game.position
        self.cycle = cycle + 1
        self.owners = [*owners]
        self.productivity = [*productivity]
        self.units = [*units[0]], [*units[1]]
        self.fleets = [[*fleets[0]], [*fleets[1]]]
        self.events: list[Event] = []
        self.has_overflowed = False

    def run(self, orders: LegalOrders, lost: Mapping[int, Losses] | None = None) -> tuple[Position, Outcome | None]:
        if orders[0]:
            self.depart(0, orders[0])
        if orders[1]:
            self.depart(1, orders[1])
        self.produce()
        self.arrive(0)
        self.arrive(1)
        if invaded := self.invaded():
            self.fight(self.roll_battles(invaded) if lost is None else lost)
            self.change_hands(invaded)
        owners = tuple(self.owners)
        if owners != self.game.position.owners:
            self.check_homes()

        units = tuple(self.units[0]), tuple(self.units[1])
        fleets = tuple(self.fleets[0]), tuple(self.fleets[1])
        position = Position(self.cycle, owners, tuple(self.productivity), units, fleets)
        if outcome := judge(position, self.game.goal):
            self.events.append(Ended(position.cycle, outcome))
        return position, outcome

    def depart(self, side: int, orders: Iterable[Order]) -> None:
        travel, ordered = self.game.sector.travel, self.cycle - 1
        garrisons, fleets = self.units[side], self.fleets[side]
        sources = set()
        for source, destination, units in orders:
            garrisons[source] -= units
            arrives = ordered + travel[source][destination]
            fleets.append(tuple.__new__(Fleet, (source, destination, units, ordered, arrives)))  # as in Game._view
            sources.add(source)
        before = self.game.position.units[side]
        for system in sorted(sources):  # by system, so that the sequence of the orders stays secret too
            self.events.append(Departed(ordered, side, system, before[system] - garrisons[system]))

    def produce(self) -> None:
        cycle, productivity, garrisons, events = self.cycle, self.productivity, self.units, self.events
        growth = rolls(self.game.seed, cycle, "growth", len(productivity))
        for system, side in enumerate(self.owners):
            if side is None:
                continue
            built, units = productivity[system], garrisons[side]
            events.append(Produced(cycle, side, system, built))
            units[system] += built
            if units[system] > MAX_UNITS:
                self.overflow(side, system)
            if growth[system] < _GROWS and built < MAX_PRODUCTIVITY:
                productivity[system] += 1

    def arrive(self, side: int) -> None:
        cycle, units, under_way = self.cycle, self.units[side], []
        totals: dict[int, int] = {}
        for fleet in self.fleets[side]:
            if fleet.arrives > cycle:
                under_way.append(fleet)
            else:
                totals[fleet.destination] = totals.get(fleet.destination, 0) + fleet.units
        if not totals:
            return
        self.fleets[side] = under_way
        for system in sorted(totals):
            self.events.append(Arrived(cycle, side, system, totals[system]))
            units[system] += totals[system]
            if units[system] > MAX_UNITS:
                self.overflow(side, system)

    def overflow(self, side: int, system: int) -> None:
        self.events.append(Overflowed(self.cycle, side, system, self.units[side][system] - MAX_UNITS))
        self.units[side][system] = MAX_UNITS
        self.has_overflowed = True

    def invaded(self) -> list[int]:
        """The systems where a side has units but is not the owner. Only these can see a battle or change hands."""
        first, second = self.units
        return [s for s, owner in enumerate(self.owners) if (owner != 0 and first[s]) or (owner != 1 and second[s])]

    def roll_battles(self, invaded: Iterable[int]) -> dict[int, Losses]:
        first, second = self.units
        contested = [system for system in invaded if first[system] and second[system]]
        luck = rolls_at(self.game.seed, self.cycle, "battle", 4, contested) if contested else ()
        lost = {}
        for system, (aim_a, rounding_a, aim_b, rounding_b) in zip(contested, luck):
            a, b = first[system], second[system]
            lost[system] = losses(a, b, aim_a, rounding_a), losses(b, a, aim_b, rounding_b)
        return lost

    def fight(self, lost: Mapping[int, Losses]) -> None:
        first, second = self.units
        for system, both in lost.items():
            self.events.append(Fought(self.cycle, system, (first[system], second[system]), both))
            first[system] -= both[0]
            second[system] -= both[1]

    def change_hands(self, invaded: Iterable[int]) -> None:
        first, second = self.units
        for system in invaded:
            previous = self.owners[system]
            if previous != 0 and first[system] and not second[system]:
                self.take(0, system)
            elif previous != 1 and second[system] and not first[system]:
                self.take(1, system)

    def take(self, side: int, system: int) -> None:
        previous, self.owners[system] = self.owners[system], side
        self.events.append(Taken(self.cycle, side, system, previous))
        if previous is not None:
            self.productivity[system] = halved(self.productivity[system])

    def check_homes(self) -> None:
        for side, home in enumerate(self.game.sector.homes):
            before, now = self.game.position.owners[home], self.owners[home]
            if before is None or before == now:
                continue
            self.events.append(HomeRetaken(self.cycle, side) if now == side else HomeLost(self.cycle, side))
            change = doubled if now == side else halved
            for system, owner in enumerate(self.owners):
                if owner == side and system != home:
                    self.productivity[system] = change(self.productivity[system])
