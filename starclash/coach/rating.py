"""A player's rating on the built-in opponents' scale, by Glickman's Glicko system, and the game that would suit it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ..plugins.ladder import TENFOLD, expected_score
from ..plugins.sources import Entry

_SLOPE = math.log(10) / TENFOLD
_DRIFT = 35  # of a player's strength from one game to the next: people learn
_SYSTEM = 750  # what an extra system is worth, as measured between admiral and original
_NEAR_ENOUGH = 200


class Rating(NamedTuple):
    value: float = 750
    deviation: float = 400

    @property
    def margin(self) -> int:
        """Of a 95% interval."""
        return round(1.96 * self.deviation)

    def after(self, against: int, score: float) -> "Rating":
        expected = expected_score(self.value, against)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + _SLOPE**2 * expected * (1 - expected))
        return Rating(self.value + _SLOPE * variance * (score - expected), math.sqrt(variance))

    def __str__(self) -> str:
        return f"{self.value:.0f} ± {self.margin}"


class Suggestion(NamedTuple):
    opponent: str
    extra: tuple[int, int]  # systems: the player's, then the opponent's
    score: float  # that the player can expect


def suggestion(rating: Rating, ladder: Iterable[Entry]) -> Suggestion:
    """A handicap only where no opponent is near enough without one."""
    options = []
    for entry in ladder:
        for ours, theirs in ((0, 0), (1, 0), (0, 1)):
            strength = (entry.rating or 0) + _SYSTEM * (theirs - ours)
            gap = abs(strength - rating.value) + _NEAR_ENOUGH * (ours + theirs)
            options.append((gap, Suggestion(entry.name, (ours, theirs), expected_score(rating.value, strength))))
    return min(options)[1]
