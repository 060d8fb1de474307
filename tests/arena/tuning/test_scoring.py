"""The interval around a tuned score."""

import pytest

from starclash.arena.tuning.scoring import estimate


@pytest.mark.parametrize(
    ("samples", "ends", "expected"),
    [
        ([0.25, 0.75] * 4, (), (0.5, 0.2934, 0.7066)),  # ten with the two ends, and a deviation of 1/3
        ([0] * 8, (-1, 1), (0, -0.2922, 0.2922)),  # of the root of 2/9
        ([1, 1], (), (1, 0.26, 1)),  # four, with a mean of 3/4 and a deviation of 1/2
        ([0, 0], (), (0, 0, 0.74)),
    ],
)
def test_an_estimate_is_a_normal_interval_with_an_imagined_sample_at_each_end(samples, ends, expected):
    assert estimate(samples, *ends) == expected


def test_an_estimate_is_never_certain_and_narrows_with_more_games():
    few, many = estimate([1] * 5), estimate([1] * 500)
    assert few.low < many.low < many.score == many.high == 1
