"""Guesses at a game's secrets that fit everything in the public record."""

import random

from ..engine.position import Fleet
from ..engine.setup import PRODUCTIVITY
from ..engine.view import View
from .reckoning import Reckoning

_WHOLE = 0.7  # the chance that what is left of a departure travels as one fleet


def guess(view: View, rng: random.Random | None = None) -> tuple[list[Fleet], list[int]]:
    """The enemy's fleets in hyperspace, and every system's productivity. Each call draws a new guess."""
    rng = rng or view.rng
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
            (destination,) = rng.choices(ahead, [1 / trips[system] for system in ahead])  # short trips are commoner
            part = units if rng.random() < _WHOLE else rng.randint(1, units)
            fleets.append(Fleet(left.system, destination, part, left.cycle, left.cycle + trips[destination]))
            units -= part
    return fleets, [system.productivity or rng.randint(*PRODUCTIVITY) for system in view.systems]
