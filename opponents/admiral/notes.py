"""The plan in plain sentences, for the player's hint."""

from collections import Counter

from starclash import Order, Owner, View

from .operations import Operation


def describe(view: View, operations: list[Operation], moves: list[Order]) -> list[str]:
    landings: dict[tuple[int, int], Counter[tuple[int, int]]] = {}
    for target, step, legs in operations:
        for source, wait, units in legs:
            landings.setdefault((target, step), Counter())[wait, source] += units
    notes = [_operation(view, target, step, legs) for (target, step), legs in landings.items()]
    return [*notes, *[_move(view, move) for move in moves]] or ["Stand fast: no move would gain anything yet."]


def _operation(view: View, target: int, step: int, legs: Counter[tuple[int, int]]) -> str:
    system = view.systems[target]
    verb = {Owner.ME: "Defend", Owner.ENEMY: "Take", Owner.NOBODY: "Claim"}[system.owner]
    parts = [
        f"{units} from {view.systems[source].name} {_when(view, wait)}"
        for (wait, source), units in sorted(legs.items())
    ]
    force = parts[0] if len(parts) == 1 else f"{legs.total()}: {', '.join(parts)}"
    return f"{verb} {system.name} in cycle {view.cycle + step} with {force}."


def _when(view: View, wait: int) -> str:
    return "now" if wait == 0 else "next cycle" if wait == 1 else f"in cycle {view.cycle + wait}"


def _move(view: View, move: Order) -> str:
    source, target = view.systems[move.source], view.systems[move.destination]
    if source.enemy_units:
        return f"Withdraw {move.units} from the fight at {source.name} to {target.name}."
    purpose = "where they are better placed" if target.owner is Owner.ME else "to help take it"
    return f"Move {move.units} from {source.name} to {target.name}, {purpose}."
