"""The scale of opponents' `rating`."""

TENFOLD = 500  # a gap this wide gives odds of about ten to one


def expected_score(rating: float, against: float) -> float:
    return float(1 / (1 + 10 ** ((against - rating) / TENFOLD)))
