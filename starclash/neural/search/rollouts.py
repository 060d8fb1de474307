"""Trying several sets of orders in the same futures: the same guesses at the secrets, and the same dice.

All that goes in is one side's View. A net gives the enemy's orders, and ours from the next cycle on.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from ...engine.view import View
from ...staff.enemy.guessing import Secrets
from ..features import Array
from ..opinion import Opinion, Orders, Whims, as_table, chosen
from .future_views import FutureViews
from .futures import THEM, US, Dice, Futures

Judge = Callable[[Array], Opinion]
Guesser = Callable[[Random], Secrets]

_AT_ONCE = 48  # observations. Many more would spill out of a processor's cache
_THREADS = ThreadpoolController()


class Rollout(NamedTuple):
    """What came of one set of orders. Every array is by future, and then by cycle from the next one on."""

    chance: Array
    prospect: Array
    result: Array
    totals: Array  # [..., side]
    owners: Array  # [..., system]
    strengths: Array  # [..., side, system], as the battles began


class RolloutRunner:
    def __init__(self, view: View, judge: Judge, guesser: Guesser, rng: Random) -> None:
        self._view, self._judge, self._guesser, self._rng = view, judge, guesser, rng
        self._sight = FutureViews(view)

    def run(self, rivals: Sequence[Orders], count: int, cycles: int) -> list[Rollout]:
        """Each call meets `count` new futures, and follows them for so many cycles."""
        with _THREADS.limit(limits=1):  # sums this small take twice as long when they are shared out
            return self._run(rivals, count, cycles)

    def _run(self, rivals: Sequence[Orders], count: int, cycles: int) -> list[Rollout]:
        view, rng, systems = self._view, self._rng, len(self._view.systems)
        guesses = [self._guesser(rng) for _ in range(count)]
        futures = Futures(view, guesses * len(rivals))
        opinion = Opinion(*_repeated(self._opinion(Futures(view, guesses)), len(rivals)))
        course = []
        for ahead in range(cycles):
            whims = Whims(*_repeated(Whims.drawn(2 * count, systems, rng), len(rivals)))
            sent = chosen(opinion, whims, futures.travel).reshape(-1, 2, systems, systems)
            if not ahead:
                sent[:, US] = np.repeat([as_table(orders, systems) for orders in rivals], count, axis=0)
            futures.step(sent, Dice(*_repeated(Dice.thrown(count, systems, rng), len(rivals))))
            opinion = self._opinion(futures)
            course.append(_as_it_stands(futures, opinion))
        fields = [np.split(np.stack(field, axis=1), len(rivals)) for field in zip(*course)]
        return [Rollout(*arrays) for arrays in zip(*fields)]

    def _opinion(self, futures: Futures) -> Opinion:
        seen = self._sight.observe(futures)
        observations = seen.reshape(-1, *seen.shape[2:])
        parts = [self._judge(observations[at : at + _AT_ONCE]) for at in range(0, len(observations), _AT_ONCE)]
        return Opinion(*map(np.concatenate, zip(*parts)))


def joined(rollouts: Sequence[Rollout]) -> Rollout:
    return Rollout(*map(np.concatenate, zip(*rollouts)))


def _as_it_stands(futures: Futures, opinion: Opinion) -> Rollout:
    """Each side knows its own fleets, so the two opinions together are better than either."""
    is_open = np.isnan(futures.result)
    chances, prospects = opinion.chance.reshape(-1, 2), opinion.prospect.reshape(-1, 2)
    chance = np.where(is_open, (chances[:, US] + 1 - chances[:, THEM]) / 2, futures.result)
    prospect = np.where(is_open, (prospects[:, US] - prospects[:, THEM]) / 2, 3 * (futures.result - 0.5))
    return Rollout(chance, prospect, futures.result, futures.totals(), futures.owners, futures.strengths)


def _repeated(arrays: Sequence[Array], times: int) -> list[Array]:
    return [np.concatenate([array] * times) for array in arrays]
