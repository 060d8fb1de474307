"""Units that no operation needs: forward to the front, away from a lost fight, or off on a long voyage."""

import math

from starclash import MAX_UNITS, Order, Owner, View

from .style import Style
from .valuation import Valuation


def redeployments(view: View, valuations: list[Valuation], depth: list[float], style: Style) -> list[Order]:
    orders = []
    havens = [o for o in valuations if o.system.owner is Owner.ME or any(o.landing)]
    for base in sorted(valuations, key=lambda valuation: -depth[valuation.system.id]):
        source, idle, best, move = base.system.id, base.available(0), 0.0, None
        for units in sorted({idle, idle * 2 // 3, idle // 3} - {0}):
            for haven in havens:
                target = haven.system.id
                trip = view.travel[source][target]
                gain = base.gain(1, -units) + units * (style.pull * (depth[source] - depth[target]) - style.drag * trip)
                if gain > best and 0 < trip <= haven.horizon and (gain := gain + haven.gain(trip, units)) > best:
                    best, move = gain, Order(source, target, units)
        if move is not None:
            base.book(1, -move.units)
            valuations[move.destination].book(view.travel[source][move.destination], move.units)
            orders.append(move)
    return orders


def voyages(view: View, valuations: list[Valuation]) -> list[Order]:
    """Only a travel table made by hand has trips beyond the horizon, where no operation reaches."""
    orders: list[Order] = []
    for base in valuations:
        trips, reach = view.travel[base.system.id], base.horizon - 2
        prizes = [o for o in valuations if o.system.owner is not Owner.ME and o is not base]
        pressed = any(trips[o.system.id] <= reach and o.system.enemy_units for o in valuations)
        for prize in sorted(prizes, key=lambda valuation: trips[valuation.system.id]):
            target, trip = prize.system, trips[prize.system.id]
            if trip > reach and not any(prize.landing):
                defenders = target.enemy_units + ((target.productivity or 0) + trip / 20) * trip
                wanted = 1 if target.owner is Owner.NOBODY else min(MAX_UNITS, math.ceil(1.4 * defenders))
                if wanted <= base.available(0) // (3 if pressed else 1):
                    base.book(1, -wanted)
                    prize.book(prize.horizon, wanted)
                    orders.append(Order(base.system.id, target.id, wanted))
    return orders
