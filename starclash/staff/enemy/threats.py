"""The threat board: what the public record says about enemy units in hyperspace."""

from functools import cached_property
from typing import NamedTuple

from ...engine.view import View
from .reckoning import Reckoning


class Threat(NamedTuple):
    """One enemy departure that may not have landed yet."""

    source: int
    departed: int
    units: int  # the most of them that can still be in hyperspace
    landings: tuple[tuple[int, int], ...]  # each system and cycle still possible, soonest first


class ThreatBoard:
    """Each bound is sound, and as tight as the reckoning's window allows: some choice of destinations reaches it."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._reckoning = Reckoning(view)
        self._bounds: dict[int, dict[int, int]] = {}

    @cached_property
    def threats(self) -> tuple[Threat, ...]:
        """Oldest first."""
        view, reckoning, found = self._view, self._reckoning, []
        for index in reckoning.open:
            reckoning.spare([index], {index}, set())
            if units := reckoning.left[index]:
                left = reckoning.departures[index]
                landings = sorted((left.cycle + trip, system) for system, trip in enumerate(view.travel[left.system]))
                ahead = tuple((system, cycle) for cycle, system in landings if cycle > view.cycle)
                found.append(Threat(left.system, left.cycle, units, ahead))
        return tuple(found)

    def most(self, system: int, cycle: int, launching: bool = False) -> int:
        """The most units now in hyperspace that can land at `system` by `cycle`.

        With `launching`, it adds the garrisons that could get there by leaving in this cycle.
        """
        if system not in self._bounds:
            self._bounds[system] = self._bound(system)
        units = max((units for by, units in self._bounds[system].items() if by <= cycle), default=0)
        if launching:
            view = self._view
            units += sum(s.enemy_units for s in view.systems if 0 < view.travel[s.id][system] <= cycle - view.cycle)
        return units

    def _bound(self, system: int) -> dict[int, int]:
        view, reckoning = self._view, self._reckoning
        due: dict[int, list[int]] = {}
        for index in reckoning.open:
            left = reckoning.departures[index]
            if (cycle := left.cycle + view.travel[left.system][system]) > view.cycle:
                due.setdefault(cycle, []).append(index)
        bounds: dict[int, int] = {}
        spared: set[int] = set()
        hopeless: set[int] = set()
        for cycle in sorted(due):
            spared.update(due[cycle])
            reckoning.spare(due[cycle], spared, hopeless)
            bounds[cycle] = sum(reckoning.left[index] for index in spared)
        return bounds
