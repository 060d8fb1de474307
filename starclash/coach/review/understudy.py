"""The understudy: a middling player, who tries out the mentor's advice before it is given.

The mentor picks orders for itself to follow up, and some of those would only get a weaker player into trouble.
"""

from functools import cache
from random import Random

import numpy as np

from ...engine.view import View
from ...neural.search.rollouts import Guesser
from ...plugins.discovery import built_in_class
from ...plugins.hooks import Opponent
from ...staff.enemy.guessing import Secrets
from ...staff.simulator import Simulation
from .comparison import Estimate
from .report import Orders

UNDERSTUDY = "original"

_FUTURES, _CYCLES = 12, 10


def is_hard_to_follow_up(view: View, given: Orders, better: Orders, guesser: Guesser) -> bool:
    """Whether the better orders lose ground when the understudy gives all later orders, on both sides."""
    if view.goal:  # which it would not heed
        return False
    gains = []
    for future in range(_FUTURES):
        secrets = guesser(Random(f"understudy {view.cycle} {future}"))
        gains.append(_score(view, better, secrets, future) - _score(view, given, secrets, future))
    gain = Estimate.of(np.array(gains))
    return gain.mean + gain.error < 0


def _score(view: View, orders: Orders, secrets: Secrets, seed: int) -> float:
    future = Simulation(view, secrets, Random(seed))

    def orders_of(side: int) -> Orders:
        return tuple(_understudy().orders(future.view(side)) or ())

    future.step(orders, orders_of(1 - view.side))
    while not future.outcome and future.cycle < view.cycle + _CYCLES:
        future.step(orders_of(view.side), orders_of(1 - view.side))
    return future.score()


@cache
def _understudy() -> Opponent:
    return built_in_class(UNDERSTUDY)()
