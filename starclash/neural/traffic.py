"""A quick estimate of where the enemy's fleets will land, from its public departures and arrivals.

`unseen[age][source]` holds the units that left a system `age` cycles ago and that no arrival has been charged to.
Everything is counted in whole parts of a unit, so that it comes out alike on every platform. `Batch` compiles `charge`
and `spread` as they stand, so they keep to loops and arithmetic.
"""

from collections import defaultdict
from typing import Any

from ..engine.events import Arrived
from ..engine.view import View

PARTS = 16
HORIZON = 10  # the longest trip in a sector that the game lays out
_APPEAL = 144  # of a one-cycle trip. A destination's appeal falls with the square of the trip

Grid = Any  # lists of lists, or an array of two dimensions


def charge(unseen: Grid, travel: Grid, systems: int, destination: int, units: int) -> None:
    """Takes an arrival out of the departures that could have made it."""
    landed = units * PARTS
    candidates = 0
    match, match_trip = -1, 0
    for source in range(systems):
        trip = travel[source][destination]
        candidates += unseen[trip][source]
        if unseen[trip][source] == landed and (match < 0 or trip < match_trip):
            match, match_trip = source, trip

    if match >= 0:  # most departures are one fleet, so an equal count is seldom chance
        unseen[match_trip][match] = 0
    elif candidates:
        kept = max(candidates - landed, 0)
        for source in range(systems):
            trip = travel[source][destination]
            if unseen[trip][source]:  # few are, and dividing is slow
                unseen[trip][source] = unseen[trip][source] * kept // candidates


def spread(unseen: Grid, travel: Grid, systems: int, in_hyperspace: int, pace: int, likely: Grid, most: Grid) -> None:
    """Adds the enemy's landings to two timelines: shared out among the destinations left, and whole at each of them."""
    under_way = 0
    for age in range(1, len(unseen)):
        for source in range(systems):
            if unseen[age][source] and max(travel[source]) > age:
                under_way += unseen[age][source]
    if not under_way:
        return

    for age in range(1, len(unseen)):
        for source in range(systems):
            if not unseen[age][source]:
                continue
            parts = unseen[age][source] * in_hyperspace * PARTS // under_way  # the total is public, so hold to it
            trips = travel[source]
            all_appeal = 0
            for destination in range(systems):
                if trips[destination] > age:
                    all_appeal += appeal(trips[destination], pace)
            for destination in range(systems):
                if trips[destination] > age:
                    slot = beats(trips[destination] - age, pace) - 1
                    likely[destination][slot] += parts * appeal(trips[destination], pace) // all_appeal / PARTS
                    most[destination][slot] += parts / PARTS


def beats(cycles: int, pace: int) -> int:
    """A time in steps of `pace` cycles, rounded up, and no further off than the horizon."""
    return min((cycles + pace - 1) // pace, HORIZON)


def appeal(trip: int, pace: int) -> int:
    return _APPEAL // beats(trip, pace) ** 2


def unseen_of(view: View) -> list[list[int]]:
    """Goes through the public record, cycle by cycle."""
    systems = len(view.systems)
    left: dict[int, list[int]] = defaultdict(lambda: [0] * systems)
    for departure in view.enemy_departures:
        left[departure.cycle][departure.system] += departure.units * PARTS
    landed: dict[int, list[Arrived]] = defaultdict(list)
    for arrival in view.enemy_arrivals:
        landed[arrival.cycle].append(arrival)

    longest = max(map(max, view.travel))
    unseen = [[0] * systems for _ in range(longest + 1)]
    for cycle in range(min(left, default=view.cycle), view.cycle):
        unseen.insert(1, left[cycle])
        unseen.pop()
        for arrival in landed[cycle + 1]:
            charge(unseen, view.travel, systems, arrival.system, arrival.units)
    return unseen
