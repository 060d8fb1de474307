"""Where the enemy's fleets are probably going: three logistic models, fitted by tools/fit_landings.py.

The first gives each possible landing its appeal. The second weighs that against the departure's other landings, and
against the signs that its units have landed already. The third pools a system's landings, which are not independent.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.events import Taken
from ...engine.view import Owner, System, View
from .landing_weights import APPEAL, CHANCE, POOLED
from .reckoning import since
from .threats import Threat, ThreatBoard

_CLUES_OF_A_KIND = 9
_SLIGHT = 1e-9  # keeps a certainty's odds finite
_KINDS = {Owner.ME: 0, Owner.ENEMY: 1, Owner.NOBODY: 2}  # an attack, a reinforcement, a scout


class Landing(NamedTuple):
    """The chance that some of one departure lands at a system, which it would do in this cycle."""

    source: int
    departed: int
    units: int  # a likely size, since a departure may be several fleets
    system: int
    cycle: int
    chance: float


class LikelyLandings:
    """It knows only what is in hyperspace already."""

    def __init__(self, view: View, board: ThreatBoard | None = None) -> None:
        clues = Clues(view, board or ThreatBoard(view))
        self.landings = tuple(landing for threat in clues.threats for landing in _landings_of(threat, clues))
        self._by_system: list[list[Landing]] = [[] for _ in view.systems]
        for landing in self.landings:
            self._by_system[landing.system].append(landing)

    def at(self, system: int) -> Sequence[Landing]:
        return self._by_system[system]

    def chance(self, system: int, cycle: int) -> float:
        """That any enemy fleet lands there by that cycle."""
        chances = [landing.chance for landing in self.at(system) if landing.cycle <= cycle]
        return _logistic(_weighed(POOLED, clues_of_pooling(chances))) if chances else 0


class Clues:
    def __init__(self, view: View, board: ThreatBoard) -> None:
        self.threats = board.threats if view.enemy_in_hyperspace else ()
        self._view = view
        earliest = min((threat.departed for threat in self.threats), default=view.cycle)
        self._left = {(each.system, each.cycle): each.units for each in since(view.enemy_departures, earliest)}
        self._arrivals = since(view.enemy_arrivals, earliest)
        recent = view.history[-60 * (view.cycle - earliest + 1) :]  # few cycles have more events than that
        self._takings = [event for event in recent if isinstance(event, Taken)]
        self._converging = Counter[tuple[int, int]]()
        for threat in self.threats:
            self._converging.update(dict.fromkeys(threat.landings, threat.units))
        self._doubt = math.log(sum(threat.units for threat in self.threats) / (view.enemy_in_hyperspace or 1) or 1)
        ours = [system.id for system in view.systems if system.owner is Owner.ME] or [view.my_home]
        self._from_front = [min(trips[system] for system in ours) for trips in view.travel]

    def of_appeal(self, threat: Threat, system: int, cycle: int) -> tuple[int, list[float]]:
        """The first of the weights that apply, and the clues. Each kind of landing has weights of its own."""
        view, target = self._view, self._view.systems[system]
        kind = self._owner_in(threat.departed, target)
        size, trip = math.log(threat.units), math.log(cycle - threat.departed)
        clues = [1, trip, size, math.log(target.productivity or 1), system in (view.my_home, view.enemy_home)]
        if kind is Owner.ME:
            defenders = math.log(target.my_units + (target.productivity or 0) * (cycle - view.cycle) + 1)
            together = math.log(self._converging[system, cycle])
            clues += [max(0, defenders - size), max(0, defenders - together), max(0, size - defenders)]
            clues += [target.owner is Owner.ENEMY]
        elif kind is Owner.ENEMY:
            forward = self._from_front[threat.source] - self._from_front[system]
            clues += [max(-2, min(forward, 3)), self._from_front[system], math.log(target.enemy_units + 1)]
            clues += [target.my_units > 0 or target.owner is Owner.ME]
        else:
            clues += [target.owner is Owner.ME, target.owner is Owner.ENEMY, threat.units == 1, size * trip]
        return _KINDS[kind] * _CLUES_OF_A_KIND, clues

    def of_chance(self, threat: Threat) -> list[list[float]]:
        """For each of the threat's landings."""
        appeals = []
        for system, cycle in threat.landings:
            first, clues = self.of_appeal(threat, system, cycle)
            appeals.append(_weighed(APPEAL[first : first + _CLUES_OF_A_KIND], clues))
        together = math.log(sum(map(math.exp, appeals)))
        shared = self._of_being_under_way(threat)
        shares = [math.exp(appeal - together) for appeal in appeals]
        return [[1, appeal, math.log(share), share, *shared] for appeal, share in zip(appeals, shares)]

    def _of_being_under_way(self, threat: Threat) -> list[float]:
        trips, left = self._view.travel[threat.source], self._left[threat.source, threat.departed]
        fitting = [each.units for each in self._arrivals if 0 < trips[each.system] == each.cycle - threat.departed]
        is_needed = threat.units > self._view.enemy_in_hyperspace * (math.exp(self._doubt) - 1)
        could_have_landed = min(1, sum(fitting) / left)
        return [
            self._doubt,
            is_needed,
            left in fitting,
            could_have_landed,
            could_have_landed * self._doubt,
            threat.units / left,
            math.log(threat.units),
            math.log(len(threat.landings)),
        ]

    def _owner_in(self, cycle: int, system: System) -> Owner:
        for taking in self._takings:
            if taking.system == system.id and taking.cycle > cycle:
                return {self._view.side: Owner.ME, None: Owner.NOBODY}.get(taking.previous, Owner.ENEMY)
        return system.owner


def clues_of_pooling(chances: Sequence[float]) -> list[float]:
    if_independent = 1 - math.prod(1 - chance for chance in chances)
    return [1, _log_odds(if_independent), _log_odds(max(chances))]


def _landings_of(threat: Threat, clues: Clues) -> Iterator[Landing]:
    chances = [_logistic(_weighed(CHANCE, row)) for row in clues.of_chance(threat)]
    fleets = max(1, int(sum(chances)))
    for (system, cycle), chance in zip(threat.landings, chances):
        yield Landing(threat.source, threat.departed, math.ceil(threat.units / fleets), system, cycle, chance)


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _log_odds(chance: float) -> float:
    return math.log((chance + _SLIGHT) / (1 - chance + _SLIGHT))


def _weighed(weights: Sequence[float], clues: Sequence[float]) -> float:
    return sum([weight * clue for weight, clue in zip(weights, clues)])
