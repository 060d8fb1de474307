"""Whom the net meets at each table of a round: itself, a past self, a hunter, an idle enemy or other opponents."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

import numpy as np

from ...neural.architecture import Weights
from ...plugins.discovery import by_name
from ...plugins.sources import Entry
from .experience import Experience, gather
from .policy import Nets
from .recipe import Recipe
from .tables import BatchTable, EngineTable

# `admiral` is measured against and never learned from, so that one score shows what carries over.
_SCRIPTED = ("aggressive", "aggressive", "original", "original", "original", "captain", "commodore")


class Booking(NamedTuple):
    """One table of one round. With neither a rival nor opponents, the net plays itself unless the enemy is idle."""

    systems: int
    seed: int
    rival: Weights | None = None
    opponents: tuple[Entry, ...] = ()
    is_idle: bool = False


def league_round(members: Sequence[Weights], recipe: Recipe, number: int, rng: np.random.Generator) -> list[Booking]:
    seniority = np.arange(1, len(members) + 1)  # the newer, the oftener
    bookings = []
    for table in _free_tables(recipe, number, rng):
        draw = rng.random()
        if draw < recipe.league_share:
            table = table._replace(rival=members[rng.choice(len(members), p=seniority / seniority.sum())])
        elif draw < recipe.league_share + recipe.idle_share:
            table = table._replace(is_idle=True)
        bookings.append(table)
    if number % recipe.scripted_every == 0:  # first, since it takes the longest
        bookings.insert(0, Booking(recipe.systems[0], _seed(rng), opponents=tuple(map(by_name, _SCRIPTED))))
    return bookings


def hunting_round(quarry: Weights | Entry, recipe: Recipe, number: int, rng: np.random.Generator) -> list[Booking]:
    """Against one opponent, and nobody else."""
    if isinstance(quarry, Entry):
        return [table._replace(opponents=(quarry,)) for table in _free_tables(recipe, number, rng)]
    return [table._replace(rival=quarry) for table in _free_tables(recipe, number, rng)]


def play_booking(nets: Nets, recipe: Recipe, booking: Booking) -> list[Experience]:
    """It depends on its arguments alone, so any process may play it."""
    rng = np.random.default_rng(booking.seed)
    if booking.opponents:
        with closing(EngineTable(booking.systems, recipe, rng, booking.opponents)) as table:
            return gather(table, nets, recipe, rng, is_even=False)
    is_even = booking.rival is None and not booking.is_idle
    batch = BatchTable(booking.systems, recipe, rng, sides=2 if is_even else 1, rival=booking.rival)
    return gather(batch, nets, recipe, rng, is_even)


def _free_tables(recipe: Recipe, number: int, rng: np.random.Generator) -> list[Booking]:
    places = range(number * recipe.tables, (number + 1) * recipe.tables)
    return [Booking(recipe.systems[place % len(recipe.systems)], _seed(rng)) for place in places]


def _seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**63))
