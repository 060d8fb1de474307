"""Guesses at a game's secrets that fit everything in the public record."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...engine.events import Departed
from ...engine.position import Fleet
from ...engine.setup import PRODUCTIVITY
from ...engine.view import View
from .landings import LikelyLandings
from .reckoning import Reckoning

_WHOLE = 0.7  # the chance that what is left of a departure travels as one fleet
_FAINT, _SURE = 0.001, 0.97  # chances are kept from the two extremes


class Secrets(NamedTuple):
    fleets: list[Fleet]  # the enemy's
    productivity: list[int]


def guess(view: View, rng: random.Random | None = None) -> Secrets:
    """The enemy's fleets in hyperspace, and every system's productivity. Each call draws a new guess, by nearness."""

    def nearness(left: Departed, system: int) -> float:
        return 1 / view.travel[left.system][system]

    rng, reckoning = rng or view.rng, Reckoning(view)
    return _guess(view, rng, reckoning, rng.sample(reckoning.open, len(reckoning.open)), nearness)


class LikelyGuesser:
    """Like `guess`, but it draws by the likely landings. It is slow to set up, and then quick to ask."""

    def __init__(self, view: View) -> None:
        self._view, self._reckoning = view, Reckoning(view)
        self._chances: dict[tuple[int, int], dict[int, float]] = defaultdict(dict)  # by source and cycle, then system
        for landing in LikelyLandings(view).landings:
            self._chances[landing.source, landing.departed][landing.system] = landing.chance

    def __call__(self, rng: random.Random) -> Secrets:
        reckoning = self._reckoning.copy()
        waits = {index: rng.expovariate(self._claim(reckoning.departures[index])) for index in reckoning.open}
        return _guess(self._view, rng, reckoning, sorted(waits, key=waits.__getitem__), self._appeal)

    def _appeal(self, left: Departed, system: int) -> float:
        return self._chances[left.system, left.cycle].get(system, 0) + _FAINT

    def _claim(self, left: Departed) -> float:
        """To be under way still, where the record does not say whose units have landed."""
        under_way = min(max(sum(self._chances[left.system, left.cycle].values()), _FAINT), _SURE)
        return (under_way / (1 - under_way)) ** 2


def _guess(
    view: View,
    rng: random.Random,
    reckoning: Reckoning,
    precedence: Iterable[int],
    appeal: Callable[[Departed, int], float],
) -> Secrets:
    reckoning.spare_in_turn(precedence)
    fleets = []
    for index in reckoning.open:
        left, units = reckoning.departures[index], reckoning.left[index]
        trips = view.travel[left.system]
        ahead = [system for system, trip in enumerate(trips) if left.cycle + trip > view.cycle]
        while units:
            (destination,) = rng.choices(ahead, [appeal(left, system) for system in ahead])
            part = units if rng.random() < _WHOLE else rng.randint(1, units)
            fleets.append(Fleet(left.system, destination, part, left.cycle, left.cycle + trips[destination]))
            units -= part
    return Secrets(fleets, [system.productivity or rng.randint(*PRODUCTIVITY) for system in view.systems])
