"""Two ways of guessing at the enemy's fleets, each trusted as far as the arrivals have borne it out."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.position import Fleet
from ...engine.view import View
from ...neural.features import Array
from ...neural.trials import Guesser
from ...staff.enemy.guessing import Secrets
from ...staff.enemy.reckoning import since

_GUESSES = 16  # that make one forecast
_MEMORY = 30  # cycles
_BENEFIT_OF_THE_DOUBT = 4.0  # the share starts at a half, and one stray fleet should not swing it


class Blend(NamedTuple):
    """Guesses at one view's secrets."""

    mentors: Guesser
    staffs: Guesser
    mentors_share: float  # of the guesses

    def guess(self, rng: Random) -> Secrets:
        return self.mentors(rng) if rng.random() < self.mentors_share else self.staffs(rng)


class GuessAccuracy:
    """What each of the two expected to land in each cycle."""

    def __init__(self) -> None:
        self._forecasts: dict[int, tuple[Array, Array]] = {}

    def enter(self, view: View, blend: Blend) -> None:
        self._forecasts[view.cycle + 1] = _forecast(view, blend.mentors), _forecast(view, blend.staffs)

    def mentors_share(self, view: View) -> float:
        """The mentor's share in the blend that best fits this view's arrivals, by least squares."""
        borne_out, at_issue = _BENEFIT_OF_THE_DOUBT / 2, _BENEFIT_OF_THE_DOUBT
        cycles = range(view.cycle - _MEMORY, view.cycle + 1)
        arrivals = since(view.enemy_arrivals, cycles.start)
        for cycle in filter(self._forecasts.__contains__, cycles):
            mentors, staffs = self._forecasts[cycle]
            landed = _by_system(view, ((each.system, each.units) for each in arrivals if each.cycle == cycle))
            borne_out += (mentors - staffs) @ (landed - staffs)
            at_issue += (mentors - staffs) @ (mentors - staffs)
        return float(np.clip(borne_out / at_issue, 0, 1))


def _forecast(view: View, guesser: Guesser) -> Array:
    """Of the next cycle's landings."""

    def landing_next(fleets: Iterable[Fleet]) -> Array:
        return _by_system(view, ((each.destination, each.units) for each in fleets if each.arrives == view.cycle + 1))

    rng = Random(view.cycle)
    return np.mean([landing_next(guesser(rng).fleets) for _ in range(_GUESSES)], axis=0)


def _by_system(view: View, landings: Iterable[tuple[int, int]]) -> Array:
    """On a scale where one great fleet does not drown out all the others."""
    units = np.zeros(len(view.systems))
    for system, count in landings:
        units[system] += count
    return np.log1p(units)
