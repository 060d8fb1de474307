"""A Contrast: how two sets of orders differ, and what came of that in their futures."""

from typing import NamedTuple

import numpy as np

from ...engine.orders import Order
from ...engine.position import Fleet
from ...engine.view import System, View
from ...neural.opinion import as_orders, as_table
from ...neural.search.futures import THEM, US
from ...neural.search.rollouts import Rollout
from ...staff.desk import unspent
from ...staff.forecast import Forecast, forecast, launched
from .report import Orders
from .wording import how_often

_TELLING = 0.25  # the least difference, as a share of the futures, that is worth a sentence
_SLIGHT = 0.12
_HOME = 2  # a home counts for so many ordinary systems
_USUAL_OUTPUT = 4
_EMPTIED = 0.7  # of the garrison that the staff expects


class Stake(NamedTuple):
    """A system that is ours more often after the better orders."""

    weight: float
    system: System
    cycle: int  # by which that shows
    as_given: float  # the share of the futures in which it is ours then
    at_best: float


class Contrast:
    def __init__(self, view: View, given: Orders, better: Orders, rollouts: list[Rollout]) -> None:
        self.view, self.given, self.better = view, given, better
        self._as_given, self._at_best = rollouts
        self._change = as_table(better, len(view.systems)) - as_table(given, len(view.systems))
        self.added = as_orders(self._change.clip(0))  # the units that only the better orders send
        self.dropped = as_orders((-self._change).clip(0))

    def roused(self, source: int) -> int:
        """How many more units leave there with the better orders. Below 0, they keep units back."""
        return int(self._change[source].sum())

    def staying(self, system: int) -> int:
        """The units that the orders given leave there."""
        return unspent(self.view, list(self.given))[system]

    def bound_for(self, system: int) -> list[Fleet]:
        """Our fleets, once the orders given have left."""
        fleets = [*self.view.my_fleets, *(launched(self.view, order, self.view.cycle) for order in self.given)]
        return [fleet for fleet in fleets if fleet.destination == system]

    def better_ones_to(self, system: int) -> Orders:
        """Those of the better orders that send more there than was sent."""
        return tuple(order for order in self.better if order.destination == system and self._change[order[:2]] > 0)

    def stake(self) -> Stake | None:
        """The weightiest, among the systems that the better orders send more to, or keep more at."""
        favoured = [s for s in self.view.systems if self.better_ones_to(s.id) or self.roused(s.id) < 0]
        return max(filter(None, map(self.stake_in, favoured)), key=lambda stake: stake.weight, default=None)

    def on_landing(self, order: Order, among: Orders) -> Forecast:
        """By the staff's sums, which suppose that the enemy stands fast."""
        fleets = [launched(self.view, each, self.view.cycle) for each in among]
        return forecast(self.view, order.destination, launched(self.view, order, self.view.cycle).arrives, fleets)

    def defenders_met(self, order: Order) -> int:
        """By one of the better orders, in the middle one of the futures."""
        ahead = self._ahead(self.on_landing(order, self.better).cycle)
        return round(float(np.median(self._at_best.strengths[:, ahead, THEM, order.destination])))

    def will_have_thinned(self, order: Order) -> bool:
        """Whether one of the better orders mostly finds far fewer defenders than the staff expects."""
        is_in_contact = self.view.systems[order.destination].my_units > 0
        return not is_in_contact and self.defenders_met(order) < _EMPTIED * self.on_landing(order, self.better).theirs

    def will_have_left(self, order: Order) -> bool:
        """Whether one of the better orders, which the staff calls too few, mostly finds a garrison that it can beat."""
        coming = self.on_landing(order, self.better)
        return coming.odds < 0.5 and self.will_have_thinned(order) and self.defenders_met(order) < coming.mine

    def taken_as_given(self, system: int) -> float:
        """The share of the futures in which the orders given make it ours, at the best of times."""
        return float((self._as_given.owners[..., system] == US).mean(0).max())

    def leads(self) -> tuple[int, int, int]:
        """The last cycle of the futures, and our lead in units then: with the orders given, and with the better."""
        as_given, at_best = (each.totals[:, -1].mean(0) for each in (self._as_given, self._at_best))
        last = self.view.cycle + self._as_given.totals.shape[1]
        return last, round(as_given[US] - as_given[THEM]), round(at_best[US] - at_best[THEM])

    def stake_in(self, system: System) -> Stake | None:
        """The sooner it shows, the more it counts."""
        view = self.view
        as_given, at_best = ((each.owners[..., system.id] == US).mean(0) for each in (self._as_given, self._at_best))
        gap = at_best - as_given
        if self.roused(system.id) >= 0:  # nothing can come of a fleet before it lands
            gap[: min(view.travel[order.source][system.id] for order in self.better_ones_to(system.id)) - 1] = 0
        importance = _HOME if system.id in (view.my_home, view.enemy_home, view.goal and view.goal.system) else 1
        # Where the better orders do little but keep units back, even a slight risk is their likeliest point.
        is_the_change = -self.roused(system.id) > sum(order.units for order in self.added)
        if importance * gap.max() < (_SLIGHT if is_the_change else _TELLING):
            return None
        ahead = int(np.argmax(gap >= 0.8 * gap.max()))
        if how_often(as_given[ahead]) == how_often(at_best[ahead]):
            return None
        worth = importance * (_USUAL_OUTPUT + (system.productivity or _USUAL_OUTPUT))
        weight = float(worth * gap[ahead:].clip(0).sum())
        return Stake(weight, system, view.cycle + ahead + 1, float(as_given[ahead]), float(at_best[ahead]))

    def _ahead(self, cycle: int) -> int:
        return min(cycle - self.view.cycle, int(self._at_best.owners.shape[1])) - 1
