"""What the better of two sets of orders gain, in a sentence whose numbers are on the map or are explained."""

import math

from ...engine.orders import Order
from ...engine.view import Owner, View
from ...staff.forecast import Forecast, launched
from ...text import in_a_series, plural
from .contrast import Contrast, Stake
from .report import Orders
from .wording import how_often, largest, place, typed

_NEAR = 3  # cycles
_LIKELY = 0.75  # a share of the futures


def gain(contrast: Contrast, blamed: int | None = None) -> str:
    """If the better orders send more to the system that is `blamed`, it speaks of that one."""
    if blamed is not None and (moves := contrast.better_ones_to(blamed)):
        stake = contrast.stake_in(contrast.view.systems[blamed])
    else:
        stake, moves = contrast.stake(), contrast.added
    if not stake:
        return _of_units(contrast, moves)
    if stake.system.owner is Owner.ME or not contrast.better_ones_to(stake.system.id):
        return _of_holding(contrast, stake)
    return _of_taking(contrast, stake)


def defenders(view: View, system: int, coming: Forecast) -> str:
    """With the way from the number on the map to the number that is met."""
    now = view.systems[system]
    if coming.theirs == now.enemy_units:
        return f"their {coming.theirs}"
    if coming.theirs > now.enemy_units:
        return f"{coming.theirs} (its {now.enemy_units}, and what it builds by then)"
    return f"{coming.theirs} (what is left of their {now.enemy_units} by then)"


def nearness(view: View, system: int, within: float = math.inf) -> str:
    """A clause on the enemy's nearest system, if there is one within so many cycles."""
    trips = {each.id: view.travel[each.id][system] for each in view.systems if each.owner is Owner.ENEMY}
    nearest = min(trips, key=trips.__getitem__, default=None)
    if nearest is None or trips[nearest] > within:
        return ""
    whose = "" if nearest == view.enemy_home else "the enemy at "
    return f", {plural(trips[nearest], 'cycle')} from {whose}{place(view, nearest)}"


def _of_holding(contrast: Contrast, stake: Stake) -> str:
    view, system = contrast.view, stake.system
    means = []
    if (kept := -contrast.roused(system.id)) > 0:
        means.append(f"{kept} more kept at {system.name}")
    for order in contrast.better_ones_to(system.id):
        if view.cycle + view.travel[order.source][system.id] <= stake.cycle:
            means.append(typed(view, [order]))
    it = "it" if len(means) == 1 and kept > 0 else system.name
    return f"With {in_a_series(means)}, in cycle {stake.cycle} {it} is yours {_against(stake)}."


def _of_taking(contrast: Contrast, stake: Stake) -> str:
    view, system = contrast.view, stake.system
    orders = contrast.better_ones_to(system.id)
    if system.owner is Owner.NOBODY and not system.enemy_units:
        return f"With {typed(view, orders)}, by cycle {stake.cycle} {system.name} is yours {_against(stake)}."
    meeting = _meeting(contrast, largest(orders), stake)
    return f"With {typed(view, orders)} you take {system.name} {_against(stake)}: {meeting}."


def _meeting(contrast: Contrast, order: Order, stake: Stake) -> str:
    """What an attack meets by the staff's sums. Where those do not square with the futures, it says why."""
    view, coming = contrast.view, contrast.on_landing(order, contrast.better)
    ours = f"in cycle {coming.cycle} you have {_attackers(contrast, order, coming)}"
    if not coming.theirs:
        return f"{ours} there, to meet whatever more they send"
    forces = f"{ours} against {defenders(view, stake.system.id, coming)}"
    if contrast.will_have_left(order):
        return f"{forces}, but they will likely have sent all but about {contrast.defenders_met(order)} away"
    if coming.odds < 0.5 and contrast.will_have_thinned(order):
        return f"{forces}, but they will likely have sent many away, and later fleets can finish the work"
    if coming.odds < 0.5:
        return f"{forces}, and later fleets can finish the work"
    return forces if stake.at_best >= _LIKELY else f"{forces}, but they may send more"


def _attackers(contrast: Contrast, order: Order, coming: Forecast) -> str:
    """With the way from the orders that are named to the number that fights."""
    view, named = contrast.view, contrast.better_ones_to(order.destination)
    together = sum(each.units for each in named if launched(view, each, view.cycle).arrives == coming.cycle)
    if coming.mine != together:
        return f"{coming.mine} (these {together}, and others of yours)"
    return f"{together}" if together == sum(each.units for each in named) else f"the first {together}"


def _of_units(contrast: Contrast, moves: Orders) -> str:
    """No one system turns on it."""
    cycle, as_given, at_best = contrast.leads()
    deed = _of_a_move(contrast, largest(moves)) if moves else _of_staying(contrast)
    if at_best <= as_given:
        return f"{deed}."
    return f"{deed}, and by cycle {cycle} you are about {plural(at_best - as_given, 'unit')} better off."


def _of_a_move(contrast: Contrast, extra: Order) -> str:
    view, target = contrast.view, contrast.view.systems[extra.destination]
    order = next(order for order in contrast.better if order[:2] == extra[:2])
    coming = contrast.on_landing(order, contrast.better)
    if target.owner is Owner.ME:
        near = nearness(view, target.id, _NEAR)
        return f"{typed(view, [order])} has them at {target.name} in cycle {coming.cycle}{near}"
    if contrast.will_have_left(order):
        return f"{typed(view, [order])} lands when the garrison of {target.name} will likely have left"
    against = f" against {defenders(view, target.id, coming)}" if coming.theirs else ""
    return f"{typed(view, [order])} lands at {place(view, target.id)} in cycle {coming.cycle}{against}"


def _of_staying(contrast: Contrast) -> str:
    source = contrast.view.systems[largest(contrast.dropped).source]
    near = nearness(contrast.view, source.id, _NEAR)
    return f"Kept at {source.name}, they are ready for the next cycle{near}"


def _against(stake: Stake) -> str:
    return f"{how_often(stake.at_best)} (otherwise {how_often(stake.as_given)})"
