"""One number for how a net fares against the whole ladder."""

from collections.abc import Sequence

from ...plugins.rating_scale import expected_score
from ...storage.nets import Tally

WEAKEST, STRONGEST = 0, 1800


def strength(tallies: Sequence[Tally]) -> int:
    """The rating at which these games would be expected to give the points that they gave."""
    points = sum(tally.points for tally in tallies)

    def expected(rating: int) -> float:
        return sum(tally.games * expected_score(rating, tally.rating) for tally in tallies)

    return min(range(WEAKEST, STRONGEST + 1, 10), key=lambda rating: abs(expected(rating) - points))
