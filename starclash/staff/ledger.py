"""The ledger: for each system, what is free, what lands when, and the staff's verdict."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from ..engine.position import Fleet
from ..engine.view import Owner, System, View
from .desk import Desk, all_orders, reserved, unspent
from .enemy.landings import Landing, LikelyLandings
from .enemy.threats import ThreatBoard
from .forecast import HORIZON, Forecast, intended, timeline_of

AT_RISK, FALLING = 0.25, 0.6  # chances of losing a system
PROBABLE = 0.3  # the chance from which a landing is worth a place in the ledger
_MARGIN = 1.3  # attackers for each defender, at which an attack is all but sure
_MOST_WEIGHED = 5  # landings at one system, of which every combination is tried
_SOON = 2  # cycles. Wins that are farther off would push our own garrisons out of sight
_REACH = 5  # cycles, within which a win is worth pointing out


class SystemVerdict(StrEnum):
    """Most urgent first."""

    FALLING = "falling"
    AT_RISK = "at risk"
    TOO_FEW = "too few"  # of ours are there or on their way to take it
    WINNABLE = "winnable"
    EMPTY = "empty"  # and none of ours are on their way
    WINNING = "winning"
    SETTLING = "settling"
    SAFE = "safe"
    THEIRS = "theirs"


ALARMS = (SystemVerdict.FALLING, SystemVerdict.AT_RISK)
_URGENCY = {verdict: place for place, verdict in enumerate(SystemVerdict)}


class Arrival(NamedTuple):
    """So many units in all, of which the last land in that cycle."""

    units: int
    cycle: int


class Defeat(NamedTuple):
    """One way of losing a system: by that cycle the attackers outnumber the defenders."""

    chance: float
    cycle: int
    attackers: int
    defenders: int


class Row(NamedTuple):
    system: System
    verdict: SystemVerdict
    free: int  # of our units, that no order or strike has a claim on
    ours: Arrival | None  # under way or planned, in the first cycle in which any land
    likely: Arrival | None  # theirs
    most: int  # of theirs that could land
    risk: float  # of losing it, or our units at it
    within_reach: Arrival | None  # what our free units could land, if that is enough to take it
    timeline: Sequence[Forecast]

    @property
    def matters(self) -> bool:
        return self.verdict not in (SystemVerdict.SAFE, SystemVerdict.THEIRS) or bool(
            self.free or self.ours or self.likely
        )


class Ledger:
    def __init__(self, view: View, desk: Desk, board: ThreatBoard, likely: LikelyLandings) -> None:
        self._view, self._board, self._likely = view, board, likely
        self._planned = intended(view, desk)
        left = unspent(view, all_orders(view, desk))
        self._free = [max(0, units - reserved(view, desk, system)) for system, units in enumerate(left)]
        self._touching: list[list[Fleet]] = [[] for _ in view.systems]
        for fleet in self._planned:
            self._touching[fleet.source].append(fleet)
            self._touching[fleet.destination].append(fleet)
        self.rows = [self._row(system) for system in view.systems]

    def urgent_first(self) -> list[Row]:
        """The rows that matter now."""

        def urgency(row: Row) -> tuple[int, float, int]:
            coming = row.likely if row.verdict in ALARMS else row.within_reach
            cycle = coming.cycle if coming else math.inf
            can_wait = row.verdict is SystemVerdict.WINNABLE and cycle > self._view.cycle + _SOON
            return _URGENCY[SystemVerdict.THEIRS if can_wait else row.verdict], cycle, -row.free

        return sorted((row for row in self.rows if row.matters), key=urgency)

    def reach(self, target: int, cycle: int) -> int:
        """Our free units that could be there by that cycle."""
        ahead = cycle - self._view.cycle
        return sum([free for free, trips in zip(self._free, self._view.travel) if 0 < trips[target] <= ahead])

    def most(self, target: int, cycle: int) -> int:
        """Of theirs, by that cycle: all in hyperspace, or with the garrisons that are one cycle away."""
        at_once = self._board.most(target, self._view.cycle + 1, launching=True)
        return max(at_once, self._board.most(target, cycle))

    def defeats(self, target: int, timeline: Sequence[Forecast]) -> list[Defeat]:
        """By the likely landings, with those in contact already. No two of them can both happen."""
        in_sight = [landing for landing in self._likely.at(target) if landing.cycle <= timeline[-1].cycle]
        weighed = sorted(sorted(in_sight, key=_weight)[-_MOST_WEIGHED:], key=lambda landing: landing.cycle)
        defeats = []
        futures = [(1.0, 0)]  # in which it still holds: the chance, and the units that have landed
        for landing in weighed:
            coming = timeline[landing.cycle - timeline[0].cycle]
            bound = self._board.most(target, landing.cycle)  # two departures may be rival guesses at the same units
            struck = [(chance * landing.chance, min(units + landing.units, bound)) for chance, units in futures]
            futures = [(chance * (1 - landing.chance), units) for chance, units in futures]
            for chance, units in struck:
                if units + coming.theirs > coming.mine:
                    defeats.append(Defeat(chance, coming.cycle, units + coming.theirs, coming.mine))
                else:
                    futures.append((chance, units))
        return defeats

    def _risk(self, target: int, timeline: Sequence[Forecast]) -> float:
        if is_lost_in_contact(timeline):
            return 1
        return sum([defeat.chance for defeat in self.defeats(target, timeline)])

    def _row(self, system: System) -> Row:
        view = self._view
        timeline = list(islice(timeline_of(view, system.id, self._touching[system.id]), HORIZON))
        landings = self._likely.at(system.id)
        ours = next((Arrival(coming.landing, coming.cycle) for coming in timeline if coming.landing), None)
        risk = self._risk(system.id, timeline) if system.owner is Owner.ME else 0
        within_reach = self._within_reach(system, timeline) if system.owner is not Owner.ME else None
        most = self.most(system.id, view.cycle + HORIZON)
        verdict = _verdict(system, timeline, risk, within_reach)
        return Row(system, verdict, self._free[system.id], ours, _likely(landings), most, risk, within_reach, timeline)

    def _within_reach(self, target: System, timeline: list[Forecast]) -> Arrival | None:
        for coming in timeline[:_REACH]:
            units = self.reach(target.id, coming.cycle)
            if units and units + coming.mine > _MARGIN * (coming.theirs + coming.productivity):
                return Arrival(units, coming.cycle)
        return None


def is_lost_in_contact(timeline: Sequence[Forecast]) -> bool:
    """Whether, with average luck, a system of ours falls to the units that are there already."""
    return any(coming.owner is not Owner.ME for coming in timeline)


def _verdict(system: System, timeline: list[Forecast], risk: float, within_reach: Arrival | None) -> SystemVerdict:
    ends_ours = timeline[-1].owner is Owner.ME or timeline[-1].mine > timeline[-1].theirs
    if system.owner is Owner.ME:
        if risk >= FALLING:
            return SystemVerdict.FALLING
        return SystemVerdict.AT_RISK if risk >= AT_RISK else SystemVerdict.SAFE
    if system.owner is Owner.NOBODY and not system.enemy_units:
        return SystemVerdict.SETTLING if ends_ours else SystemVerdict.EMPTY
    if ends_ours:
        return SystemVerdict.WINNING
    if any(coming.mine for coming in timeline):
        return SystemVerdict.TOO_FEW
    return SystemVerdict.WINNABLE if within_reach else SystemVerdict.THEIRS


def _likely(landings: Sequence[Landing]) -> Arrival | None:
    """Those that are probable, in the cycle in which they are most."""
    by_cycle = Counter[int]()
    for landing in landings:
        if landing.chance >= PROBABLE:
            by_cycle[landing.cycle] += landing.units
    if by_cycle:
        ((cycle, units),) = by_cycle.most_common(1)
        return Arrival(units, cycle)
    weightiest = max(landings, key=_weight, default=None)
    if weightiest and sum(map(_weight, landings)) >= PROBABLE * weightiest.units:
        return Arrival(weightiest.units, weightiest.cycle)
    return None


def _weight(landing: Landing) -> float:
    return landing.units * landing.chance
