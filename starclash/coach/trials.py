"""Trying several sets of orders in the same futures: the same guesses at the secrets, and the same dice.

All that goes in is one side's View. The mentor gives the enemy's orders, and ours from the next cycle on.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from ..engine.orders import Order
from ..engine.view import View
from ..neural.features import Array
from ..staff.guessing import LikelyGuesser
from .futures import THEM, US, Dice, Futures
from .mentor import Opinion, Whims, chosen, mentor
from .sight import Sight

DEPTH = 7  # cycles that each future is followed for

Orders = tuple[Order, ...]

_THREADS = ThreadpoolController()


class Trial(NamedTuple):
    """What came of one set of orders. Every array is by future, and then by cycle from the next one on."""

    chance: Array
    prospect: Array
    result: Array
    totals: Array  # [..., side]
    owners: Array  # [..., system]
    strengths: Array  # [..., side, system], as the battles began


class TrialGround:
    def __init__(self, view: View) -> None:
        self.view = view
        self.rng = np.random.default_rng(view.cycle)  # owes nothing to the game's own dice
        self._guesser, self._guessing = LikelyGuesser(view), Random(view.cycle)
        self._sight = Sight(view)

    def run(self, rivals: Sequence[Orders], count: int) -> list[Trial]:
        """Each call meets `count` new futures."""
        with _THREADS.limit(limits=1):  # sums this small take twice as long when they are shared out
            return self._run(rivals, count)

    def _run(self, rivals: Sequence[Orders], count: int) -> list[Trial]:
        guesses = [self._guesser.guess(self._guessing) for _ in range(count)]
        futures, systems = Futures(self.view, guesses * len(rivals)), len(self.view.systems)
        opinion = self._opinion(futures)
        cycles = []
        for ahead in range(DEPTH):
            whims = Whims(*_repeated(Whims.drawn(2 * count, systems, self.rng), len(rivals)))
            sent = chosen(opinion, whims, futures.travel).reshape(-1, 2, systems, systems)
            if not ahead:
                sent[:, US] = np.repeat([as_table(orders, systems) for orders in rivals], count, axis=0)
            futures.step(sent, Dice(*_repeated(Dice.thrown(count, systems, self.rng), len(rivals))))
            opinion = self._opinion(futures)
            cycles.append(_as_it_stands(futures, opinion))
        fields = [np.split(np.stack(field, axis=1), len(rivals)) for field in zip(*cycles)]
        return [Trial(*arrays) for arrays in zip(*fields)]

    def _opinion(self, futures: Futures) -> Opinion:
        observations = self._sight.observe(futures)
        return mentor().consider(observations.reshape(-1, *observations.shape[2:]))


def joined(trials: Sequence[Trial]) -> Trial:
    return Trial(*map(np.concatenate, zip(*trials)))


def _as_it_stands(futures: Futures, opinion: Opinion) -> Trial:
    """Each side knows its own fleets, so the two opinions together are better than either."""
    is_open = np.isnan(futures.result)
    chances, prospects = opinion.chance.reshape(-1, 2), opinion.prospect.reshape(-1, 2)
    chance = np.where(is_open, (chances[:, US] + 1 - chances[:, THEM]) / 2, futures.result)
    prospect = np.where(is_open, (prospects[:, US] - prospects[:, THEM]) / 2, 3 * (futures.result - 0.5))
    return Trial(chance, prospect, futures.result, futures.totals(), futures.owners, futures.strengths)


def as_table(orders: Orders, systems: int) -> Array:
    sent = np.zeros((systems, systems), int)
    for source, destination, units in orders:
        sent[source, destination] += units
    return sent


def _repeated(arrays: Sequence[Array], times: int) -> list[Array]:
    return [np.concatenate([array] * times) for array in arrays]
