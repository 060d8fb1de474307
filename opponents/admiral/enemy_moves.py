"""The few things that the enemy may do at one system, each with its chance."""

import math
from itertools import accumulate
from typing import NamedTuple

from starclash import Owner, View

from .arithmetic import fsum, power
from .enemy_landings import Landing
from .style import Style

_BRANCHES = 3  # landings that are weighed as coming or not; the rest count at their average
_UNLIKELY = 0.025


class Future(NamedTuple):
    chance: float
    landing: list[float]  # enemy units, by step


def futures(landings: list[Landing], horizon: int) -> list[Future]:
    near = [landing for landing in landings if landing.step <= horizon]
    near.sort(key=lambda landing: -landing.units * math.sqrt(landing.chance * abs(1 - landing.chance)))
    average = [0.0] * (horizon + 1)
    for step, units, chance in near[_BRANCHES:]:
        average[step] += units * chance
    found = [Future(1.0, average)]
    for step, units, chance in near[:_BRANCHES]:
        comes = [Future(future.chance * chance, list(future.landing)) for future in found]
        for future in comes:
            future.landing[step] += units
        found = [Future(future.chance * (1 - chance), future.landing) for future in found] + comes
    found = [future for future in found if future.chance > _UNLIKELY]
    total = fsum([future.chance for future in found])
    return [Future(future.chance / total, future.landing) for future in found]


def menace(view: View, target: int, landings: list[list[Landing]], horizon: int, style: Style) -> list[float]:
    """By step: the enemy units that have not yet left for the target, but could have come by then."""
    coming = [0.0] * (horizon + 1)
    for system, trip in zip(view.systems, view.travel[target]):
        if 0 < trip <= horizon:
            weight = power(style.fading, trip - 1)
            output = (system.productivity or 0) if system.owner is Owner.ENEMY else 0
            coming[trip] += (system.enemy_units + output) * weight
            for step in range(trip + 1, horizon + 1):
                coming[step] += style.build_up * output * weight
            for step, units, chance in landings[system.id]:
                if step + trip <= horizon:
                    coming[step + trip] += style.follow_up * units * chance * weight
    return list(accumulate(coming))
