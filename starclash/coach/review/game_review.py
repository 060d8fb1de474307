"""A Review: each cycle of a finished game, as one side could know it."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...engine.setup import is_mirrored
from ...engine.view import View
from ...match.replay import Replay
from ...neural.opinion import Orders
from .comparison import SITTING, Comparison, Verdict
from .mentor import mentor
from .reasons import Reason, reason

_SITTINGS = 3  # for each cycle, on average...
_LEAST_SITTINGS, _MOST_SITTINGS = 30, 150  # ...and in all, besides the first for each cycle
_ENOUGH = 10 * SITTING  # futures for one cycle
_SLIGHT = 0.04  # a cycle that cannot weigh more than this needs no second look


class Judged(NamedTuple):
    """The chance of the next cycle is `chance - cost + luck`."""

    cycle: int
    chance: float
    cost: float
    luck: float  # the dice, what was secret, and the enemy's doing
    weight: float  # ranks the cycles, even where the chance can hardly move
    given: Orders
    verdict: Verdict | None = None
    better: Orders = ()
    reason: Reason | None = None


class Review:
    """`views` has one more than `orders`: that of the end. `work` fills in `cycles`."""

    def __init__(self, views: Sequence[View], orders: Sequence[Orders], mirrored: bool = False) -> None:
        if not orders:
            raise StarclashError("this game ended before any orders were carried out, so there is nothing to review")
        self.views, self._orders, self.mirrored = views, orders, mirrored
        self.cycles: Sequence[Judged] = ()  # replaced whole, so that another thread may read it at any time
        self.final_chance = 0.5
        self.mean_cost: float | None = None  # of the cycles in which the game was open, if there were any
        self.progress = 0.0

    @classmethod
    def of(cls, replay: Replay, side: int) -> "Review":
        if replay.confidential:
            raise StarclashError("only a finished game can be reviewed, and this one is still open")
        if replay.problem:
            raise StarclashError(replay.problem)
        views = [replay.view(index, side) for index in range(len(replay))]
        orders = [replay.orders(index, side) for index in range(len(replay) - 1)]
        return cls(views, orders, is_mirrored(replay.whole.game))

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    def costly(self) -> list[Judged]:
        """The cycles that have a verdict, costliest first."""
        return sorted((judged for judged in self.cycles if judged.verdict), key=lambda judged: -judged.weight)

    def work(self) -> Iterator[float]:
        """Yields its progress. Every cycle gets a first look, and the rest of the time goes to the likeliest faults."""
        comparisons = [Comparison(view, orders) for view, orders in zip(self.views, self._orders)]
        self.final_chance = mentor().chance(self.views[-1])
        self._sum_up(comparisons)  # the chances, at least, can be read meanwhile
        further = min(max(_LEAST_SITTINGS, (_SITTINGS - 1) * len(comparisons)), _MOST_SITTINGS)
        for sitting, comparison in enumerate(_schedule(comparisons, further)):
            comparison.deepen()
            self.progress = sitting / (len(comparisons) + further)
            yield self.progress
        self._sum_up(comparisons)
        self.progress = 1
        yield self.progress

    def _sum_up(self, comparisons: Sequence[Comparison]) -> None:
        following = [*(comparison.chance for comparison in comparisons[1:]), self.final_chance]
        self.cycles = tuple(map(judged, comparisons, following))
        costs = [comparison.expected_cost for comparison in comparisons if not comparison.is_decided]
        self.mean_cost = fmean(costs) if costs else None


def judged(comparison: Comparison, next_chance: float) -> Judged:
    chance, cost = comparison.chance, comparison.cost
    plain = Judged(
        comparison.view.cycle, chance, cost, next_chance - chance + cost, comparison.weight, comparison.given
    )
    if not comparison.verdict:
        return plain
    why = reason(comparison.view, *comparison.rollouts)
    return plain._replace(verdict=comparison.verdict, better=comparison.better, reason=why)


def _schedule(comparisons: Sequence[Comparison], further: int) -> Iterator[Comparison]:
    yield from comparisons
    for _ in range(further):
        doubtful = [each for each in comparisons if each.futures < _ENOUGH and each.suspicion > _SLIGHT]
        if not doubtful:
            return
        yield max(doubtful, key=lambda each: each.suspicion)
