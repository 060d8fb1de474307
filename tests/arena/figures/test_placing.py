"""A place on the ladder claims only what the games show. The expected values are worked out with pencil and paper."""

import math

import pytest

from starclash.arena.figures.placing import Meeting, placing, placings
from starclash.arena.figures.standings import Pairing, Standings
from starclash.arena.games.schedule import Tournament
from starclash.plugins.discovery import by_name
from starclash.plugins.rating_scale import TENFOLD
from starclash.plugins.sources import Entry, Source
from tests.support import plugin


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


ORIGINAL = by_name("original")
MINE = Entry("mine", "", Source("file", "mine.py", ""), rating=2000)


def placed(entries, first_ones_games, **settings):
    standings = Standings(Tournament(entries, ("a", "b"), games=40, seed=1, **settings))
    standings.pairings[0, 1] = first_ones_games
    return placings(standings)


@pytest.mark.parametrize("newcomer", [MINE, ORIGINAL._replace(options="nerve=2")], ids=["a plugin", "a variant"])
def test_only_a_built_in_opponent_as_it_ships_is_an_anchor_and_it_may_be_named_first_or_last(newcomer):
    """A score of 30 in 40 is a lead of 400 log 3 = 191, and its Wilson's interval runs from 22 to 360."""
    expected = [(941, 772, 1110), (750, 750, 750)]
    assert placed((newcomer, ORIGINAL), Pairing(wins=28, losses=8, draws=3, unfinished=1)) == expected
    assert placed((ORIGINAL, newcomer), Pairing(wins=8, losses=28, draws=3, unfinished=1)) == expected[::-1]


def test_games_at_a_handicap_place_nobody():
    assert placed((MINE, ORIGINAL), Pairing(wins=30, losses=10), extra=(1, 0)) == [(None, None, None)] * 2
    assert placed((MINE, ORIGINAL), Pairing(wins=30, losses=10), extra=(1, 1))[0].rating == 941


def test_the_games_against_every_anchor_count():
    """Twice 20 games against one rating are as good as 40."""
    halves = [Meeting(750, Pairing(wins=20)), Meeting(750, Pairing(wins=10, losses=10))]
    assert placing(halves) == (941, 772, 1110)
