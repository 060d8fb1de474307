"""The enemy landings to reckon with at each system, each with its chance."""

from typing import NamedTuple

from starclash import Owner, Threat, ThreatBoard, View

from .arithmetic import fsum, power
from .destinations import Motives
from .style import Style

_NEGLIGIBLE = 0.02
_SCOUTED = 0.95  # the chance that a scout makes for an unexplored system


class Landing(NamedTuple):
    step: int  # cycles from now
    units: float
    chance: float


def expected_landings(view: View, style: Style) -> list[list[Landing]]:
    landings: list[list[Landing]] = [[] for _ in view.systems]
    threats = ThreatBoard(view).threats if view.enemy_in_hyperspace else ()
    motives = Motives(view, threats)
    for threat, scouts in zip(threats, _scouts(view, threats, landings)):
        if (units := threat.units - scouts) < 0.5:
            continue
        odds = [
            power(motives.odds(threat, system, cycle), style.conviction)
            * (style.alarm if view.systems[system].owner is Owner.ME else 1.0)
            for system, cycle in threat.landings
        ]
        total = fsum(odds)
        for (system, cycle), weight in zip(threat.landings, odds):
            step, chance = cycle - view.cycle, weight / total
            if chance > _NEGLIGIBLE and step <= style.sight:
                landings[system].append(Landing(step, units, chance))
    return landings


def _scouts(view: View, threats: tuple[Threat, ...], landings: list[list[Landing]]) -> list[float]:
    """Adds a lone scout for each unexplored system, and returns how many of them each threat accounts for."""
    empty = {s.id for s in view.systems if s.owner is Owner.NOBODY}
    counts = [0.0] * len(threats)
    for index, threat in enumerate(threats):
        for system, cycle in threat.landings:
            if system in empty and counts[index] + _SCOUTED <= threat.units:
                empty.remove(system)
                counts[index] += _SCOUTED
                landings[system].append(Landing(cycle - view.cycle, 1.0, _SCOUTED))
    for system in sorted(empty):
        if trips := [trip for s, trip in zip(view.systems, view.travel[system]) if trip and s.owner is Owner.ENEMY]:
            landings[system].append(Landing(min(trips), 1.0, _SCOUTED))
    return counts
