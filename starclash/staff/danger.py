"""The danger to one of our systems, from every combination of the landings that are likely there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine.view import Owner
from .enemy.landings import Landing
from .forecast import Forecast

AT_RISK, FALLING = 0.25, 0.6  # chances of losing a system
_MOST_WEIGHED = 5  # landings


class Defeat(NamedTuple):
    """One way of losing a system: by that cycle the attackers outnumber the defenders."""

    chance: float
    cycle: int
    attackers: int
    defenders: int


class Danger(NamedTuple):
    risk: float = 0
    short: int = 0  # the units that would bring the risk below AT_RISK. Under nought, so many can be spared
    defeats: Sequence[Defeat] = ()  # no two of them can both happen


def danger_to(timeline: Sequence[Forecast], landings: Sequence[Landing], most_by: Callable[[int], int]) -> Danger:
    """`most_by` bounds what can land by a cycle, since two departures may be rival guesses at the same units."""
    in_sight = [landing for landing in landings if landing.cycle <= timeline[-1].cycle]
    weighed = sorted(sorted(in_sight, key=weight)[-_MOST_WEIGHED:], key=lambda landing: landing.cycle)
    defeats = []
    # Each has its chance, the units that have landed, and the most by which they have outnumbered the defence.
    futures = [(1.0, 0, -timeline[0].mine)]
    for landing in weighed:
        coming, bound = timeline[landing.cycle - timeline[0].cycle], most_by(landing.cycle)
        struck = []
        for chance, landed, worst in futures:
            landed = min(landed + landing.units, bound)
            excess = landed + coming.theirs - coming.mine
            if excess > 0 >= worst:
                defeats.append(Defeat(chance * landing.chance, coming.cycle, landed + coming.theirs, coming.mine))
            struck.append((chance * landing.chance, landed, max(worst, excess)))
        futures = [(chance * (1 - landing.chance), landed, worst) for chance, landed, worst in futures] + struck
    short = max(_shortfall(futures), timeline[0].theirs - timeline[0].mine)
    if is_lost_in_contact(timeline):
        return Danger(1, max(short, 1), defeats)
    return Danger(sum(defeat.chance for defeat in defeats), short, defeats)


def is_lost_in_contact(timeline: Sequence[Forecast]) -> bool:
    """Whether, with average luck, a system of ours falls to the units that are there already."""
    return any(coming.owner is not Owner.ME for coming in timeline)


def weight(landing: Landing) -> float:
    return landing.units * landing.chance


def _shortfall(futures: list[tuple[float, int, int]]) -> int:
    """Going down from the worst future, the first that is too likely to be ignored."""
    risk = 0.0
    for chance, _, worst in sorted(futures, key=lambda future: -future[2]):
        risk += chance
        if risk >= AT_RISK:
            return worst
    raise AssertionError("the chances add up to 1")
