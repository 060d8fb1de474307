"""A Comparison: one cycle's orders against the mentor's, over as many futures as have been tried."""

import math
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ...engine.view import View
from ...neural.features import Array
from ...neural.opinion import Orders
from ...neural.search.rollouts import Guesser, Rollout, RolloutRunner, joined
from ...staff.enemy.guessing import LikelyGuesser
from .mentor import mentor

DEPTH = 7  # cycles that each future is followed for
SITTING = 16  # futures that are tried at a time

_DOUBTS = 3  # standard errors by which a loss must exceed nothing, before it gets a verdict
_LEAST_SPREAD = 0.05  # a few futures that happen to agree prove little
_GLANCE = 16  # the mentor's first impression counts for this many futures


class Verdict(StrEnum):
    BLUNDER = "blunder"
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"

    @property
    def with_article(self) -> str:
        return f"an {self}" if self is Verdict.INACCURACY else f"a {self}"


_BY_CHANCE = {Verdict.BLUNDER: 0.2, Verdict.MISTAKE: 0.1, Verdict.INACCURACY: 0.05}
# In a game that is all but decided the chance hardly moves, but ground is still lost.
_BY_PROSPECT = {Verdict.MISTAKE: 0.16, Verdict.INACCURACY: 0.08}
_DECIDED = 0.15
_PROSPECT_AS_CHANCE = 0.6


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
    def __init__(self, view: View, given: Orders, better: Orders | None = None) -> None:
        """Nothing slow is done until the first sitting."""
        self.view, self.given, self._better = view, given, better
        self.chance = mentor().chance(view)
        self.rollouts: list[Rollout] = []  # of the orders given, and of the better ones
        self._chance_lost = self._prospect_lost = Estimate(0, 0)

    @cached_property
    def better(self) -> Orders:
        return mentor().considered_orders(self.view, self._guesser) if self._better is None else self._better

    @property
    def futures(self) -> int:
        return len(self.rollouts[0].chance) if self.rollouts else 0

    @property
    def _chance_at_best(self) -> float:
        """With the better orders. The futures show what a glance misses."""
        if not self.rollouts:
            return self.chance
        foreseen = _on_average(self.rollouts[-1].chance).sum()
        return float(_GLANCE * self.chance + foreseen) / (_GLANCE + self.futures)

    @property
    def is_moot(self) -> bool:
        return sorted(self.given) == sorted(self.better)

    @property
    def is_decided(self) -> bool:
        return not _DECIDED < self._chance_at_best < 1 - _DECIDED

    @property
    def cost(self) -> float:
        return min(self._chance_lost.least, self.chance)

    @property
    def expected_cost(self) -> float:
        """With its noise left in, so that it is fit to be averaged. Orders that beat the mentor's cost below 0."""
        return self._chance_lost.mean

    @property
    def weight(self) -> float:
        """The cost, on a scale that also ranks a decided game's cycles, and an opening that a glance misses."""
        lost = min(self._chance_lost.least, self._chance_at_best)
        return max(lost, self._as_chance(self._prospect_lost.least))

    @property
    def suspicion(self) -> float:
        """The most that it may yet turn out to weigh."""
        return max(self._chance_lost.most, self._as_chance(self._prospect_lost.most))

    @property
    def verdict(self) -> Verdict | None:
        by_chance = self._chance_lost.verdict(_BY_CHANCE)
        return by_chance or (self._prospect_lost.verdict(_BY_PROSPECT) if self.is_decided else None)

    def deepen(self) -> None:
        """Tries one more sitting of futures."""
        if self.is_moot:
            return
        fresh = self._ground.run([self.given, self.better], SITTING, DEPTH)
        self.rollouts = [joined(both) for both in zip(self.rollouts, fresh)] if self.rollouts else fresh
        given, better = self.rollouts
        self._chance_lost = Estimate.of(_on_average(better.chance - given.chance))
        self._prospect_lost = Estimate.of(_on_average(better.prospect - given.prospect))

    @cached_property
    def _guesser(self) -> Guesser:
        return LikelyGuesser(self.view)

    @cached_property
    def _ground(self) -> RolloutRunner:
        return mentor().rollout_runner(self.view, self._guesser)

    def _as_chance(self, prospect: float) -> float:
        return _PROSPECT_AS_CHANCE * prospect * self.is_decided


def _on_average(by_future_and_cycle: Array) -> Array:
    """Each future's worth. The first cycle shows too little of the orders, and the last ones alone too much luck."""
    return by_future_and_cycle[:, 1:].mean(-1)
