"""What was wrong with a cycle's orders: its theme, and a sentence on the orders that differ from the better ones."""

from typing import NamedTuple

from ...engine.orders import Order
from ...engine.view import Owner
from ...staff.desk import Desk
from ...staff.enemy.landings import LikelyLandings
from ...staff.enemy.threats import ThreatBoard
from ...staff.ledger import ALARMS, Ledger
from ...text import plural, sentence
from .contrast import Contrast, Stake
from .gains import defenders, gain, nearness
from .report import Fault, Verdict
from .themes import Theme
from .wording import largest, place

_SIZEABLE = 0.3  # of the units that the two sets of orders treat differently


class Error(NamedTuple):
    theme: Theme
    system: int  # that it turns on
    phrase: str
    caveat: str = ""  # a sentence


def explained(contrast: Contrast, verdict: Verdict, weight: float) -> Fault:
    error = error_in(contrast)
    return Fault(
        verdict=verdict,
        theme=error.theme,
        better=contrast.better,
        error=error.phrase,
        reason=" ".join(filter(None, [sentence(error.phrase), error.caveat, gain(contrast, error.system)])),
        system=error.system,
        weight=weight,
    )


def error_in(contrast: Contrast) -> Error:
    """The first theme that fits. Where the better orders save a system, that is the point, whatever else they mend."""
    finders = _losing_fight, _left_open, _failing_strike, _unsettled, _unsupported, _leaving, _idle
    return next(filter(None, (finder(contrast) for finder in finders)), None) or _wrong_way(contrast)


def _losing_fight(contrast: Contrast) -> Error | None:
    """Unless the better orders' point lies where the units that withdraw do not go."""
    stake = contrast.stake()
    for system in contrast.view.systems:
        staying = contrast.staying(system.id)
        is_the_point = not stake or any(order[:2] == (system.id, stake.system.id) for order in contrast.added)
        if 0 < staying < system.enemy_units and is_the_point and _is_sizeable(contrast, contrast.roused(system.id)):
            text = f"you left {staying} at {system.name} to fight their {system.enemy_units}"
            return Error(Theme.LOSING_FIGHT, system.id, text)
    return None


def _failing_strike(contrast: Contrast) -> Error | None:
    """An attack that the better orders call off or add to, and that neither the staff nor the futures believe in."""
    view = contrast.view
    for order in sorted(contrast.given, key=lambda order: -order.units):
        target, coming = view.systems[order.destination], contrast.on_landing(order, contrast.given)
        called_off = sum(each.units for each in contrast.dropped if each.destination == target.id)
        is_changed = _is_sizeable(contrast, called_off) or bool(contrast.better_ones_to(target.id))
        is_attack = target.owner is not Owner.ME and coming.theirs > 0
        if not (is_attack and is_changed) or coming.odds >= 0.5 or contrast.taken_as_given(target.id) >= 0.5:
            continue
        apart = [fleet for fleet in contrast.bound_for(target.id) if fleet.arrives != coming.cycle]
        in_all = "" if coming.mine == order.units else f", {coming.mine} in all,"
        text = f"you sent {order.units} to {target.name}{in_all} to meet {defenders(view, target.id, coming)}"
        if apart and coming.landing + sum(fleet.units for fleet in apart) > coming.theirs:
            other = max(apart, key=lambda fleet: fleet.units)
            text = f"{text} in cycle {coming.cycle}, with your other {other.units} due in cycle {other.arrives}"
            return Error(Theme.OUT_OF_STEP, target.id, text)
        caveat = f"{target.name} goes on building while you fight." if coming.mine > coming.theirs else ""
        return Error(Theme.SMALL_STRIKE, target.id, text, caveat)
    return None


def _left_open(contrast: Contrast) -> Error | None:
    view, stake = contrast.view, contrast.stake()
    if not stake or stake.system.owner is not Owner.ME:
        return None
    system = stake.system
    staying = contrast.staying(system.id)
    danger, caveat = _threat(contrast, stake)
    text = f"you left {staying or 'nothing'} at {place(view, system.id)}, {danger}"
    return Error(Theme.OPEN_HOME if system.id == view.my_home else Theme.OPEN_SYSTEM, system.id, text, caveat)


def _threat(contrast: Contrast, stake: Stake) -> tuple[str, str]:
    """What can reach a system of ours, and why the ledger did not warn of it, if it did not."""
    view, system = contrast.view, stake.system
    if system.enemy_units:
        return f"with their {system.enemy_units} there already", ""
    board = ThreatBoard(view)
    likely = LikelyLandings(view, board)
    is_warned_of = Ledger(view, Desk(contrast.given), board, likely).rows[system.id].verdict in ALARMS
    landings = [landing for landing in likely.at(system.id) if landing.cycle <= stake.cycle]
    trips = view.travel[system.id]
    in_reach = [each for each in view.systems if each.enemy_units and trips[each.id] <= stake.cycle - view.cycle]
    if landings and (is_warned_of or not in_reach):
        landing = max(landings, key=lambda each: each.units * each.chance)
        danger = f"where their fleet from {view.systems[landing.source].name} could land in cycle {landing.cycle}"
        return danger, "" if is_warned_of else "The ledger thought that unlikely."
    caveat = "" if is_warned_of else "The ledger warns only of fleets that have left."
    if not in_reach:
        return "within reach of what they have in hyperspace", caveat
    near = max(in_reach, key=lambda each: each.enemy_units)
    return f"with their {near.enemy_units} at {near.name} {plural(trips[near.id], 'cycle')} away", caveat


def _unsettled(contrast: Contrast) -> Error | None:
    view, order = contrast.view, _main_addition(contrast)
    if not order:
        return None
    target = view.systems[order.destination]
    if target.owner is not Owner.NOBODY or target.enemy_units:
        return None
    bound = contrast.bound_for(target.id)
    if not bound:
        return Error(Theme.UNSETTLED, target.id, f"you sent nothing to settle {target.name}")
    first = min(fleet.arrives for fleet in bound)
    if first > view.cycle + view.travel[order.source][target.id]:
        return Error(Theme.UNSETTLED, target.id, f"you left {target.name} unsettled until cycle {first}")
    text = f"you sent only {sum(fleet.units for fleet in bound)} to settle {target.name}{nearness(view, target.id)}"
    return Error(Theme.WEAK_LANDING, target.id, text)


def _unsupported(contrast: Contrast) -> Error | None:
    """A fleet under way that the better orders would have landed together with."""
    view, order = contrast.view, _main_addition(contrast)
    if not order:
        return None
    alone = contrast.on_landing(order, contrast.given)
    if view.systems[order.destination].owner is Owner.ME or not alone.theirs or alone.odds >= 0.5:
        return None
    if alone.landing < _SIZEABLE * order.units:
        return None
    text = f"you let {alone.landing} land alone at {place(view, order.destination)} in cycle {alone.cycle}"
    return Error(Theme.OUT_OF_STEP, order.destination, text)


def _leaving(contrast: Contrast) -> Error | None:
    view, order = contrast.view, _main_addition(contrast)
    if not order or not contrast.will_have_left(order):
        return None
    text = f"you passed over {place(view, order.destination)}, which was too strong only on paper"
    return Error(Theme.LEAVING, order.destination, text)


def _idle(contrast: Contrast) -> Error | None:
    order = _main_addition(contrast)
    if not order or (contrast.dropped and 2 * contrast.roused(order.source) < order.units):
        return None
    source = contrast.view.systems[order.source]
    staying = contrast.staying(source.id)
    return Error(Theme.IDLE, order.destination, f"you left {staying} idle at {source.name}")


def _wrong_way(contrast: Contrast) -> Error:
    view, addition = contrast.view, _main_addition(contrast)
    diverted = [order for order in contrast.dropped if addition and order.source == addition.source]
    dropped = largest(diverted or contrast.dropped)
    order = next(order for order in contrast.given if order[:2] == dropped[:2])
    trip = plural(view.travel[order.source][order.destination], "cycle")
    source = view.systems[order.source].name
    text = f"you sent {order.units} from {source} on a trip of {trip} to {place(view, order.destination)}"
    return Error(Theme.WRONG_WAY, addition.destination if addition else order.source, text)


def _main_addition(contrast: Contrast) -> Order | None:
    """The units that the better orders add where most is at stake, or else the most that they add anywhere."""
    stake = contrast.stake()
    there = [order for order in contrast.added if stake and order.destination == stake.system.id]
    return largest(there or contrast.added) if contrast.added else None


def _is_sizeable(contrast: Contrast, units: int) -> bool:
    moved = max(sum(order.units for order in orders) for orders in (contrast.added, contrast.dropped))
    return units > 0 and units >= _SIZEABLE * moved
