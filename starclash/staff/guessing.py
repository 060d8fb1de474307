"""Guesses at a game's secrets that fit everything in the public record."""

import random
from collections.abc import Callable
from typing import NamedTuple

from ..engine.events import Departed
from ..engine.position import Fleet
from ..engine.setup import PRODUCTIVITY
from ..engine.view import View
from .likely import LikelyLandings
from .reckoning import Reckoning

_WHOLE = 0.7  # the chance that what is left of a departure travels as one fleet
_FAINT = 1e-3  # the appeal of a landing that nothing points to


class Secrets(NamedTuple):
    fleets: list[Fleet]  # the enemy's
    productivity: list[int]


def guess(view: View, rng: random.Random | None = None) -> Secrets:
    """The enemy's fleets in hyperspace, and every system's productivity. Each call draws a new guess."""

    def nearness(left: Departed, system: int) -> float:
        return 1 / view.travel[left.system][system]

    return _guess(view, rng or view.rng, nearness)


class LikelyGuesser:
    """Its guesses favour the likely landings."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._chances = {
            (each.source, each.departed, each.system): each.chance for each in LikelyLandings(view).landings
        }

    def guess(self, rng: random.Random) -> Secrets:
        return _guess(self._view, rng, self._appeal)

    def _appeal(self, left: Departed, system: int) -> float:
        return self._chances.get((left.system, left.cycle, system), 0) + _FAINT


def _guess(view: View, rng: random.Random, appeal: Callable[[Departed, int], float]) -> Secrets:
    reckoning = Reckoning(view)
    # The record may not say whose units have landed. Departures that are spared earlier keep more of theirs.
    spared: set[int] = set()
    hopeless: set[int] = set()
    for index in rng.sample(reckoning.open, len(reckoning.open)):
        spared.add(index)
        reckoning.spare([index], spared, hopeless)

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
