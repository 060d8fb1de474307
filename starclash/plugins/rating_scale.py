"""The one scale of ratings, which is Elo's: the opponents', the arena's and the player's."""

import math

TENFOLD = 400  # a gap this wide gives odds of ten to one
PER_LOG_ODDS = TENFOLD / math.log(10)


def expected_score(rating: float, against: float) -> float:
    return float(1 / (1 + 10 ** ((against - rating) / TENFOLD)))
