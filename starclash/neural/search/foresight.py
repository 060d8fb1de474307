"""Looking ahead: a net draws up a few plans, tries them in the same futures, and keeps the one that fares best."""

import heapq
import math
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.view import View
from ...staff.enemy.guessing import guess
from ..opinion import Opinion, Orders, Whims, as_orders, chosen, favourite
from .rollouts import Judge, Rollout, RolloutRunner


class Heat(NamedTuple):
    """The plans that are left meet so many more futures, and so many of them go on."""

    futures: int
    kept: int


_PLANS = 12
_HEATS = Heat(futures=3, kept=3), Heat(futures=8, kept=1)
_DRAFTS = 5  # for each plan, since many come out the same
_DARING = 1.6  # the temperature at which plans are drawn up
_WON = 0.96  # a chance above this needs no care
_HOPELESS = -1.25  # a prospect. The chance is no guide here, since a weaker rival often lets a lost game go


def is_worth_a_look(opinion: Opinion) -> bool:
    return bool(opinion.chance[0] < _WON and opinion.prospect[0] > _HOPELESS)


def best_plan(view: View, opinion: Opinion, judge: Judge, cycles: int) -> Orders:
    """`opinion` is the judge's own, of this view."""
    plans = drawn_up(view, opinion, _PLANS, view.rng)
    return winner(plans, RolloutRunner(view, judge, partial(guess, view), view.rng), _HEATS, cycles)


def drawn_up(view: View, opinion: Opinion, most: int, rng: Random) -> list[Orders]:
    """Different plans. The net's favourite comes first, and so wins a tie."""
    travel, whims = np.array(view.travel), Whims.drawn(_DRAFTS * most, len(view.systems), rng, _DARING)
    drafts = [favourite(opinion, travel), *map(as_orders, chosen(opinion, whims, travel))]
    return list(dict.fromkeys(drafts))[:most]


def winner(plans: Sequence[Orders], ground: RolloutRunner, heats: Sequence[Heat], cycles: int) -> Orders:
    if len(plans) == 1:
        return plans[0]
    merits = dict.fromkeys(plans, 0.0)
    for futures, kept in heats:
        for plan, rollout in zip(plans, ground.run(plans, futures, cycles)):
            merits[plan] += _merit(rollout)
        plans = heapq.nlargest(kept, plans, key=merits.__getitem__)
    return plans[0]


def _merit(rollout: Rollout) -> float:
    return math.fsum(rollout.prospect.flat)  # which, unlike numpy's sum, is the same on every platform
