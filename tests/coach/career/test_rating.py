"""The player's rating. The expected values are worked out with pencil and paper."""

import pytest

from starclash.coach.career.rating import Rating, interval, suggestion
from starclash.plugins.discovery import built_in


def test_a_shutout_gives_the_bound_at_which_it_has_one_chance_in_twenty():
    # Odds of 19 to 1 are 400 log 19 = 511.5 points. Ten losses have that chance at 0.7411 each, or 182.7 points.
    assert interval(Rating(), [750], 0) == (None, 1262) and interval(Rating(), [750], 1) == (238, None)
    assert interval(Rating(), [0] * 10, 0) == (None, -182)
    assert interval(Rating(800, 100), [750, 750], 1) == (604, 996)


def test_a_rating_settles_where_its_results_put_it():
    rating = Rating()
    for game in range(60):
        rating = rating.after(1400, game % 2)
    assert abs(rating.value - 1400) < 60 and rating.margin < Rating().margin / 3


def test_the_suggestion_is_an_even_game_with_a_handicap_only_off_the_ends_of_the_ladder():
    ladder = built_in().entries
    for entry in ladder:
        assert suggestion(Rating(entry.rating), ladder) == (entry.name, (0, 0), 0.5)
    assert suggestion(Rating(2400), ladder)[:2] == ("sovereign", (0, 1))


@pytest.mark.parametrize(("score", "value"), [(1, 1564.4), (0.5, 1474.9), (0, 1385.4)])
def test_a_game_moves_a_rating_by_glickos_formula(score, value):
    """The drift makes the variance 200² + 28² = 40,784. At a chance of 0.64006 the game's own is 130,990."""
    assert Rating(1500, 200).after(1400, score) == pytest.approx((value, 176.35), abs=0.1)


def test_a_newcomer_may_stand_anywhere_near_original():
    assert (Rating().value, Rating().margin) == (750, 627)


@pytest.mark.parametrize(
    ("value", "extra", "lead"),
    [(400, (1, 0), 0), (610, (1, 0), 210), (630, (0, 0), -370), (1370, (0, 0), 370), (1390, (0, 1), -210)],
)
def test_a_system_is_worth_600_and_is_given_only_if_it_brings_the_game_160_closer(value, extra, lead):
    only = built_in().entries[0]._replace(rating=1000)
    assert suggestion(Rating(value), [only]) == (only.name, extra, pytest.approx(1 / (1 + 10 ** (-lead / 400))))
