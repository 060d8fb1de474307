"""Matching the enemy's public arrivals to its public departures.

Every unit that arrived left some system exactly one trip earlier. The ways to account for all arrivals so
are the flows of a transport problem, and whatever a flow leaves over is still in hyperspace. The reckoning
holds one such flow, and moves from it to others along augmenting paths.

It looks back over a window, so that a long game costs no more than a short one. The units that landed before the window
count as one arrival, which any departure that is early enough may have fed.
"""

import copy
from bisect import bisect_left
from collections import deque
from collections.abc import Container, Iterable, Sequence
from operator import attrgetter
from typing import TypeVar

from ...engine.events import Arrived, Departed
from ...engine.view import View

WINDOW = 4  # in longest trips

Tally = TypeVar("Tally", Arrived, Departed)


class Reckoning:
    """Departures are known by their places in `departures`."""

    def __init__(self, view: View) -> None:
        longest = max(map(max, view.travel))
        first_cycle = view.cycle - WINDOW * longest
        arrivals = since(view.enemy_arrivals, first_cycle)
        self.departures = departures = since(view.enemy_departures, first_cycle - longest)
        self.left = [departure.units for departure in departures]  # not matched to any arrival
        self.open = [index for index, d in enumerate(departures) if d.cycle + max(view.travel[d.system]) > view.cycle]
        self._fed: list[dict[int, int]] = [{} for _ in departures]  # units, by arrival
        self._candidates: list[list[int]] = []  # the departures that fit each arrival, oldest first

        landed_earlier = sum(self.left) - sum(landed.units for landed in arrivals) - view.enemy_in_hyperspace
        early = [index for index, d in enumerate(departures) if d.cycle + 1 < first_cycle]
        self._account_for(landed_earlier, early)
        by_place = {(d.system, d.cycle): index for index, d in enumerate(departures)}
        for landed in arrivals:
            trips = enumerate(row[landed.system] for row in view.travel)
            places = [(source, landed.cycle - trip) for source, trip in trips if trip]
            self._account_for(landed.units, sorted(by_place[place] for place in places if place in by_place))
        # Units whose every landing is past must all have arrived.
        self.spare(self.open, set(self.open), set())
        self._forget_the_settled()

    def copy(self) -> "Reckoning":
        """Far quicker than a new one."""
        twin = copy.copy(self)
        twin.left, twin._fed = self.left.copy(), [fed.copy() for fed in self._fed]
        return twin

    def spare(self, departures: Iterable[int], spared: Container[int], hopeless: set[int]) -> None:
        """Leaves over as many of `departures` as can be, at no cost to any of `spared`.

        `hopeless` gathers the arrivals that are no use, and holds good for as long as `spared` only grows.
        """
        for departure in departures:
            fed = self._fed[departure]
            while (arrival := next((a for a in fed if a not in hopeless), None)) is not None:
                if relieved := self._draw(arrival, fed[arrival], spared, hopeless):
                    self._feed(departure, arrival, -relieved)

    def spare_in_turn(self, departures: Iterable[int]) -> None:
        """The record may not say whose units have landed. Departures that come earlier keep more of theirs."""
        spared: set[int] = set()
        hopeless: set[int] = set()
        for departure in departures:
            spared.add(departure)
            self.spare([departure], spared, hopeless)

    def _account_for(self, units: int, candidates: list[int]) -> None:
        """Adds an arrival."""
        self._candidates.append(candidates)
        while units > 0 and (found := self._draw(len(self._candidates) - 1, units, (), set())):
            units -= found

    def _draw(self, arrival: int, wanted: int, spared: Container[int], hopeless: set[int]) -> int:
        """Finds further units for an arrival, if need be by handing others' arrivals along."""
        came_by: dict[int, tuple[int, int] | None] = {arrival: None}
        queue = deque([arrival])
        while queue:
            here = queue.popleft()
            for departure in self._candidates[here]:
                if self.left[departure] and departure not in spared:
                    return self._shift(departure, here, wanted, came_by)
                for other in self._fed[departure]:
                    if other not in came_by and other not in hopeless:
                        came_by[other] = departure, here
                        queue.append(other)
        hopeless.update(came_by)
        return 0

    def _shift(self, donor: int, last: int, wanted: int, came_by: dict[int, tuple[int, int] | None]) -> int:
        moves, arrival = [], last
        while step := came_by[arrival]:
            moves.append((step[0], arrival, step[1]))
            arrival = step[1]
        units = min(wanted, self.left[donor], *(self._fed[departure][away] for departure, away, _ in moves))
        self._feed(donor, last, units)
        for departure, away, toward in moves:
            self._feed(departure, away, -units)
            self._feed(departure, toward, units)
        return units

    def _feed(self, departure: int, arrival: int, units: int) -> None:
        fed = self._fed[departure]
        fed[arrival] = fed.get(arrival, 0) + units
        self.left[departure] -= units
        if not fed[arrival]:
            del fed[arrival]

    def _forget_the_settled(self) -> None:
        """Drops the departures that no path can lead on from, so that searches stay short in a long game."""
        fits: list[list[int]] = [[] for _ in self.departures]
        feeders: list[list[int]] = [[] for _ in self._candidates]
        for arrival, candidates in enumerate(self._candidates):
            for departure in candidates:
                fits[departure].append(arrival)
                if arrival in self._fed[departure]:
                    feeders[arrival].append(departure)
        useful, queue = set(self.open), list(self.open)
        while queue:
            reached = {feeder for arrival in fits[queue.pop()] for feeder in feeders[arrival]} - useful
            useful |= reached
            queue += reached
        self._candidates = [[d for d in candidates if d in useful] for candidates in self._candidates]


def since(tallies: Sequence[Tally], cycle: int) -> list[Tally]:
    return list(tallies[bisect_left(tallies, cycle, key=attrgetter("cycle")) :])
