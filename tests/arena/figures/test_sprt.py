"""When a match may stop. The expected values are worked out with pencil and paper."""

import pytest

from starclash.arena.figures.sprt import Sprt
from tests.arena.figures.scores import pairing


def test_the_sprts_ratio_is_that_of_two_normal_laws():
    """The prior adds two sectors, spread over the five scores. A lead of 100 scores 0.64006."""
    ratio = Sprt((0, 100)).ratio(pairing([1, 1] * 15 + [1, 0] * 20 + [0, 0] * 5))
    mean, variance = 26 / 42, (15.6 + 0.2 * 0.5625 + 20.4 * 0.25 + 0.2 * 0.0625) / 42 - (26 / 42) ** 2
    assert ratio == pytest.approx(42 * ((mean - 0.5) ** 2 - (mean - 0.64006) ** 2) / (2 * variance), rel=1e-3)


@pytest.mark.parametrize(
    ("bounds", "scores", "verdict", "rejected"),
    [
        ((0, 300), [1, 1] * 20, "high", [0]),
        ((0, 300), [1, 0] * 20, "low", [300]),
        ((100, 300), [1, 1] * 20, "high", [100]),
        ((0, 300), [1, 1] * 8, "high", [0]),
        (None, [1, 1] * 20, "a", [0]),
        (None, [0, 0] * 20, "b", [0]),
        (None, [1, 0] * 100, "even", [-30, 30]),
        (None, [1, 1, 0, 0, 1, 0] * 4, None, []),
        ((0, 300), [1, 1] * 7, None, []),
        ((0, 300), [1, 1] * 20 + [1], None, []),
    ],
)
def test_an_sprt_says_what_it_has_rejected(bounds, scores, verdict, rejected):
    assert (Sprt(bounds).verdict(pairing(scores)), Sprt(bounds).rejected(pairing(scores))) == (verdict, rejected)


@pytest.mark.parametrize(
    ("scores", "ratio", "verdict"),
    [
        ([1, 1, 1, 0] * 6, 3.35, None),
        ([1, 1, 1, 0] * 7, 4.07, "high"),
        ([1, 0] * 9, -3.65, None),
        ([1, 0] * 10, -4.35, "low"),
    ],
)
def test_it_decides_at_odds_of_39_to_1(scores, ratio, verdict):
    """That is Wald's limit for an error of 2.5% either way, and its logarithm is 3.664."""
    test = Sprt((0, 100))
    assert (round(test.ratio(pairing(scores)), 2), test.verdict(pairing(scores))) == (ratio, verdict)


def test_without_bounds_it_tests_a_lead_of_30_for_whichever_is_ahead():
    ahead, behind = pairing([1, 1, 1, 0] * 5), pairing([0, 0, 0, 1] * 5)
    assert Sprt().ratio(ahead) == pytest.approx(Sprt().ratio(behind)) == Sprt((0, 30)).ratio(ahead)


def test_its_ratio_changes_sign_with_the_order_of_the_bounds():
    games = pairing([1, 1, 1, 0] * 5)
    assert Sprt((50, 200)).ratio(games) == pytest.approx(-Sprt((200, 50)).ratio(games))
