"""Ratings and their intervals. The expected values are worked out with pencil and paper."""

import math
import random

import pytest

from starclash.arena.figures.ratings import rate
from starclash.plugins.rating_scale import expected_score
from tests.arena.figures.scores import pairing


def test_a_rating_follows_the_score_and_stays_finite_at_a_hundred_percent():
    first, second = rate({(0, 1): pairing([1, 1, 1, 0] * 200)}, 2)
    assert first.elo - second.elo == pytest.approx(400 * math.log10(3), abs=2)
    perfect, _ = rate({(0, 1): pairing([1] * 100)}, 2)
    assert 100 < perfect.low < perfect.elo < perfect.high < 2000


def test_intervals_respect_the_pairing():
    """Sectors that one seat always wins say that the two are level; sectors that one entrant sweeps say little."""
    (split, _), (swept, _) = (rate({(0, 1): pairing(scores * 25)}, 2) for scores in ([1, 0, 1, 0], [1, 1, 0, 0]))
    assert split.high - split.low < (swept.high - swept.low) / 5


def test_intervals_cover_the_truth_about_95_times_in_100():
    dice, truth = random.Random(1), 200 * math.log10(0.7 / 0.3)
    ratings = [rate({(0, 1): pairing([int(dice.random() < 0.7) for _ in range(100)])}, 2)[0] for _ in range(60)]
    assert sum(rating.low <= truth <= rating.high for rating in ratings) >= 53


def test_half_an_imagined_sector_tempers_a_single_win():
    """With it, one sector that was swept scores 1.25 to 0.25, and 400 log 5 = 279.6."""
    assert [rating.elo for rating in rate({(0, 1): pairing([1, 1])}, 2)] == [139.8, -139.8]


def test_each_of_three_ratings_earns_the_points_that_were_scored():
    """Bradley and Terry's condition, in a circle of wins. Each pairing is 4 sectors, and the imagined half."""
    sweep, split = [1, 1], [1, 0]
    pairings = {(0, 1): pairing(sweep * 4), (1, 2): pairing(sweep * 2 + split * 2), (0, 2): pairing(split * 3 + [0, 0])}
    elos = [rating.elo for rating in rate(pairings, 3)]
    earned = [sum(4.5 * expected_score(own, other) for other in elos) - 4.5 / 2 for own in elos]
    assert earned == pytest.approx([4.25 + 1.75, 0.25 + 3.25, 1.25 + 2.75], abs=0.01)
    assert sum(elos) == pytest.approx(0, abs=0.2)


def test_the_interval_of_many_games_is_that_of_a_normal_law():
    """400 sectors that score 0 or 1 have an error of 0.025, which is 17.4 in the lead, and half that in each rating."""
    level, _ = rate({(0, 1): pairing([1, 1, 0, 0] * 200)}, 2)
    assert level == pytest.approx((0, -1.96 * 8.7, 1.96 * 8.7), abs=1.5)
