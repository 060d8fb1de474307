"""A stored net at play, in arithmetic that comes out alike on every platform.

Libraries add up a matrix product in whatever order is quickest, and their exponentials differ in the last digit. So
all that enters a sum is first rounded to a grid, which leaves nothing to round in any order: a value has 21 bits and a
weight 16, and a sum of 1,024 such products still fits the 53 of a double. Exponentials are made by multiplying.
"""

from functools import lru_cache
from random import Random

import numpy as np

from ..storage.nets import StoredNet
from .architecture import action_of, draw, forward, judge
from .features import Array, features
from .observation import Column
from .opinion import TEMPERATURE, Opinion
from .stored_weights import weights_of

_GRID, _LARGEST = 2**10, 2**10
_SQUARINGS = 10
_CERTAIN = 2**24  # the odds of the likeliest choice, as a whole number


class Net:
    def __init__(self, record: StoredNet, source: str) -> None:
        self._weights = weights_of(record, source)

    def consider(self, observations: Array) -> Opinion:
        seen = features(observations.astype(np.float64))
        moves, scouts, promise, chance = forward(self._weights, seen, _settled)
        garrisons = observations[..., Column.MY_UNITS].astype(int)
        return Opinion(garrisons, moves, scouts, logistic(chance), seen.lead + promise)

    def log_odds(self, observations: Array) -> Array:
        """Of winning, for each observation."""
        return judge(self._weights, features(observations.astype(np.float64), with_routes=False), _settled).chance


@lru_cache(maxsize=8)
def net_of(record: StoredNet, source: str) -> Net:
    return Net(record, source)


def choose(opinion: Opinion, rng: Random) -> Array:
    """An action for each observation that was considered."""
    seats, systems, _ = opinion.scouts.shape
    dice = np.reshape([rng.random() for _ in range(seats * systems * (systems + 1))], (seats, systems, -1))
    behind = opinion.moves - opinion.moves.max(-1, keepdims=True)
    moves = draw(np.floor(_CERTAIN * _exponential(behind / TEMPERATURE)), dice[..., 0])
    return action_of(moves, dice[..., 1:] < logistic(opinion.scouts / TEMPERATURE))


def logistic(logits: Array) -> Array:
    odds = _exponential(-abs(logits))
    return np.where(logits < 0, odds, 1) / (1 + odds)


def _exponential(negative: Array) -> Array:
    power = 1 + np.maximum(negative, -40) / 2**_SQUARINGS
    for _ in range(_SQUARINGS):
        power = power * power
    return power


def _settled(values: Array) -> Array:
    steps = values.clip(-_LARGEST, _LARGEST)  # the rest is done in place, to spare copies
    steps *= _GRID
    np.rint(steps, out=steps)
    steps *= 1 / _GRID
    return steps
