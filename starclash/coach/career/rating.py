"""A player's rating on the built-in opponents' scale, by Glickman's Glicko system, and the game that would suit it."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...plugins.rating_scale import PER_LOG_ODDS, expected_score
from ...plugins.sources import Entry

_SLOPE = 1 / PER_LOG_ODDS
_DRIFT = 28  # of a player's strength from one game to the next: people learn
_SYSTEM = 600  # what an extra system is worth, as measured between admiral and original
_NEAR_ENOUGH = 160
_UNLIKELY = 0.05
_SETTLED = 125  # the deviation below which a rating is no longer provisional: after about nine even games
_SCALE = range(-5000, 10_000)  # wider than any bound


class Rating(NamedTuple):
    value: float = 750
    deviation: float = 320

    @property
    def margin(self) -> int:
        """Of a 95% interval."""
        return round(1.96 * self.deviation)

    @property
    def is_settled(self) -> bool:
        return self.deviation <= _SETTLED

    def after(self, against: int, score: float) -> "Rating":
        expected = expected_score(self.value, against)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + _SLOPE**2 * expected * (1 - expected))
        return Rating(self.value + _SLOPE * variance * (score - expected), math.sqrt(variance))


class Interval(NamedTuple):
    """Where the games place a rating, with 95% confidence. After a shutout it is open at one end."""

    low: int | None
    high: int | None

    @property
    def is_closed(self) -> bool:
        return self.low is not None and self.high is not None


def interval(rating: Rating, opponents: Sequence[int], score: float) -> Interval:
    """`score` is the total against opponents of these ratings. A shutout rules out all that make it unlikely."""

    def chance_of_a_win(value: int) -> float:
        return 1 - math.prod(expected_score(against, value) for against in opponents)

    def chance_of_no_loss(value: int) -> float:
        return math.prod(expected_score(value, against) for against in opponents)

    if score == 0:
        return Interval(None, _SCALE[bisect(_SCALE, 1 - _UNLIKELY, key=chance_of_a_win)])
    if score == len(opponents):
        return Interval(_SCALE[bisect(_SCALE, _UNLIKELY, key=chance_of_no_loss) - 1], None)
    return Interval(round(rating.value) - rating.margin, round(rating.value) + rating.margin)


def is_provisional(rating: Rating, placed: Interval) -> bool:
    return not rating.is_settled or not placed.is_closed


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
