"""A player's Desk: this cycle's orders, and the plans that give orders by themselves."""

from typing import NamedTuple

from ..engine.orders import Order, admit
from ..engine.view import Owner, View, garrisons, system_names


class Standing(NamedTuple):
    """Each cycle, sends all above `keep`; or, if that is None, the source's output."""

    source: int
    destination: int
    keep: int | None = None

    def sends(self, garrison: int, output: int, reserve: int) -> int:
        """`reserve` is the part of the garrison that strikes have a claim on."""
        free = max(0, garrison - max(self.keep or 0, reserve))
        return min(free, output) if self.keep is None else free


class Strike(NamedTuple):
    """Orders to one target, each held back until the cycle that makes it land in cycle `lands`."""

    target: int
    lands: int
    legs: tuple[Order, ...]
    all_from: tuple[
        int, ...
    ] = ()  # the sources that send all they have by then; until then, their counts are forecasts

    def leaves(self, view: View, leg: Order) -> int:
        return self.lands - view.travel[leg.source][self.target]


class Desk(NamedTuple):
    orders: tuple[Order, ...] = ()
    strikes: tuple[Strike, ...] = ()
    standing: tuple[Standing, ...] = ()
    notices: tuple[str, ...] = ()  # of plans that stopped as this cycle began
    done: bool = False
    set_aside: tuple[Standing, ...] = ()  # while a deputy commands


Disposition = Order | Strike | Standing


def dispositions(desk: Desk) -> list[Disposition]:
    return [*desk.orders, *desk.strikes, *desk.standing]


def without(desk: Desk, index: int) -> Desk:
    """The desk less one of its dispositions."""
    kept = dispositions(desk)
    del kept[index]
    return desk._replace(
        orders=tuple(each for each in kept if isinstance(each, Order)),
        strikes=tuple(each for each in kept if isinstance(each, Strike)),
        standing=tuple(each for each in kept if isinstance(each, Standing)),
    )


def firm_orders(view: View, desk: Desk) -> list[Order]:
    """The orders with a fixed count: the strikes' that are due, and those given by hand."""
    due = [leg for s in desk.strikes for leg in s.legs if s.leaves(view, leg) == view.cycle]
    return [*due, *desk.orders]


def unspent(view: View, orders: list[Order]) -> list[int]:
    left = garrisons(view)
    for order in orders:
        left[order.source] -= order.units
    return left


def available(view: View, desk: Desk) -> list[int]:
    """What a further order can draw on. Standing orders give way to it."""
    return unspent(view, firm_orders(view, desk))


def reserved(view: View, desk: Desk, source: int, wait: int = 0) -> int:
    """Units that must stay at `source`, `wait` cycles from now, if its later departures for strikes are to be met."""
    then = view.cycle + wait
    output = view.systems[source].productivity or 0
    later = sorted((s.leaves(view, leg), leg.units) for s in desk.strikes for leg in s.legs if leg.source == source)
    promised = needed = 0
    for cycle, units in later:
        if cycle > then:
            promised += units
            needed = max(needed, promised - output * (cycle - then))
    return needed


def with_order(view: View, desk: Desk, order: Order) -> Desk:
    """Raises IllegalOrder with the manual's refusal."""
    return desk._replace(orders=(*desk.orders, admit(order, available(view, desk), system_names(view))))


def with_only(view: View, desk: Desk, orders: tuple[Order, ...]) -> Desk:
    """With these in place of its orders. A strike gives way too if it has a fleet due now, or they take its units."""
    spent_from, left = {order.source for order in orders}, unspent(view, list(orders))
    changed = desk._replace(orders=orders, strikes=())
    for strike in desk.strikes:
        with_it = with_strike(changed, strike)
        is_due = any(strike.leaves(view, leg) <= view.cycle for leg in strike.legs)
        shared_sources = spent_from & {leg.source for leg in strike.legs}
        is_robbed = any(reserved(view, with_it, source) > left[source] for source in shared_sources)
        if not is_due and not is_robbed:
            changed = with_it
    return changed


def with_strike(desk: Desk, strike: Strike) -> Desk:
    return desk._replace(strikes=(*desk.strikes, strike))


def with_standing(desk: Desk, order: Standing) -> Desk:
    """A system has one standing order at most."""
    return desk._replace(standing=(*(other for other in desk.standing if other.source != order.source), order))


def free_for_strike(view: View, desk: Desk, target: int) -> dict[int, int]:
    """By source, the units that no order or other strike has a claim on."""
    free = {source: units - reserved(view, desk, source) for source, units in enumerate(available(view, desk))}
    return {source: units for source, units in free.items() if units > 0 and source != target}


def standing_orders(view: View, desk: Desk) -> list[Order]:
    """What each standing order sends this cycle, which may be no units."""
    left, orders = available(view, desk), []
    for order in desk.standing:
        source = order.source
        units = order.sends(left[source], view.systems[source].productivity or 0, reserved(view, desk, source))
        left[source] -= units
        orders.append(Order(source, order.destination, units))
    return orders


def all_orders(view: View, desk: Desk) -> list[Order]:
    return firm_orders(view, desk) + [order for order in standing_orders(view, desk) if order.units]


def carried_over(view: View, desk: Desk) -> Desk:
    """The desk at the start of a new cycle. A plan that can no longer be followed stops, with a notice."""
    strikes: list[Strike] = []
    standing, notices = [], []
    for strike in desk.strikes:
        left = available(view, Desk(strikes=tuple(strikes)))
        strike = _still_to_leave(view, strike, left)
        if trouble := _trouble(view, strike, left):
            notices.append(f"The strike on {view.systems[strike.target].name} stops: {trouble}.")
        elif strike.legs:
            strikes.append(strike)
    for order in desk.standing:
        source, destination = view.systems[order.source], view.systems[order.destination]
        stopped = f"The standing order to {destination.name} stops"
        if source.owner is not Owner.ME:
            notices.append(f"{stopped}: {source.name} is lost.")
        elif source.enemy_units:
            notices.append(f"{stopped}: {source.name} is under attack.")
        elif order.keep is None and source.my_units < (source.productivity or 0) - 1:  # it may just have grown
            notices.append(f"{stopped}: {source.name} is short of units.")
        else:
            standing.append(order)
    return Desk((), tuple(strikes), tuple(standing), tuple(notices), set_aside=desk.set_aside)


def _still_to_leave(view: View, strike: Strike, left: list[int]) -> Strike:
    """A source that sends all, and is due now, has its count settled."""
    legs = []
    for leg in strike.legs:
        if strike.leaves(view, leg) == view.cycle and leg.source in strike.all_from and left[leg.source]:
            legs.append(leg._replace(units=left[leg.source]))
        elif strike.leaves(view, leg) >= view.cycle:
            legs.append(leg)
    return strike._replace(
        legs=tuple(legs), all_from=tuple(leg.source for leg in legs if leg.source in strike.all_from)
    )


def _trouble(view: View, strike: Strike, left: list[int]) -> str | None:
    for leg in strike.legs:
        source = view.systems[leg.source]
        if source.owner is not Owner.ME and not source.my_units:
            return f"{source.name} is lost"
        if strike.leaves(view, leg) == view.cycle and left[leg.source] < leg.units:
            return f"{source.name} is short, with {left[leg.source]} of {leg.units} units"
    return None
