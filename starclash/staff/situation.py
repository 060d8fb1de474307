"""The figures of the Situation Report."""

from typing import NamedTuple

from ..engine.view import Owner, View


class Strength(NamedTuple):
    systems: int
    productivity: int
    in_hyperspace: int
    deployable: int

    @property
    def total(self) -> int:
        return self.in_hyperspace + self.deployable

    @property
    def next_total(self) -> int:
        return self.total + self.productivity


def situation(view: View) -> tuple[Strength, Strength]:
    """Ours, then theirs."""

    def strength(owner: Owner, in_hyperspace: int, deployable: int) -> Strength:
        outputs = [system.productivity or 0 for system in view.systems if system.owner is owner]
        return Strength(len(outputs), sum(outputs), in_hyperspace, deployable)

    return (
        strength(Owner.ME, sum(fleet.units for fleet in view.my_fleets), sum(s.my_units for s in view.systems)),
        strength(Owner.ENEMY, view.enemy_in_hyperspace, sum(s.enemy_units for s in view.systems)),
    )
