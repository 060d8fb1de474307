"""The enemy landings to reckon with at each system, each with its chance."""

from typing import NamedTuple

from starclash import Owner, Threat, ThreatBoard, View

from .destinations import Motives
from .style import Style


class Landing(NamedTuple):
    step: int  # cycles from now
    units: float
    chance: float


def expected_landings(view: View, style: Style) -> list[list[Landing]]:
    landings: list[list[Landing]] = [[] for _ in view.systems]
    threats = ThreatBoard(view).threats if view.enemy_in_hyperspace else ()
    scouts = _scouts(view, style, threats, landings)
    motives = Motives(view, threats)
    # The board gives the most that each departure can still hold, and not all can hold that much at once.
    share = view.enemy_in_hyperspace / max(1, sum([threat.units for threat in threats]))
    for threat, scouting in zip(threats, scouts):
        units = threat.units * share**0.5 - scouting
        if units < 0.5:
            continue
        odds = [
            motives.odds(threat, system, cycle) * (style.alarm if view.systems[system].owner is Owner.ME else 1.0)
            for system, cycle in threat.landings
        ]
        total: float = sum(odds)
        for (system, cycle), weight in zip(threat.landings, odds):
            step, chance = cycle - view.cycle, weight / total
            if chance > 0.02 and step <= style.sight:
                joining = 0.0
                if view.systems[system].owner is Owner.ME:
                    lacking = 1.4 * motives.defenders(threat, system, cycle) - motives.converging[system, cycle]
                    joining = max(0.0, min(lacking, style.escort * _in_reach(view, system, step)))
                landings[system].append(Landing(step, units + joining, chance))
    return landings


def _in_reach(view: View, system: int, step: int) -> int:
    return sum([s.enemy_units for s, trip in zip(view.systems, view.travel[system]) if 0 < trip <= step])


def _scouts(view: View, style: Style, threats: tuple[Threat, ...], landings: list[list[Landing]]) -> list[float]:
    """Adds a lone scout for each unexplored system, and returns how many of them each threat accounts for."""
    empty = {s.id for s in view.systems if s.owner is Owner.NOBODY}
    counts, chance = [0.0] * len(threats), min(style.scouting, 0.95)
    for index, threat in enumerate(threats):
        for system, cycle in threat.landings:
            if system in empty and counts[index] + chance <= threat.units:
                empty.remove(system)
                counts[index] += chance
                landings[system].append(Landing(cycle - view.cycle, 1.0, chance))
    for system in sorted(empty):
        if trips := [trip for s, trip in zip(view.systems, view.travel[system]) if trip and s.owner is Owner.ENEMY]:
            landings[system].append(Landing(min(trips), 1.0, chance))
    return counts
