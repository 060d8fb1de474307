"""Where the enemy's fleets are going, if it thinks at all like the mentor.

Its garrisons and departures are public, so the mentor can stand in its place and ask where it would have sent each.
The staff guesses better at an enemy that thinks otherwise, so the two are blended.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.events import Departed
from ...engine.view import View
from ...neural.features import Array
from ...neural.futures import THEM, Futures
from ...neural.network import PORTIONS
from ...neural.sight import Sight
from ...neural.trials import Guesser, Judge
from ...staff.enemy.guessing import WeighedGuesser
from ...staff.enemy.landings import LikelyLandings
from ...staff.enemy.reckoning import since
from .guess_accuracy import Blend, GuessAccuracy

_GLIMPSES = 6  # guesses at the fleets that the enemy had out already
_TEMPERATURE = 1.5
_SIZE_MATTERS = 4  # how fast a move loses favour as its share of the garrison differs from the share that left
_OPEN_MIND = 0.2  # the part of a guess that is spread over all destinations alike
_FAINT, _SURE = 0.001, 0.97  # the staff's chances are kept from the two extremes
_SHARES = np.arange(1, PORTIONS + 1) / PORTIONS


class _Inclination(NamedTuple):
    """The mentor's, in the enemy's place in one cycle."""

    odds: Array  # [source, destination, portion]
    garrisons: list[int]

    def destinations(self, left: Departed) -> Array:
        """The chance of each destination."""
        share = left.units / self.garrisons[left.system]
        favour = self.odds[left.system] @ np.exp(-_SIZE_MATTERS * abs(share - _SHARES))
        return (1 - _OPEN_MIND) * favour / favour.sum() + _OPEN_MIND / len(favour)


class EnemyFleets:
    """From one side's views of a game, in order. A guess in one cycle draws on no later view."""

    def __init__(self, views: Sequence[View], judge: Judge) -> None:
        self._views, self._judge = views, judge
        self._inclinations: dict[int, _Inclination] = {}  # by cycle
        self._accuracy = GuessAccuracy()

    def blend(self, view: View) -> Blend:
        for earlier in self._views[len(self._inclinations) :]:
            if earlier.cycle >= view.cycle:
                break
            blend = self._blend(earlier)
            self._inclinations[earlier.cycle] = self._in_the_enemys_place(earlier, blend.guess)
            self._accuracy.enter(earlier, blend)
        return self._blend(view)

    def _blend(self, view: View) -> Blend:
        """The staff's likely landings, which heed what has arrived since, temper the mentor's guesses."""
        likely: dict[tuple[int, int], Array] = defaultdict(lambda: np.zeros(len(view.systems)))
        for landing in LikelyLandings(view).landings:
            likely[landing.source, landing.departed][landing.system] = landing.chance

        mentors, staffs, staying = {}, {}, {}
        for left in since(view.enemy_departures, view.cycle - max(map(max, view.travel))):
            chances = likely[left.system, left.cycle]
            staffs[left] = (chances + _FAINT).tolist()
            mentors[left] = (self._destinations(left) * np.sqrt(chances + _FAINT)).tolist()
            under_way = float(np.clip(chances.sum(), _FAINT, _SURE))
            staying[left] = (under_way / (1 - under_way)) ** 2
        share = self._accuracy.mentors_share(view)
        return Blend(WeighedGuesser(view, mentors, staying), WeighedGuesser(view, staffs, staying), share)

    def _destinations(self, left: Departed) -> Array:
        """Nothing is known of a fleet that a scenario began with."""
        inclination = self._inclinations.get(left.cycle)
        return inclination.destinations(left) if inclination else 1

    def _in_the_enemys_place(self, view: View, guesser: Guesser) -> _Inclination:
        rng, count = Random(view.cycle), len(view.systems)
        futures = Futures(view, [guesser(rng) for _ in range(_GLIMPSES)])
        opinion = self._judge(Sight(view).observe(futures)[:, THEM])
        moves = opinion.moves.reshape(_GLIMPSES, count, count, PORTIONS).astype(float)
        moves[:, range(count), range(count)] = -np.inf  # staying put is no departure
        odds = np.exp((moves - moves.max((2, 3), keepdims=True)) / _TEMPERATURE)
        odds /= odds.sum((2, 3), keepdims=True)
        return _Inclination(odds.mean(0), [system.enemy_units for system in view.systems])
