"""What each side would see of each future, in the form that the net takes."""

import numpy as np

from ...engine.view import View
from ..features import Array
from ..observation import Column, observe, pace_of
from ..traffic import HORIZON, appeal, beats
from .futures import NOBODY, THEM, US, Futures

_GRID = 2**8  # shares are whole steps of this, so that they add up alike in any order
_OPPOSITES = ((Column.MY_HOME, Column.ENEMY_HOME), (Column.MY_GOAL, Column.ENEMY_GOAL))


class FutureViews:
    """Each side is taken to know which of its enemy's departures are still under way, though not where they go."""

    def __init__(self, view: View) -> None:
        ours = observe(view)
        theirs = ours.copy()
        for mine, enemys in _OPPOSITES:
            theirs[:, [mine, enemys]] = ours[:, [enemys, mine]]
        self._lasting = np.stack([ours, theirs])

        # Both are by cycles since leaving, source, destination, and the step of the timeline in which that trip ends.
        pace, systems, longest = pace_of(view.travel), len(view.systems), max(map(max, view.travel))
        self._possible = np.zeros((longest, systems, systems, HORIZON), np.float32)
        self._likely: Array = np.zeros_like(self._possible)
        for source, trips in enumerate(view.travel):
            for destination, trip in enumerate(trips):
                for age in range(1, trip):
                    place = age, source, destination, beats(trip - age, pace) - 1
                    self._possible[place], self._likely[place] = 1, appeal(trip, pace)
        shares = self._likely / np.maximum(self._likely.sum((2, 3), keepdims=True), 1)
        self._likely = np.rint(shares * _GRID) / _GRID

    def observe(self, futures: Futures) -> Array:
        """By future, side, system and column."""
        rows = np.tile(self._lasting, (len(futures.owners), 1, 1, 1))
        held, explored = futures.held(), (futures.owners != NOBODY)[:, None]
        rows[..., Column.MINE], rows[..., Column.ENEMYS] = held, _enemys(held)
        rows[..., Column.UNEXPLORED] = ~explored
        rows[..., Column.PRODUCTIVITY] = futures.productivity[:, None] * explored
        rows[..., Column.MY_UNITS], rows[..., Column.ENEMY_UNITS] = futures.units, _enemys(futures.units)
        rows[..., Column.CYCLE] = futures.cycle
        rows[..., Column.CYCLES_LEFT] = np.maximum(
            rows[..., Column.CYCLES_LEFT] - futures.cycle + futures.view.cycle, 0
        )

        departures = _enemys(futures.flying.sum(-1))
        rows[..., Column.ENEMY_IN_HYPERSPACE] = departures.sum((2, 3))[..., None]
        landings = np.einsum("fpasd,asdt->fpdt", futures.flying, self._possible, optimize=True)
        rows[..., Column.MY_LANDINGS : Column.LIKELY_LANDINGS] = landings
        rows[..., Column.LIKELY_LANDINGS : Column.MOST_LANDINGS] = np.tensordot(departures, self._likely)
        rows[..., Column.MOST_LANDINGS : Column.TRAVEL] = np.tensordot(departures, self._possible)
        return rows


def _enemys(by_future_and_side: Array) -> Array:
    return by_future_and_side[:, [THEM, US]]
