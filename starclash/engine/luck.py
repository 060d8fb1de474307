"""Every roll of the dice, as a pure function of the seed, the cycle, the system and the purpose.

Stored games depend on these exact numbers, and test vectors pin them.
"""

import hashlib
import struct
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _hashlib import HASHXOF

T = TypeVar("T")

SEEDS = range(2**128)
FACES = 2**32  # a roll is a whole number below this
_BYTES = 4  # of a roll


def rolls(seed: int, cycle: int, purpose: str, count: int) -> tuple[int, ...]:
    """The first `count` rolls for a purpose. A system's id says which of them are its own."""
    return _reader(count)(_stream(seed, cycle, purpose, count))


def rolls_at(seed: int, cycle: int, purpose: str, each: int, systems: Sequence[int]) -> list[tuple[int, ...]]:
    """The rolls of just these systems, which are in rising order, where every system has `each`."""
    stream, read = _stream(seed, cycle, purpose, each * (systems[-1] + 1)), _reader(each)
    return [read(stream, _BYTES * each * system) for system in systems]


def _stream(seed: int, cycle: int, purpose: str, count: int) -> bytes:
    """SHAKE is one-way, so no number of rolls gives the seed away."""
    shake = _seeded(seed).copy()
    shake.update(f"{cycle}/{purpose}".encode())
    return shake.digest(_BYTES * count)


@lru_cache(maxsize=4)  # copying a hash is quicker than starting one
def _seeded(seed: int) -> "HASHXOF":
    return hashlib.shake_128(f"starclash/{seed}/".encode())


@cache
def _reader(count: int) -> Callable[..., tuple[int, ...]]:
    return struct.Struct(f">{count}I").unpack_from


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
