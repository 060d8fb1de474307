"""Finishing an enemy that sits still in its last system.

A net is not told how long its enemy has been still. So it guards against a counter-attack that never comes, or
gambles where waiting would make it sure.
"""

from typing import NamedTuple

from ..engine.orders import Order
from ..engine.view import Owner, View
from ..staff.forecast import forecast, launched
from ..staff.odds import battle_odds

# The longer a siege lasts, the worse the odds that are worth taking: garrisons stop growing at their limit.
_ODDS_GIVEN_UP = 0.005  # each cycle
_WORST_ODDS = 0.5


class Siege(NamedTuple):
    target: int
    cycles: int  # since the enemy last moved

    def assault(self, view: View) -> list[Order] | None:
        """This cycle's part in a strike by every garrison, if that should win. Those that are nearer leave later."""
        garrisons = [system for system in view.systems if system.my_units and system.id != self.target]
        trips = {Order(s.id, self.target, s.my_units): view.travel[s.id][self.target] for s in garrisons}
        if not trips:
            return None
        lands = view.cycle + max(trips.values())
        if on_their_way := [fleet for fleet in view.my_fleets if fleet.destination == self.target]:
            lands = max(on_their_way, key=lambda fleet: fleet.units).arrives

        leaves = {order: max(view.cycle, lands - trip) for order, trip in trips.items()}
        planned = [launched(view, order, cycle) for order, cycle in leaves.items()]
        battle = forecast(view, self.target, lands, planned)
        following = sum(system.productivity or 0 for system in garrisons)  # each cycle, to offset what it builds
        odds = battle_odds(battle.mine, battle.theirs, max(0, battle.productivity - following))
        if odds < max(_WORST_ODDS, 1 - _ODDS_GIVEN_UP * self.cycles):
            return None
        return [order for order, cycle in leaves.items() if cycle == view.cycle]

    def settlers(self, view: View) -> list[Order]:
        """One unit to an empty system, if any is left that nothing is bound for."""
        bound_for = {fleet.destination for fleet in view.my_fleets}
        empty = [s.id for s in view.systems if s.owner is Owner.NOBODY and s.id not in bound_for]
        orders = [Order(s.id, target, 1) for s in view.systems if s.my_units for target in empty]
        orders.sort(key=lambda order: view.travel[order.source][order.destination])
        return orders[:1]


def siege_in(view: View, patience: int) -> Siege | None:
    """A scenario's goal may not wait for one."""
    began = view.history[0].cycle if view.history else view.cycle
    still_for = view.cycle - max((departure.cycle for departure in view.enemy_departures), default=began)
    occupied = [system.id for system in view.systems if system.enemy_units]
    if view.goal or view.enemy_in_hyperspace or still_for <= patience or len(occupied) != 1:
        return None
    return Siege(occupied[0], still_for)
