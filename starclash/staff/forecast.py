"""What will be at a system in a later cycle, if the enemy sends nothing there and takes nothing away."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..engine.battle import MEAN_SHARE
from ..engine.errors import IllegalOrder
from ..engine.orders import Order, admit
from ..engine.position import GROWTH_ODDS, MAX_UNITS, Fleet, halved, left_alone
from ..engine.view import Owner, System, View, garrisons, system_names
from .desk import Desk, Strike, all_orders, reserved, unspent
from .enemy.threats import ThreatBoard
from .odds import battle_odds

HORIZON = 10  # the longest trip in a sector that was not made by hand


class Forecast(NamedTuple):
    """A system as a cycle's battle begins. `landing` is the part of `mine` that has just arrived."""

    cycle: int
    owner: Owner
    productivity: int
    mine: int
    theirs: int
    landing: int

    @property
    def odds(self) -> float:
        """The chance that the system is ours when the fighting stops."""
        if self.owner is Owner.ME:
            return 1 - battle_odds(self.theirs, self.mine, self.productivity)
        return battle_odds(self.mine, self.theirs, self.productivity)


def launched(view: View, order: Order, cycle: int) -> Fleet:
    return Fleet(*order, cycle, cycle + view.travel[order.source][order.destination])


def intended(view: View, desk: Desk) -> list[Fleet]:
    """The fleets that a desk will launch: this cycle's, and its plans' later ones."""
    orders = all_orders(view, desk)
    fleets = [launched(view, order, view.cycle) for order in orders]
    longest_wait = max((strike.lands - view.cycle for strike in desk.strikes), default=0)
    if desk.standing:
        longest_wait = max(longest_wait, HORIZON - 1)
    arriving = Counter[tuple[int, int]]()  # by system and cycle
    for fleet in (*view.my_fleets, *fleets):
        arriving[fleet.destination, fleet.arrives] += fleet.units
    left = unspent(view, orders)
    for wait in range(1, longest_wait + 1):
        for system in view.systems:
            gained = _our_output(system) + arriving[system.id, view.cycle + wait]
            left[system.id] = min(left[system.id] + gained, MAX_UNITS)
        for order in _planned_orders(view, desk, wait, left):
            fleet = launched(view, order, view.cycle + wait)
            arriving[fleet.destination, fleet.arrives] += fleet.units
            fleets.append(fleet)
    return fleets


def _planned_orders(view: View, desk: Desk, wait: int, left: list[int]) -> Iterator[Order]:
    """Those of a desk's plans, `wait` cycles from now. Their units are taken from `left`, the garrisons by then."""
    for strike in desk.strikes:
        for leg in strike.legs:
            if strike.leaves(view, leg) == view.cycle + wait:
                sends_all = leg.source in strike.all_from and left[leg.source]
                units = left[leg.source] if sends_all else leg.units
                left[leg.source] = max(0, left[leg.source] - units)
                yield leg._replace(units=units)
    for order in desk.standing:
        source = order.source
        if units := order.sends(left[source], _our_output(view.systems[source]), reserved(view, desk, source, wait)):
            left[source] -= units
            yield Order(source, order.destination, units)


def _our_output(system: System) -> int:
    return (system.productivity or 0) if system.owner is Owner.ME else 0


def timeline_of(view: View, system: int, planned: Iterable[Fleet] = ()) -> Iterator[Forecast]:
    """Each coming cycle in turn, with average luck."""
    arriving: Counter[int] = Counter()
    leaving: Counter[int] = Counter()
    for fleet in (*view.my_fleets, *planned):
        if fleet.destination == system:
            arriving[fleet.arrives] += fleet.units
        elif fleet.source == system:
            leaving[fleet.departed + 1] += fleet.units
    now = view.systems[system]
    owner, output, mine, theirs = (now.owner, float(now.productivity or 0), float(now.my_units), float(now.enemy_units))
    cycle = view.cycle
    while True:
        cycle += 1
        mine = max(0, mine - leaving[cycle]) + arriving[cycle]
        if owner is Owner.ME:
            mine += int(output)
        elif owner is Owner.ENEMY:
            theirs += output
        mine, theirs = min(mine, MAX_UNITS), min(theirs, MAX_UNITS)
        yield Forecast(cycle, owner, round(output), round(mine), round(theirs), arriving[cycle])
        if owner is Owner.ENEMY:  # our own growth is not counted on
            output += 1 / GROWTH_ODDS
        mine, theirs = max(0, mine - MEAN_SHARE * theirs), max(0, theirs - MEAN_SHARE * mine)
        alone = {0: Owner.ME, 1: Owner.ENEMY, None: owner}[left_alone(math.ceil(mine), math.ceil(theirs))]
        if alone is not owner:
            owner, output = alone, halved(round(output))


def forecast(view: View, system: int, cycle: int, planned: Iterable[Fleet] = ()) -> Forecast:
    """A system as the battle of `cycle` begins, counting our fleets under way and those `planned`."""
    return next(coming for coming in timeline_of(view, system, planned) if coming.cycle >= cycle)


def plan_strike(view: View, target: int, units: Mapping[int, int]) -> list[Fleet]:
    """Fleets from several sources, given with their counts, timed to land together as early as they can."""
    if not units:
        raise IllegalOrder("a strike needs at least one source")
    left = garrisons(view)
    legs = [admit(Order(source, target, count), left, system_names(view)) for source, count in units.items()]
    lands = view.cycle + max(view.travel[leg.source][leg.destination] for leg in legs)
    return [launched(view, leg, lands - view.travel[leg.source][leg.destination]) for leg in legs]


def strike_of(fleets: list[Fleet]) -> Strike:
    legs = tuple(Order(fleet.source, fleet.destination, fleet.units) for fleet in fleets)
    return Strike(fleets[0].destination, fleets[0].arrives, legs)


def with_all_from(view: View, strike: Strike, sources: Container[int]) -> Strike:
    """The strike, with those sources sending what they build while they wait too."""
    legs = []
    for leg in strike.legs:
        source, wait = view.systems[leg.source], strike.leaves(view, leg) - view.cycle
        built = wait * _our_output(source) if leg.source in sources else 0
        legs.append(leg._replace(units=min(leg.units + built, MAX_UNITS)))
    return strike._replace(legs=tuple(legs), all_from=tuple(leg.source for leg in legs if leg.source in sources))


def home_danger(view: View, desk: Desk, board: ThreatBoard) -> tuple[Forecast, int] | None:
    """The first cycle in which the home could well fall, and the most units that could be attacking it.

    Garrisons count only for the next cycle, since any later attack of theirs will be seen leaving.
    """
    if view.systems[view.my_home].owner is not Owner.ME:
        return None
    for _, coming in zip(range(HORIZON), timeline_of(view, view.my_home, intended(view, desk))):
        attackers = coming.theirs + board.most(view.my_home, coming.cycle, launching=coming.cycle == view.cycle + 1)
        if attackers > coming.mine:
            return coming, attackers
    return None
