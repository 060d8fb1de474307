"""Claims empty systems with single units, and hurls all the rest at the enemy. It never defends."""

from collections.abc import Iterator

from starclash import Order, Owner, System, View, hookimpl

PATIENCE = 25  # units; with this many and no soft target, it charges the home all the same


class Aggressive:
    """Goes for the throat, and leaves its own bare."""

    name = "aggressive"
    rating = 550

    def orders(self, view: View) -> Iterator[Order]:
        claimed = {fleet.destination for fleet in view.my_fleets}
        for base in view.systems:
            units = 0 if base.enemy_units else base.my_units  # it never breaks off a fight
            nearest = sorted(view.systems, key=lambda other: view.travel[base.id][other.id])[1:]
            for empty in nearest:
                if units and empty.owner is Owner.NOBODY and empty.id not in claimed:
                    claimed.add(empty.id)
                    units -= 1
                    yield Order(base.id, empty.id, 1)
            if units and (prey := self.prey(view, base, units, nearest, claimed)):
                claimed.add(prey.id)
                yield Order(base.id, prey.id, units)

    def prey(self, view: View, base: System, units: int, nearest: list[System], claimed: set[int]) -> System | None:
        """The enemy's home if it looks weak enough, or else the nearest system that does."""
        hostile = [system for system in nearest if system.owner is Owner.ENEMY or system.enemy_units]
        hostile.sort(key=lambda system: (system.id != view.enemy_home, system.id in claimed))
        for system in hostile:
            if units > system.enemy_units + (system.productivity or 0) * view.travel[base.id][system.id]:
                return system
        return hostile[0] if hostile and units >= PATIENCE else None


@hookimpl
def starclash_opponents() -> list[type]:
    return [Aggressive]
