"""A figure claims only what the games show. The expected values are worked out by hand."""

import math
import random

import pytest

from starclash.arena.figures.placing import Meeting, placing
from starclash.arena.figures.ratings import rate
from starclash.arena.figures.sprt import Sprt
from starclash.arena.figures.standings import Pairing
from starclash.arena.games.result import Result
from starclash.arena.games.schedule import Fixture
from starclash.plugins.rating_scale import TENFOLD
from tests.support import plugin


def pairing(scores):
    tally = Pairing()
    for number, score in enumerate(scores):
        tally.add(Result(Fixture(0, 1, number), {1: 0, 0: 1, 0.5: None}[score], False, 1, ()))
    return tally


def lead_for(score):
    return TENFOLD * math.log10(score / (1 - score))


def test_a_place_on_the_ladder_has_wilsons_interval():
    """For 15 of 20, that is from 0.5313 to 0.8881."""
    found = placing([Meeting(750, Pairing(wins=30, losses=10))])
    assert found == pytest.approx([750 + lead_for(score) for score in (0.75, 0.5313, 0.8881)], abs=1)


def test_a_shutout_gives_only_a_bound():
    odds = 1.96**2 / 10  # at the end of Wilson's interval for 0 of 10
    assert placing([Meeting(750, Pairing(losses=20))]) == (None, None, round(750 + TENFOLD * math.log10(odds)))
    assert placing([Meeting(750, Pairing(wins=20))]) == (None, round(750 - TENFOLD * math.log10(odds)), None)
    assert placing([Meeting(750, Pairing(unfinished=20))]) == placing([]) == (None, None, None)


def test_one_that_sweeps_a_weak_opponent_and_is_swept_by_a_strong_one_stands_between_them():
    found = placing([Meeting(0, Pairing(wins=20)), Meeting(1500, Pairing(losses=20))])
    assert 0 < found.low < found.rating == 750 < found.high < 1500


def test_a_shutout_is_told_as_a_bound(cli, tmp_path):
    words = plugin(tmp_path, "1 / 0"), "captain", "--games", 10, "--jobs", 1, "--trust"
    out = cli("arena", *words)[1]
    assert "mine at most" in out and "or less. Without a win" in out and " to " not in out.partition("Score")[0]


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
        (None, [0, 0] * 20, "b", [0]),
        (None, [1, 0] * 100, "even", [-30, 30]),
        (None, [1, 1, 0, 0, 1, 0] * 4, None, []),
        ((0, 300), [1, 1] * 7, None, []),
        ((0, 300), [1, 1] * 20 + [1], None, []),
    ],
)
def test_an_sprt_says_what_it_has_rejected(bounds, scores, verdict, rejected):
    assert (Sprt(bounds).verdict(pairing(scores)), Sprt(bounds).rejected(pairing(scores))) == (verdict, rejected)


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
