"""The ledger: for each system, what is free, what lands when, and the staff's verdict."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..engine.position import Fleet
from ..engine.view import Owner, System, View
from .danger import AT_RISK, FALLING, Danger, danger_to, weight
from .desk import Desk, all_orders, reserved, unspent
from .enemy.landings import Landing, LikelyLandings
from .enemy.threats import ThreatBoard
from .forecast import HORIZON, Forecast, intended, timeline_of

PROBABLE = 0.3  # the chance from which a landing is worth a place in the ledger
_MARGIN = 1.3  # attackers for each defender, at which an attack is very likely to win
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


class AttackVerdict(StrEnum):
    """Of an attack, by a rule of thumb: exact odds for every system would take longer than a key may."""

    WINS = "wins"
    CLOSE = "close"
    FAILS = "fails"


ALARMS = (SystemVerdict.FALLING, SystemVerdict.AT_RISK)
_URGENCY = {verdict: place for place, verdict in enumerate(SystemVerdict)}


class Arrival(NamedTuple):
    """So many units in all, of which the last land in that cycle."""

    units: int
    cycle: int


class Row(NamedTuple):
    system: System
    ours: Arrival | None  # under way or planned, in the first cycle in which any land
    likely: Arrival | None  # theirs
    most: int  # of theirs that could land
    danger: Danger
    timeline: Sequence[Forecast]
    verdict: SystemVerdict = SystemVerdict.SAFE
    free: int = 0  # of our units, that no order or strike has a claim on
    within_reach: Arrival | None = None  # what it takes to win it, as soon as our free units could land that

    @property
    def risk(self) -> float:
        return self.danger.risk

    @property
    def blow(self) -> int | None:
        """The cycle in which it is likeliest to be overwhelmed."""
        if falls := [coming.cycle for coming in self.timeline if coming.owner is not self.system.owner]:
            return falls[0] - 1
        return max(self.danger.defeats).cycle if self.danger.defeats else None

    @property
    def later(self) -> int:
        """Our units that land after the first do."""
        return sum(coming.landing for coming in self.timeline) - self.ours.units if self.ours else 0

    @property
    def spare(self) -> int:
        """The free units that can leave without putting it at risk."""
        return max(0, min(self.free, -self.danger.short))

    @property
    def matters(self) -> bool:
        return self.verdict not in (SystemVerdict.SAFE, SystemVerdict.THEIRS) or bool(
            self.free or self.ours or self.likely
        )


class Ledger:
    """An `earlier` one of the same view saves working out again the systems that the two desks treat alike."""

    def __init__(
        self, view: View, desk: Desk, board: ThreatBoard, likely: LikelyLandings, earlier: "Ledger | None" = None
    ) -> None:
        self.view, self._board, self._likely = view, board, likely
        self._planned = intended(view, desk)
        left = unspent(view, all_orders(view, desk))
        self._free = [max(0, units - reserved(view, desk, system)) for system, units in enumerate(left)]
        self._touching: list[list[Fleet]] = [[] for _ in view.systems]
        for fleet in self._planned:
            self._touching[fleet.source].append(fleet)
            self._touching[fleet.destination].append(fleet)
        self.rows = [self._row(system, earlier) for system in view.systems]

    def urgent_first(self) -> list[Row]:
        """The rows that matter now."""

        def urgency(row: Row) -> tuple[int, float, int]:
            coming = row.likely if row.verdict in ALARMS else row.within_reach
            cycle = coming.cycle if coming else math.inf
            can_wait = row.verdict is SystemVerdict.WINNABLE and cycle > self.view.cycle + _SOON
            return _URGENCY[SystemVerdict.THEIRS if can_wait else row.verdict], cycle, -row.free

        return sorted((row for row in self.rows if row.matters), key=urgency)

    def reach(self, target: int, cycle: int) -> int:
        """Our free units that could be there by that cycle."""
        ahead = cycle - self.view.cycle
        return sum([free for free, trips in zip(self._free, self.view.travel) if 0 < trips[target] <= ahead])

    def most(self, target: int, cycle: int) -> int:
        """Of theirs, by that cycle: all in hyperspace, or with the garrisons that are one cycle away."""
        at_once = self._board.most(target, self.view.cycle + 1, launching=True)
        return max(at_once, self._board.most(target, cycle))

    def _row(self, system: System, earlier: "Ledger | None") -> Row:
        if earlier and earlier._touching[system.id] == self._touching[system.id]:
            row = earlier.rows[system.id]
        else:
            row = self._foreseen(system)
        within_reach = None if system.owner is Owner.ME else self._within_reach(system, row.timeline)
        verdict = _verdict(system, row.timeline, row.risk, within_reach)
        return row._replace(verdict=verdict, free=self._free[system.id], within_reach=within_reach)

    def _foreseen(self, system: System) -> Row:
        """All of a row that does not depend on which units are free."""
        view = self.view
        timeline = list(islice(timeline_of(view, system.id, self._touching[system.id]), HORIZON))
        landings = self._likely.at(system.id)
        ours = next((Arrival(coming.landing, coming.cycle) for coming in timeline if coming.landing), None)
        danger = Danger()
        if system.owner is Owner.ME:
            danger = danger_to(timeline, landings, partial(self._board.most, system.id))
        most = self.most(system.id, view.cycle + HORIZON)
        return Row(system, ours, _likely(landings), most, danger, timeline)

    def _within_reach(self, target: System, timeline: Sequence[Forecast]) -> Arrival | None:
        for coming in timeline[:_REACH]:
            units = max(1, _enough_to_win(coming) - coming.mine)
            if units <= self.reach(target.id, coming.cycle):
                return Arrival(units, coming.cycle)
        return None


def attack_verdict(coming: Forecast) -> AttackVerdict | None:
    """None if it is no attack."""
    if not coming.theirs or coming.owner is Owner.ME:
        return None
    if coming.mine >= _enough_to_win(coming):
        return AttackVerdict.WINS
    return AttackVerdict.CLOSE if coming.mine > coming.theirs else AttackVerdict.FAILS


def _enough_to_win(coming: Forecast) -> int:
    """The attackers with which a win is very likely."""
    if not coming.theirs and not coming.productivity:
        return 1
    return int(_MARGIN * (coming.theirs + coming.productivity)) + 2  # small battles turn on a single unit


def _verdict(system: System, timeline: Sequence[Forecast], risk: float, within_reach: Arrival | None) -> SystemVerdict:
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
    weightiest = max(landings, key=weight, default=None)
    if weightiest and sum(map(weight, landings)) >= PROBABLE * weightiest.units:
        return Arrival(weightiest.units, weightiest.cycle)
    return None
