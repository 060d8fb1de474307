"""The plan in plain sentences, for the player's hint."""

import textwrap
from collections import Counter

from starclash import Order, Owner, View

from .operations import Operation

_LONGEST_NOTE = 200  # characters; the game cuts off any more
_VERBS = {Owner.ME: "Reinforce", Owner.ENEMY: "Attack", Owner.NOBODY: "Claim"}

Wave = Counter[tuple[int, int]]  # the units that land together, by their wait and their source


def describe(view: View, operations: list[Operation], moves: list[Order]) -> list[str]:
    waves: dict[int, dict[int, Wave]] = {}  # by target and step
    for target, step, legs in operations:
        wave = waves.setdefault(target, {}).setdefault(step, Counter())
        for source, wait, units in legs:
            wave[wait, source] += units
    sentences = [sentence for target, by_step in waves.items() for sentence in _campaign(view, target, by_step)]
    sentences += [_move(view, move) for move in moves]
    notes = [note for sentence in sentences for note in textwrap.wrap(sentence, _LONGEST_NOTE, break_on_hyphens=False)]
    return notes or ["Stand fast: no move would gain anything yet."]


def _campaign(view: View, target: int, waves: dict[int, Wave]) -> list[str]:
    system = view.systems[target]
    first, *later = [f"in cycle {view.cycle + step} with {_force(view, waves[step])}." for step in sorted(waves)]
    return [f"{_VERBS[system.owner]} {system.name} {first}", *[f"Follow up {wave}" for wave in later]]


def _force(view: View, wave: Wave) -> str:
    fleets = [_fleet(view, source, wait, units) for (wait, source), units in sorted(wave.items())]
    return fleets[0] if len(fleets) == 1 else f"{wave.total()}: {', '.join(fleets)}"


def _fleet(view: View, source: int, wait: int, units: int) -> str:
    """A later fleet may count on units that are still to be built, or to land."""
    system = view.systems[source]
    when = {0: "now", 1: "next cycle"}.get(wait, f"in cycle {view.cycle + wait}")
    shortfall = f" ({system.my_units} there so far)" if units > system.my_units else ""
    return f"{units} from {system.name} {when}{shortfall}"


def _move(view: View, move: Order) -> str:
    source, target = view.systems[move.source], view.systems[move.destination]
    if source.enemy_units:
        return f"Withdraw {move.units} from the fight at {source.name} to {target.name}."
    purpose = "where they are better placed" if target.owner is Owner.ME else "to help take it"
    return f"Move {move.units} from {source.name} to {target.name}, {purpose}."
