"""The rules once more, in numpy: many guesses at one side's game, all stepped together.

`Batch` does the like in compiled code, which the base install lacks. Side 0 is ours here, whichever we play.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine.battle import LEAST_SHARE, SHARE_SPREAD
from ...engine.ending import Aim
from ...engine.luck import FACES
from ...engine.position import GROWTH_ODDS, MAX_PRODUCTIVITY, MAX_UNITS
from ...engine.view import Owner, View
from ...staff.enemy.guessing import Secrets
from ..features import Array

US, THEM, NOBODY = 0, 1, -1
_SIDES = np.array([US, THEM])[:, None]
_NUMBERS = {Owner.ME: US, Owner.ENEMY: THEM, Owner.NOBODY: NOBODY}


class Dice(NamedTuple):
    """One cycle's, each from 0 up to 1."""

    growth: Array  # [future, system]
    aim: Array  # [future, side, system]: of the fire that this side takes
    rounding: Array

    @classmethod
    def thrown(cls, futures: int, systems: int, rng: Random) -> "Dice":
        def rolls(*shape: int) -> Array:
            return np.frombuffer(rng.randbytes(4 * math.prod(shape)), "<u4").reshape(shape) / FACES

        return cls(rolls(futures, systems), rolls(futures, 2, systems), rolls(futures, 2, systems))


class Futures:
    """Every array's first axis is the future. One that has ended runs on, but its `result` stays."""

    def __init__(self, view: View, guesses: Sequence[Secrets]) -> None:
        count, systems = len(guesses), len(view.systems)
        self.view, self.cycle = view, view.cycle
        self.travel = np.array(view.travel)
        self.owners = np.tile([_NUMBERS[system.owner] for system in view.systems], (count, 1))
        self.productivity = np.array([guess.productivity for guess in guesses])
        garrisons = [[s.my_units for s in view.systems], [s.enemy_units for s in view.systems]]
        self.units = np.tile(garrisons, (count, 1, 1))  # [future, side, system]
        self.strengths = self.units  # as the last battles began
        self.result = np.full(count, np.nan)  # 1, 0 or a half, once it is over

        # By future, side, cycles since leaving, source and destination.
        self.flying = np.zeros((count, 2, self.travel.max(), systems, systems), np.float32)
        for future, guess in enumerate(guesses):
            for side, fleets in ((US, view.my_fleets), (THEM, guess.fleets)):
                for fleet in fleets:
                    self.flying[future, side, view.cycle - fleet.departed, fleet.source, fleet.destination] += (
                        fleet.units
                    )

    def held(self) -> Array:
        """By future, side and system: whether that side owns it."""
        return self.owners[:, None] == _SIDES

    def totals(self) -> Array:
        """By future and side: all its units."""
        return self.units.sum(-1) + self.flying.sum((2, 3, 4))

    def step(self, sent: Array, dice: Dice) -> None:
        """`sent` has the units ordered, by future, side, source and destination."""
        owners_before = self.owners
        self.cycle += 1
        self.units = self.units - sent.sum(-1)
        self._produce(dice)
        self._fly(sent)
        self._fight(dice)
        self._change_hands()
        self._check_home(US, self.view.my_home, owners_before)
        self._check_home(THEM, self.view.enemy_home, owners_before)
        self.result = np.where(np.isnan(self.result), self._judge(), self.result)

    def _produce(self, dice: Dice) -> None:
        self.units = self.units + self.held() * self.productivity[:, None]
        grows = (self.owners != NOBODY) & (dice.growth < 1 / GROWTH_ODDS) & (self.productivity < MAX_PRODUCTIVITY)
        self.productivity = self.productivity + grows

    def _fly(self, sent: Array) -> None:
        flying = self.flying
        flying[:, :, 0] = sent
        due = self.travel == np.arange(1, flying.shape[2] + 1)[:, None, None]
        landed = np.einsum("fpasd,asd->fpd", flying, due.astype(flying.dtype))
        self.flying = np.roll(flying * ~due, 1, axis=2)
        self.units = np.minimum(self.units + landed.astype(int), MAX_UNITS)

    def _fight(self, dice: Dice) -> None:
        self.strengths = self.units
        fire = self.units[:, ::-1] * (LEAST_SHARE + SHARE_SPREAD * dice.aim) + dice.rounding
        self.units = np.maximum(self.units - fire.astype(int), 0)

    def _change_hands(self) -> None:
        ours, theirs = self.units[:, US] > 0, self.units[:, THEM] > 0
        owners = np.where(ours == theirs, self.owners, np.where(ours, US, THEM))
        captured = (owners != self.owners) & (self.owners != NOBODY)
        self.productivity = np.where(captured, _halved(self.productivity), self.productivity)
        self.owners = owners

    def _check_home(self, side: int, home: int, owners_before: Array) -> None:
        before, now = owners_before[:, home, None], self.owners[:, home, None]
        others = (self.owners == side) & (np.arange(len(self.travel)) != home)
        affected = others & (before != now) & (before != NOBODY)
        changed = np.where(now == side, np.minimum(2 * self.productivity, MAX_PRODUCTIVITY), _halved(self.productivity))
        self.productivity = np.where(affected, changed, self.productivity)

    def _judge(self) -> Array:
        alive = self.totals() > 0
        by_elimination = (1.0 + alive[:, US] - alive[:, THEM]) / 2
        return np.where(alive.all(-1), self._by_goal(), by_elimination)

    def _by_goal(self) -> Array:
        goal, met = self.view.goal, np.full(len(self.result), np.nan)
        if goal is None:
            return met
        pursuer = US if goal.side == self.view.side else THEM
        if goal.cycle is not None and self.cycle >= goal.cycle:
            met[:] = goal.kind in (Aim.HOLD, Aim.KEEP)
        if goal.kind is Aim.TAKE:
            met[self.owners[:, goal.system] == pursuer] = 1
        elif goal.kind is Aim.KEEP:
            met[self.owners[:, goal.system] != pursuer] = 0
        return met if pursuer == US else 1 - met


def _halved(productivity: Array) -> Array:
    return (productivity + 1) // 2
