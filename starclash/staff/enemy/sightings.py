"""The likeliest account of the enemy's units in hyperspace, in which each of them is counted once."""

from collections import defaultdict
from typing import NamedTuple

from ...engine.view import View
from .landings import Landing, LikelyLandings
from .reckoning import Reckoning

_MOST_ALTERNATIVES = 3
_RIVAL = 0.5  # of the likeliest landing's chance, from which another is an alternative


class Sighting(NamedTuple):
    """What is thought to be left of one departure."""

    source: int
    departed: int
    units: int
    alternatives: tuple[Landing, ...]  # the likeliest first


def sightings(view: View, likely: LikelyLandings) -> list[Sighting]:
    """The largest first. The departures that are likeliest to be flying still have the first claim to the units."""
    landings: dict[tuple[int, int], list[Landing]] = defaultdict(list)  # by source and cycle
    for landing in likely.landings:
        landings[landing.source, landing.departed].append(landing)
    reckoning = Reckoning(view)
    ahead = {index: landings[left.system, left.cycle] for index, left in enumerate(reckoning.departures)}
    flying = sorted((index for index in reckoning.open if ahead[index]), key=lambda index: -_chance(ahead[index]))
    reckoning.spare_in_turn(flying)
    found = []
    for index in flying:
        if units := reckoning.left[index]:
            left = reckoning.departures[index]
            found.append(Sighting(left.system, left.cycle, units, _alternatives(ahead[index])))
    return sorted(found, key=lambda sighting: -sighting.units)


def _alternatives(landings: list[Landing]) -> tuple[Landing, ...]:
    likeliest = sorted(landings, key=lambda landing: -landing.chance)[:_MOST_ALTERNATIVES]
    return tuple(landing for landing in likeliest if landing.chance >= _RIVAL * likeliest[0].chance)


def _chance(landings: list[Landing]) -> float:
    return sum(landing.chance for landing in landings)
