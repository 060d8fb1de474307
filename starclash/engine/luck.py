"""Every roll of the dice, as a pure function of the seed, the cycle, the system and the purpose.

Stored games depend on these exact numbers, and test vectors pin them.
"""

import hashlib
import struct
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from .sector import SIDES

T = TypeVar("T")

SEEDS = range(2**128)
FACES = 2**32  # a roll is a whole number below this
BATTLE_ROLLS = 4  # for each system: the aim and the rounding of side 0's losses, and then of side 1's


def rolls(seed: int, cycle: int, purpose: str, count: int) -> tuple[int, ...]:
    """The first `count` rolls for a purpose. SHAKE is one-way, so no number of them gives the seed away."""
    layout = f">{count}I"
    shake = hashlib.shake_128(f"starclash/{seed}/{cycle}/{purpose}".encode())
    return struct.unpack(layout, shake.digest(struct.calcsize(layout)))


class Luck(NamedTuple):
    """The rolls for one Resolution Phase. Each system has its own, whether it needs them or not."""

    growth: Sequence[int]
    battle: Sequence[int]

    def battle_rolls(self, system: int, side: int) -> tuple[int, int]:
        """The aim and the rounding of that side's losses."""
        place = BATTLE_ROLLS * system + 2 * side
        return self.battle[place], self.battle[place + 1]


def luck_of(seed: int, cycle: int, systems: int) -> Luck:
    """For the phase that begins `cycle`."""
    return Luck(rolls(seed, cycle, "growth", systems), rolls(seed, cycle, "battle", BATTLE_ROLLS * systems))


def opponents_seed(seed: int, cycle: int, side: int) -> int:
    """For the dice in a side's View."""
    return rolls(seed, cycle, "opponent", len(SIDES))[side]


class SetupDice:
    """Rolls one after another, for laying out a sector."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._thrown = 0

    def between(self, low: int, high: int) -> int:
        self._thrown += 1
        (roll,) = rolls(self._seed, 0, f"setup/{self._thrown}", 1)
        return low + roll * (high - low + 1) // FACES

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.between(0, len(left) - 1)) for _ in options]
