"""Knowing when to stop a match: sequential probability ratio tests on the sectors' scores."""

import math
from typing import Literal

from .ratings import PRIOR
from .standings import Pairing

MARGIN = 30  # Elo
_ERROR = 0.025  # for each of the two directions
_FEWEST = 8  # sectors, before the normal approximation is trusted

Verdict = Literal["a", "b", "even"]


def verdict(pairing: Pairing) -> Verdict | None:
    """Tests "level" against "better by the margin", once for each entrant."""
    if pairing.half_sector is not None or pairing.whole_sectors.total() < _FEWEST:
        return None
    counts = {score: count + 4 * PRIOR[score] for score, count in pairing.sectors.items()}
    total = sum(counts.values())
    mean = sum(score * count for score, count in counts.items()) / total
    variance = sum((score - mean) ** 2 * count for score, count in counts.items()) / total
    edge = 1 / (1 + 10 ** (-MARGIN / 400)) - 0.5
    for_a, for_b = (total * edge * (2 * lead - edge) / (2 * variance) for lead in (mean - 0.5, 0.5 - mean))
    bound = math.log((1 - _ERROR) / _ERROR)
    return "a" if for_a > bound else "b" if for_b > bound else "even" if max(for_a, for_b) < -bound else None
