"""The few things that the enemy may do at one system, each with its chance."""

from starclash import Owner, System, View

from .intelligence import Landing
from .style import Style

_BRANCHES = 3  # landings that are weighed as coming or not; the rest count at their average
_UNLIKELY = 0.025


class Future:
    def __init__(self, chance: float, landing: list[float], vacated: bool = False, relieved: bool = False) -> None:
        self.chance = chance
        self.landing = landing  # enemy units, by step
        self.vacated = vacated  # the garrison keeps moving on until we come
        self.relieved = relieved  # help lands together with our attack


def futures(system: System, landings: list[Landing], horizon: int, style: Style) -> list[Future]:
    near = [landing for landing in landings if landing.step <= horizon]
    near.sort(key=lambda landing: -landing.units * (landing.chance * abs(1 - landing.chance)) ** 0.5)
    branches = _BRANCHES - (system.owner is Owner.ENEMY)
    average = [0.0] * (horizon + 1)
    for step, units, chance in near[branches:]:
        average[step] += units * chance
    found = [Future(1.0, average)]
    for step, units, chance in near[:branches]:
        for future in list(found):
            comes = Future(future.chance * chance, list(future.landing))
            comes.landing[step] += units
            future.chance -= comes.chance
            found.append(comes)
    if system.owner is Owner.ENEMY:
        for future in list(found):
            found.append(Future(future.chance * style.relieves, future.landing, relieved=True))
            found.append(Future(future.chance * style.vacates, future.landing, vacated=True))
            future.chance *= max(0.1, 1 - style.relieves - style.vacates)
    found = [future for future in found if future.chance > _UNLIKELY]
    total: float = sum([future.chance for future in found])
    for future in found:
        future.chance /= total
    return found


def garrisons_in_reach(view: View, target: int, horizon: int, style: Style) -> tuple[list[float], list[float]]:
    """By step: the relief that could answer an attack of ours, and the menace to the system while we hold it."""
    relief, menace = [0.0] * (horizon + 2), [0.0] * (horizon + 2)
    for system, trip in zip(view.systems, view.travel[target]):
        if 0 < trip <= horizon:
            theirs = system.enemy_units + (system.productivity or 0) * (system.owner is Owner.ENEMY)
            weight: float = style.fading ** (trip - 1)
            menace[trip] += theirs * weight
            # An answer leaves a cycle after the departure that it answers.
            menace[trip + 1] -= style.support * system.my_units * weight
            relief[trip + 1] += style.relief * theirs
    for step in range(1, horizon + 1):
        relief[step] += relief[step - 1]
        menace[step] += menace[step - 1]
    return relief, menace
