"""Where an enemy fleet is likely to be bound, judged by how things stood when it left."""

from typing import NamedTuple

from starclash import Arrived, Departed, Fought, Owner, Produced, Taken, Threat, View

from .arithmetic import exp, fsum, log

# The log-odds for each of `Motives.clues`, fitted to the sparring pool's games by tools/fit_destinations.py.
WEIGHTS = (
    *(2.4, -0.7, -0.05, -0.17, -0.92, -0.94, -1.21, -0.63, -0.64, 0.21),  # an attack
    *(-0.54, 0.52, 1.71, 0.33, -0.92),  # a reinforcement
    *(0.81, -0.83, -0.84),  # a scout
)
_RECALL = 500  # events; enough for any trip in a sector that was not made by hand


class Past(NamedTuple):
    owners: list[Owner]
    mine: list[int]
    depth: list[float]  # how far each system lay from ours


class Motives:
    def __init__(self, view: View, threats: tuple[Threat, ...]) -> None:
        self.view = view
        self.past = _rewind(view, {threat.departed for threat in threats})
        self.converging: dict[tuple[int, int], int] = {}
        for threat in threats:
            for landing in threat.landings:
                self.converging[landing] = self.converging.get(landing, 0) + threat.units

    def odds(self, threat: Threat, system: int, cycle: int) -> float:
        total = 0.0
        for index, clue in self.clues(threat, system, cycle):
            total += WEIGHTS[index] * clue
        return exp(max(total, -30.0))

    def defenders(self, threat: Threat, system: int, cycle: int) -> int:
        """What the enemy had to expect there."""
        output = self.view.systems[system].productivity or 0
        return self.past[threat.departed].mine[system] + output * (cycle - threat.departed)

    def clues(self, threat: Threat, system: int, cycle: int) -> list[tuple[int, float]]:
        """Each with its place in WEIGHTS. Attacks, reinforcements and scouts have clues of their own."""
        view, then = self.view, self.past[threat.departed]
        trip, size = log(cycle - threat.departed) * 3, log(threat.units)
        output = log(view.systems[system].productivity or 1)
        if then.owners[system] is Owner.ME:
            defenders = log(self.defenders(threat, system, cycle) + 1)
            alone, together = size - defenders, log(self.converging[system, cycle]) - defenders
            return [
                (0, 1.0),
                (1, trip),
                (2, output),
                (3, float(system == view.my_home)),
                (4, max(0.0, 0.2 - alone)),
                (5, max(0.0, 0.2 - together)),
                (6, max(0.0, alone - 0.7)),
                (7, size),
                (8, float(view.systems[system].owner is Owner.ENEMY)),
                (9, float(system == view.my_home) * size),
            ]
        if then.owners[system] is Owner.ENEMY:
            forward = then.depth[threat.source] - then.depth[system]
            return [
                (10, trip),
                (11, max(-1.0, min(3.0, forward))),
                (12, float(then.mine[system] > 0)),
                (13, float(system == view.enemy_home)),
                (14, then.depth[system] - min(then.depth)),
            ]
        return [(15, 1.0), (16, trip), (17, size)]


def _rewind(view: View, cycles: set[int]) -> dict[int, Past]:
    """Undoes the record, latest event first, back to each of `cycles`."""
    owners, mine = [s.owner for s in view.systems], [s.my_units for s in view.systems]
    events, past = list(view.history[-_RECALL:]), {}
    for cycle in sorted(cycles, reverse=True):
        # A departure bears the cycle of its order, and every other event that of the next.
        while events and events[-1].cycle + isinstance(events[-1], Departed) > cycle:
            event = events.pop()
            if isinstance(event, (Produced, Arrived)):
                mine[event.system] -= event.units * (event.side == view.side)
            elif isinstance(event, Departed):
                mine[event.system] += event.units * (event.side == view.side)
            elif isinstance(event, Fought):
                mine[event.system] += event.losses[view.side]
            elif isinstance(event, Taken):
                before = Owner.ME if event.previous == view.side else Owner.ENEMY
                owners[event.system] = Owner.NOBODY if event.previous is None else before
        ours = [system for system, owner in enumerate(owners) if owner is Owner.ME] or [view.my_home]
        depth = [-log(fsum([1 / 2 ** row[system] for system in ours]) / len(ours)) * 1.44 for row in view.travel]
        past[cycle] = Past(list(owners), [max(0, units) for units in mine], depth)
    return past
