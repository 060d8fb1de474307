"""Knowing when to stop a match: sequential probability ratio tests on the sectors' scores."""

import math
from typing import Literal, NamedTuple

from ...plugins.rating_scale import expected_score
from .ratings import PRIOR
from .standings import Pairing

MARGIN = 30  # Elo
_ERROR = 0.025  # for each of the two directions
LIMIT = math.log((1 - _ERROR) / _ERROR)  # a log-likelihood ratio beyond this, either way, decides
_FEWEST = 8  # sectors, before the normal approximation is trusted

Verdict = Literal["a", "b", "even", "low", "high"]


class Sprt(NamedTuple):
    """Tests the first entrant's lead at one bound against the other.

    Without bounds it tests "level" against "better by the margin", once for each entrant.
    """

    bounds: tuple[float, float] | None = None  # Elo

    def ratio(self, pairing: Pairing) -> float:
        if self.bounds:
            return _log_likelihood_ratio(pairing, *self.bounds)
        return max(_log_likelihood_ratio(pairing, 0, lead) for lead in (MARGIN, -MARGIN))

    def verdict(self, pairing: Pairing) -> Verdict | None:
        if pairing.half_sectors or pairing.whole_sectors.total() < _FEWEST:
            return None
        ratio = self.ratio(pairing)
        if abs(ratio) <= LIMIT:
            return None
        if self.bounds:
            return "high" if ratio > 0 else "low"
        if ratio < 0:
            return "even"
        return "a" if pairing.score > 0.5 else "b"

    def rejected(self, pairing: Pairing) -> list[float]:
        """The leads that the games have ruled out. The true one need not be near the one that is left."""
        low, high = self.bounds or (0, 0)
        leads: dict[Verdict | None, list[float]] = {"even": [-MARGIN, MARGIN], "high": [low], "low": [high], None: []}
        return leads.get(self.verdict(pairing), [0])


def _log_likelihood_ratio(pairing: Pairing, null_elo: float, other_elo: float) -> float:
    counts = {score: count + 4 * PRIOR[score] for score, count in pairing.sectors.items()}
    total = sum(counts.values())
    mean = sum(score * count for score, count in counts.items()) / total
    variance = sum((score - mean) ** 2 * count for score, count in counts.items()) / total
    null, other = expected_score(null_elo, 0), expected_score(other_elo, 0)
    return total * (other - null) * (2 * mean - null - other) / (2 * variance)
