"""Games between the built-in opponents, kept as observations, to fit the critic on and to check it."""

from typing import NamedTuple

import numpy as np

from starclash import Game, find_opponent
from starclash.neural.features import Array
from starclash.neural.observation import observe, with_secrets

from .adjudicated import played

NET = "sovereign:foresight=0"
COUNTED = 40  # cycles of each game, so that a few long ones do not outweigh the rest


class JudgedGame(NamedTuple):
    views: Array  # observations, by cycle and side
    truths: Array  # the same with the secrets filled in
    score: float  # the first side's


def judged(game: Game, first: str, second: str) -> JudgedGame:
    positions, score = played(game, [find_opponent(first)(), find_opponent(second)()])
    seen, truths = [], []
    for then in positions[:COUNTED]:
        seen.append(np.stack([observe(then.view(side)) for side in (0, 1)]))
        truths.append(with_secrets(seen[-1], seen[-1][::-1], np.array(then.position.productivity)))
    return JudgedGame(np.stack(seen), np.stack(truths), score)
