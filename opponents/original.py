"""A reconstruction of the 1983 program's play. That program is not available, so every number is a guess.

Its manual says that the program makes little use of chance, hints at one thing that a player can do and it
cannot, and asks whether it knows of the 999 limit. So this opponent judges every attack by one fleet
alone, never timing several to land together, and it masses units without any regard for the limit.
"""

import math
from collections.abc import Iterator

from starclash import Order, Owner, System, View, hookimpl

MARGIN = 1.2  # attackers wanted for each defender
HOPELESS = 0.6  # it breaks off a fight at worse odds than this
WATCH = 0.8  # the share of an enemy departure that it expects at its home


class Original:
    """A reconstruction of the 1983 program, blind spots and all."""

    name = "original"
    rating = 750

    def orders(self, view: View) -> Iterator[Order]:
        turn = Turn(view)
        yield from turn.withdraw()
        yield from turn.explore()
        yield from turn.defend()
        yield from turn.attack()
        yield from turn.mass()


class Turn:
    """One cycle's thinking. Each step spends from `spare` what the steps before it have left."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.mine = [system for system in view.systems if system.owner is Owner.ME]
        self.spare = {s.id: s.my_units for s in view.systems if s.my_units and not s.enemy_units}
        self.coming = [0] * len(view.systems)
        for fleet in view.my_fleets:
            self.coming[fleet.destination] += fleet.units

    def send(self, source: int, destination: int, units: int) -> Order:
        self.spare[source] = self.spare.get(source, units) - units
        self.coming[destination] += units
        return Order(source, destination, units)

    def sources(self, target: int) -> list[int]:
        """Systems with units to spare, nearest first."""
        ready = [source for source, units in self.spare.items() if units and source != target]
        return sorted(ready, key=lambda source: self.view.travel[source][target])

    def withdraw(self) -> Iterator[Order]:
        havens = [system.id for system in self.mine if not system.enemy_units]
        for system in self.view.systems:
            if havens and 0 < self.strength(system) < HOPELESS * system.enemy_units and system.my_units:
                yield self.send(system.id, min(havens, key=self.view.travel[system.id].__getitem__), system.my_units)

    def strength(self, system: System) -> int:
        return system.my_units + ((system.productivity or 0) if system.owner is Owner.ME else 0)

    def explore(self) -> Iterator[Order]:
        empty = [s.id for s in self.view.systems if s.owner is Owner.NOBODY and not s.enemy_units]
        trips = sorted((self.view.travel[source][to], source, to) for source in self.spare for to in empty)
        for _, source, target in trips:
            if self.spare[source] and not self.coming[target] and source != target:
                yield self.send(source, target, 1)

    def defend(self) -> Iterator[Order]:
        view, home = self.view, self.view.systems[self.view.my_home]
        if home.id in self.spare:
            self.spare[home.id] = max(0, self.spare[home.id] - self.home_guard(home))
        for system in self.mine:
            short = math.ceil(MARGIN * system.enemy_units) - self.strength(system) - self.coming[system.id]
            for source in self.sources(system.id):
                if system.enemy_units and 0 < short <= self.spare[source] and view.travel[source][system.id] <= 2:
                    yield self.send(source, system.id, short)
                    break

    def home_guard(self, home: System) -> int:
        """Enough to meet a share of the largest departure that could be on its way here."""
        view, guard = self.view, 0
        for left in view.enemy_departures[-100:]:
            wait = left.cycle + view.travel[left.system][home.id] - view.cycle
            if wait > 0:
                expected = min(WATCH * left.units, view.enemy_in_hyperspace)
                guard = max(guard, int(expected) - wait * (home.productivity or 0))
        return guard

    def attack(self) -> Iterator[Order]:
        hostile = [s for s in self.view.systems if s.owner is Owner.ENEMY or s.enemy_units]
        raids = [(source, target) for target in hostile for source in self.sources(target.id)]
        for source, target in sorted(raids, key=lambda raid: -self.merit(*raid)):
            needed = self.needed(source, target)
            if self.spare[source] >= needed and self.coming[target.id] < target.enemy_units + 1:
                yield self.send(source, target.id, min(self.spare[source], needed + needed // 2))

    def needed(self, source: int, target: System) -> int:
        growth = (target.productivity or 0) if target.owner is Owner.ENEMY else 0
        return math.ceil(MARGIN * (target.enemy_units + growth * self.view.travel[source][target.id]))

    def merit(self, source: int, target: System) -> float:
        is_home = target.id in (self.view.my_home, self.view.enemy_home)
        worth = (target.productivity or 1) * (4 if is_home else 1)
        return worth / (self.needed(source, target) + 4) / self.view.travel[source][target.id]

    def mass(self) -> Iterator[Order]:
        """Gathers what is left at the system nearest to the enemy, however many are there already."""
        view = self.view
        enemies = [system.id for system in view.systems if system.owner is Owner.ENEMY]
        if not enemies or not self.mine:
            return
        front = min(
            self.mine, key=lambda s: sum(view.travel[s.id][enemy] for enemy in enemies) ** 10 / (1 + s.my_units)
        )
        for source in self.sources(front.id):
            if self.spare[source] >= 3 * (view.systems[source].productivity or 1):
                yield self.send(source, front.id, self.spare[source])


@hookimpl
def starclash_opponents() -> list[type]:
    return [Original]
