"""Looking ahead: a net draws up a few plans, tries them in the same futures, and keeps the one that fares best."""

import heapq
import math
from functools import partial

import numpy as np

from ..engine.view import View
from ..staff.guessing import guess
from .opinion import Opinion, Orders, Whims, as_orders, chosen, favourite
from .trials import Judge, Trial, TrialGround

_PLANS, _FINALISTS = 12, 3
_FIRST_FUTURES, _FINAL_FUTURES = 3, 8  # every plan meets the first, and the finalists the rest as well
_DRAFTS = 5 * _PLANS  # many come out the same
_DARING = 1.6  # the temperature at which plans are drawn up
_WON = 0.96  # a chance above this needs no care
_HOPELESS = -1.25  # a prospect. The chance is no guide here, since a weaker rival often lets a lost game go


def is_worth_a_look(opinion: Opinion) -> bool:
    return bool(opinion.chance[0] < _WON and opinion.prospect[0] > _HOPELESS)


def best_plan(view: View, opinion: Opinion, judge: Judge, cycles: int) -> Orders:
    """`opinion` is the judge's own, of this view."""
    plans = _plans(view, opinion)
    if len(plans) == 1:
        return plans[0]
    ground = TrialGround(view, judge, partial(guess, view), view.rng)
    merits = dict.fromkeys(plans, 0.0)
    for futures, kept in ((_FIRST_FUTURES, _FINALISTS), (_FINAL_FUTURES, 1)):
        for plan, trial in zip(plans, ground.run(plans, futures, cycles)):
            merits[plan] += _merit(trial)
        plans = heapq.nlargest(kept, plans, key=merits.__getitem__)
    return plans[0]


def _plans(view: View, opinion: Opinion) -> list[Orders]:
    """Its favourite comes first, and so wins a tie."""
    travel, whims = np.array(view.travel), Whims.drawn(_DRAFTS, len(view.systems), view.rng, _DARING)
    drafts = [favourite(opinion, travel), *map(as_orders, chosen(opinion, whims, travel))]
    return list(dict.fromkeys(drafts))[:_PLANS]


def _merit(trial: Trial) -> float:
    return math.fsum(trial.prospect.flat)  # which, unlike numpy's sum, is the same on every platform
