"""The enemy landings to reckon with at each system, each with its chance."""

from typing import NamedTuple

from starclash import LikelyLandings, Owner, Threat, ThreatBoard, View

from .arithmetic import fsum, power
from .style import Style

_NEGLIGIBLE = 0.02
_SLIGHT = 0.0001
_SCOUTED = 0.95  # the chance that a scout makes for an unexplored system


class Landing(NamedTuple):
    step: int  # cycles from now
    units: float
    chance: float


def expected_landings(view: View, style: Style) -> list[list[Landing]]:
    landings: list[list[Landing]] = [[] for _ in view.systems]
    board = ThreatBoard(view)
    threats = board.threats if view.enemy_in_hyperspace else ()
    chances = {(each.source, each.departed, each.system): each.chance for each in LikelyLandings(view, board).landings}
    for threat, scouts in zip(threats, _scouts(view, threats, landings)):
        if (units := threat.units - scouts) < 0.5:
            continue
        odds = [
            _odds(chances[threat.source, threat.departed, system], view.systems[system].owner, style)
            for system, _ in threat.landings
        ]
        total = fsum(odds)
        for (system, cycle), weight in zip(threat.landings, odds):
            step, chance = cycle - view.cycle, weight / total
            if chance > _NEGLIGIBLE and step <= style.sight:
                landings[system].append(Landing(step, units, chance))
    return landings


def _odds(chance: float, owner: Owner, style: Style) -> float:
    """The staff's chance is rounded, since its last bits differ between computers, and a seed must repeat a game."""
    chance = min(max(round(chance, 4), _SLIGHT), 1 - _SLIGHT)
    odds = power(chance / (1 - chance), style.conviction)
    return odds * style.alarm if owner is Owner.ME else odds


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
