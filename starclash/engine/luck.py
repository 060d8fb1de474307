"""Every roll of the dice, as a pure function of the seed, the cycle, the system and the purpose.

Stored games depend on these exact numbers, and test vectors pin them.
"""

import hashlib
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")

SEEDS = range(2**128)
FACES = 2**32  # a roll is a whole number below this


def rolls(seed: int, cycle: int, purpose: str, count: int) -> tuple[int, ...]:
    """The first `count` rolls for a purpose. A system's id says which of them are its own.

    SHAKE is one-way, so no number of rolls gives the seed away.
    """
    stream = _seeded(seed).copy()
    stream.update(f"{cycle}/{purpose}".encode())
    return struct.unpack(f">{count}I", stream.digest(4 * count))


@lru_cache(maxsize=4)  # copying a hash is quicker than starting one
def _seeded(seed: int) -> Any:
    return hashlib.shake_128(f"starclash/{seed}/".encode())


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
