"""A Comparison: two sets of orders for one cycle, over as many futures as have been tried."""

import math
from functools import cached_property
from random import Random
from typing import NamedTuple

from ...engine.view import View
from ...neural.features import Array
from ...neural.search.rollouts import Guesser, Rollout, RolloutRunner, joined
from .contrast import Contrast
from .mentor import mentor
from .report import LEAST_COST, Orders, Verdict

DEPTH = 7  # cycles that each future is followed for
SITTING = 16  # futures that are tried at a time

_DECIDED = 0.15  # a chance this near either end can hardly move
_DOUBTS = 2.5  # standard errors by which a loss must exceed nothing, before it gets a verdict
_LEAST_SPREAD = 0.05  # a few futures that happen to agree prove little
_UNFOLDING = 3  # cycles, that most orders take to land
_GLANCE = 16  # the mentor's first impression counts for this many futures

# Whatever is shown as 20 points, as 10 and as 5.
_BY_CHANCE = {Verdict.BLUNDER: 0.195, Verdict.MISTAKE: 0.095, Verdict.INACCURACY: LEAST_COST}
# In a game that is all but decided the chance hardly moves, but ground is still lost.
_BY_PROSPECT = {Verdict.MISTAKE: 0.16, Verdict.INACCURACY: 0.025}
_PROSPECT_AS_CHANCE = 0.5


class Estimate(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, samples: Array) -> "Estimate":
        return cls(float(samples.mean()), max(float(samples.std(ddof=1)), _LEAST_SPREAD) / math.sqrt(len(samples)))

    @property
    def least(self) -> float:
        """The part that noise does not readily explain."""
        return max(0, self.mean - self.error)

    @property
    def most(self) -> float:
        return self.mean + 2 * self.error

    def verdict(self, thresholds: dict[Verdict, float]) -> Verdict | None:
        if self.mean < _DOUBTS * self.error:
            return None
        return next((verdict for verdict, threshold in thresholds.items() if self.least >= threshold), None)


class Comparison:
    def __init__(self, view: View, given: Orders, better: Orders, guesser: Guesser) -> None:
        """Nothing slow is done until the first sitting. The dice owe nothing to the game's own."""
        self.view, self.given, self.better = view, given, better
        self.rollouts: list[Rollout] = []  # of the orders given, and of the better ones
        self._guesser = guesser
        self._chance_lost = self._prospect_lost = Estimate(0, 0)

    @property
    def futures(self) -> int:
        return len(self.rollouts[0].chance) if self.rollouts else 0

    @property
    def is_moot(self) -> bool:
        return sorted(self.given) == sorted(self.better)

    @property
    def is_decided(self) -> bool:
        """Even with the better orders. The futures show an opening that a glance misses."""
        foreseen = _on_average(self.rollouts[-1].chance).sum() if self.rollouts else 0
        at_best = float(_GLANCE * self._chance + foreseen) / (_GLANCE + self.futures)
        return not _DECIDED < at_best < 1 - _DECIDED

    @property
    def cost(self) -> float:
        return self._chance_lost.least

    @property
    def expected_cost(self) -> float:
        """With its noise left in, so that it is fit to be averaged. Orders that beat the others cost below 0."""
        return self._chance_lost.mean

    @property
    def weight(self) -> float:
        """The cost, on a scale that also ranks a decided game's cycles."""
        return max(self.cost, self._as_chance(self._prospect_lost.least))

    @property
    def suspicion(self) -> float:
        """The most that it may yet turn out to weigh."""
        return max(self._chance_lost.most, self._as_chance(self._prospect_lost.most))

    @property
    def verdict(self) -> Verdict | None:
        by_chance = self._chance_lost.verdict(_BY_CHANCE)
        return by_chance or (self._prospect_lost.verdict(_BY_PROSPECT) if self.is_decided else None)

    @property
    def ground_lost(self) -> float:
        """In units and output, which vary less from future to future than the chance does."""
        return self._prospect_lost.mean

    @property
    def may_have_lost_ground(self) -> bool:
        """Enough for a verdict, in a game that is all but decided."""
        return self.ground_lost > _BY_PROSPECT[Verdict.INACCURACY] and self.is_decided

    def deepen(self, futures: int = SITTING) -> None:
        if not self.is_moot:
            self._add(self._runner.run([self.given, self.better], futures, DEPTH))

    def beside(self, others: Orders) -> tuple["Comparison", "Comparison"]:
        """One sitting of the same fresh futures, for the better orders and for others. This one takes them in too."""
        as_given, at_best, otherwise = self._runner.run([self.given, self.better, others], SITTING, DEPTH)
        same, other = (Comparison(self.view, self.given, orders, self._guesser) for orders in (self.better, others))
        self._add([as_given, at_best])
        same._add([as_given, at_best])
        other._add([as_given, otherwise])
        return same, other

    def contrast(self) -> Contrast:
        return Contrast(self.view, self.given, self.better, self.rollouts)

    def _add(self, fresh: list[Rollout]) -> None:
        self.rollouts = [joined(both) for both in zip(self.rollouts, fresh)] if self.rollouts else fresh
        given, better = self.rollouts
        self._chance_lost = Estimate.of(_on_average(better.chance - given.chance))
        self._prospect_lost = Estimate.of(_on_average(better.prospect - given.prospect))

    @cached_property
    def _chance(self) -> float:
        return mentor().chance(self.view)

    @cached_property
    def _runner(self) -> RolloutRunner:
        dice = Random(f"{self.view.cycle} {sorted(self.better)}")
        return RolloutRunner(self.view, mentor().consider, self._guesser, dice)

    def _as_chance(self, prospect: float) -> float:
        return _PROSPECT_AS_CHANCE * prospect if prospect and self.is_decided else 0


def _on_average(by_future_and_cycle: Array) -> Array:
    """Each future's worth. The first cycles show too little of the orders, and the last alone too much luck."""
    return by_future_and_cycle[:, _UNFOLDING:].mean(-1)
