"""Sparring partners for tuning admiral, each with a habit of its own. Also a plugin: tools/sparring.py:NAME."""

import math
from collections.abc import Iterator

from starclash import Order, Owner, System, View, hookimpl


class Partner:
    """Explores, keeps its guards, attacks, and sends the rest forward. Subclasses differ in the numbers."""

    margin = 1.5  # attackers for each defender
    guard = 0.0  # the share of the nearest hostile garrison that each system keeps
    home_lust = 3.0  # how many times its output the enemy's home is worth
    together = False  # whether several systems join in one attack
    all_in = False  # whether a system that attacks sends all that it can

    def orders(self, view: View) -> Iterator[Order]:
        self.view = view
        self.hostile = [s for s in view.systems if s.owner is Owner.ENEMY or s.enemy_units]
        self.free = {s.id: s.my_units for s in view.systems if s.my_units and not 0 < s.enemy_units <= s.my_units}
        self.bound = [0] * len(view.systems)
        for fleet in view.my_fleets:
            self.bound[fleet.destination] += fleet.units
        yield from self.explore()
        if self.hostile:
            self.post_guards()
            yield from self.attack()
            yield from self.close_up()

    def send(self, source: int, target: int, units: int) -> Order:
        self.free[source] -= units
        self.bound[target] += units
        return Order(source, target, units)

    def near(self, target: int) -> list[int]:
        sources = [source for source, units in self.free.items() if units and source != target]
        return sorted(sources, key=self.view.travel[target].__getitem__)

    def explore(self) -> Iterator[Order]:
        for target in sorted(self.view.systems, key=lambda s: self.view.travel[self.view.my_home][s.id]):
            if target.owner is Owner.NOBODY and not self.bound[target.id] and (sources := self.near(target.id)):
                yield self.send(sources[0], target.id, 1)

    def post_guards(self) -> None:
        for source in self.free:
            if self.guard and not self.view.systems[source].enemy_units:
                trips = self.view.travel[source]
                danger = max(s.enemy_units / max(1, trips[s.id]) ** 0.5 for s in self.hostile)
                self.free[source] = max(0, self.free[source] - int(self.guard * danger))

    def party(self, target: System) -> tuple[float, int, dict[int, int]] | None:
        """The merit, the length and the members of the nearest party that can beat the target."""
        members: dict[int, int] = {}
        for source in self.near(target.id):
            trip = self.view.travel[source][target.id]
            members = (members if self.together else {}) | {source: self.free[source]}
            built = (target.productivity or 0) * trip * (target.owner is Owner.ENEMY)
            wanted = self.margin * (target.enemy_units + built) - self.bound[target.id] - target.my_units
            if 0 < wanted <= sum(members.values()):
                share = 1 if self.all_in else min(1, 1.2 * wanted / sum(members.values()))
                is_home = target.id in (self.view.my_home, self.view.enemy_home)
                worth = ((target.productivity or 2) + 1) * (self.home_lust if is_home else 1)
                return worth / (wanted + 3 * trip), trip, {s: math.ceil(share * units) for s, units in members.items()}
        return None

    def attack(self) -> Iterator[Order]:
        parties = [(party[0], target) for target in self.hostile if (party := self.party(target))]
        for _, target in sorted(parties, reverse=True):
            if party := self.party(target):
                for source, units in party[2].items():
                    order = self.send(source, target.id, units)
                    if self.view.travel[source][target.id] == party[1]:  # the nearer ones leave later
                        yield order

    def close_up(self) -> Iterator[Order]:
        travel = self.view.travel
        posts = {s.id: min(travel[s.id][h.id] for h in self.hostile) for s in self.view.systems if s.owner is Owner.ME}
        for source, units in self.free.items():
            if units and posts:
                post = min(posts, key=lambda post: 1.6 * posts[post] + travel[source][post] - 0.1 * (post == source))
                if post != source:
                    yield self.send(source, post, units)


class Rusher(Partner):
    """Attacks at the first chance, with all that a system has."""

    name = "rusher"
    margin, all_in, home_lust = 1.15, True, 1.5


class Turtle(Partner):
    """Guards everything, and attacks only in great force."""

    name = "turtle"
    margin, guard, together = 2.0, 0.7, True


class Sniper(Partner):
    """Will go a long way for the home."""

    name = "sniper"
    margin, home_lust, together, all_in = 1.3, 12.0, True, True


class Timer(Partner):
    """Lands fleets from several systems in one cycle."""

    name = "timer"
    margin, together = 1.4, True


class Feinter(Partner):
    """Leaves as if for the obvious target, and often goes for another."""

    name = "feinter"
    guard, all_in = 0.2, True

    def party(self, target: System) -> tuple[float, int, dict[int, int]] | None:
        party = super().party(target)
        return party and (self.view.rng.random(), party[1], party[2])


@hookimpl
def starclash_opponents() -> list[type]:
    return [Rusher, Turtle, Sniper, Timer, Feinter]
