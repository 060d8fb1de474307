"""What a net thinks of many positions at once, and the orders that follow from it."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ..engine.orders import Order
from .architecture import PORTIONS
from .features import Array

TEMPERATURE = 0.5  # training explores at 1. Play is surer of itself, yet still hard to foresee

Orders = tuple[Order, ...]

# Gumbel noise for each value of a byte. Rounding hides the last digits, in which platforms' logarithms differ.
_NOISE = np.array([round(-1024 * math.log(-math.log((byte + 0.5) / 256))) / 1024 for byte in range(256)], np.float32)


class Opinion(NamedTuple):
    """Every array's first axis is that of the observations."""

    garrisons: Array
    moves: Array
    scouts: Array
    chance: Array
    prospect: Array  # its lead in units and output, and what it expects to add: from about -1.5 to 1.5


class Whims(NamedTuple):
    """The noise that turns an opinion into a choice. The same whims make like choices in like positions."""

    moves: Array = 0
    scouts: Array = 0

    @classmethod
    def drawn(cls, seats: int, systems: int, rng: Random, temperature: float = TEMPERATURE) -> "Whims":
        def noise(options: int) -> Array:
            thrown = np.frombuffer(rng.randbytes(seats * systems * options), np.uint8)
            return temperature * _NOISE[thrown].reshape(seats, systems, options)

        return cls(noise(systems * PORTIONS), noise(systems) - noise(systems))


def chosen(opinion: Opinion, whims: Whims, travel: Array) -> Array:
    """The units that are sent, by seat, source and destination, just as `action` would divide them."""
    systems = np.arange(len(travel))
    destination, portion = np.divmod((opinion.moves + whims.moves).argmax(-1), PORTIONS)
    main = (destination[..., None] == systems) & (travel > 0)
    wanted = (opinion.scouts + whims.scouts > 0) & ~main

    rank = np.argsort(np.argsort(travel, kind="stable"))
    is_nearer = (rank[:, :, None] < rank[:, None, :]).astype(np.float32)
    served_first = np.matmul(wanted.swapaxes(0, 1).astype(np.float32), is_nearer).swapaxes(0, 1)
    scouts = wanted & (served_first < opinion.garrisons[..., None])
    left = opinion.garrisons - scouts.sum(-1)
    return scouts + main * ((left * (portion + 1) + PORTIONS - 1) // PORTIONS)[..., None]


def favourite(opinion: Opinion, travel: Array) -> Orders:
    """The orders that it likes best at first sight, given its opinion of one position."""
    (sent,) = chosen(opinion, Whims(), travel)
    return as_orders(sent)


def as_orders(sent: Array) -> Orders:
    return tuple(Order(source, target, int(sent[source, target])) for source, target in np.argwhere(sent).tolist())


def as_table(orders: Sequence[Order], systems: int) -> Array:
    sent = np.zeros((systems, systems), int)
    for source, destination, units in orders:
        sent[source, destination] += units
    return sent
