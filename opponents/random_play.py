"""The simplest opponent, and the floor that every other is measured against."""

from collections.abc import Iterator

from starclash import Order, View, hookimpl

RESTLESSNESS = 0.25  # the chance that a system sends something in a cycle


class Random:
    """Plays legally, and at random."""

    name = "random"
    rating = 0

    def orders(self, view: View) -> Iterator[Order]:
        roll, count = view.rng.random, len(view.systems)
        for system in view.systems:
            if system.my_units and roll() < RESTLESSNESS:
                elsewhere = (system.id + 1 + int(roll() * (count - 1))) % count
                yield Order(system.id, elsewhere, 1 + int(roll() * system.my_units))


@hookimpl
def starclash_opponents() -> list[type]:
    return [Random]
