"""The running totals of a tournament."""

from pathlib import Path

import pytest

from starclash.arena.figures import standings as standings_module
from starclash.arena.figures.standings import Entrant, Pairing, Standings
from starclash.arena.games.result import Result, Showing
from starclash.arena.games.schedule import Fixture, Tournament
from starclash.plugins.discovery import by_name

SOUND = Showing({}, 0)
ILLEGAL = Showing({}, 0, illegal=2, complaint="an illegal order")
CRASHED = Showing({}, 0, forfeit="exception", complaint="a crash")


def game(number, winner, showings=(SOUND, SOUND), unfinished=False, adjudicated=False):
    return Result(Fixture(0, 1, number), winner, unfinished, 10, showings, adjudicated)


def standings_after(*results):
    """Each game's replay is named by its number."""
    standings = Standings(Tournament((by_name("original"), by_name("random")), ("a", "b"), len(results), seed=1))
    for result in results:
        standings.add(result, lambda result=result: Path(str(result.fixture.number)))
    return standings


def test_games_are_counted_by_their_ending_and_sectors_by_their_mean_score():
    """The games come in any order, and the last sector still lacks one."""
    standings = standings_after(
        *(game(0, 0), game(2, 0, adjudicated=True), game(1, None), game(3, 0, adjudicated=True)),
        *(game(4, 1), game(5, None, unfinished=True), game(6, 1), game(7, None), game(8, None, unfinished=True)),
        *(game(9, 0), game(10, 0)),
    )
    pairing = standings.pairings[0, 1]
    assert (pairing.wins, pairing.losses, pairing.draws, pairing.unfinished) == (5, 2, 2, 2)
    assert (pairing.games, pairing.score) == (11, 7 / 11)
    assert pairing.sectors == {0: 0, 0.25: 2, 0.5: 0, 0.75: 2, 1: 1.5}
    assert (standings.games, standings.cycles, standings.adjudicated) == (11, 110, 2)


def test_a_game_that_was_cut_short_is_no_draw():
    pairing = standings_after(game(0, None, unfinished=True)).pairings[0, 1]
    assert (pairing.draws, pairing.unfinished) == (0, 1)


def test_no_games_are_an_even_score():
    assert Pairing().score == 0.5


def test_conduct_follows_an_entrant_from_seat_to_seat_and_its_first_loss_is_kept():
    first, second = standings_after(game(0, 0, (ILLEGAL, SOUND)), game(1, 1, (SOUND, ILLEGAL)), game(2, 0)).entrants
    assert (first.illegal, first.complaint_replay, first.first_loss) == (4, Path("0"), Path("1"))
    assert (second.illegal, second.complaint_replay, second.first_loss) == (0, None, Path("0"))


def test_the_complaint_is_of_the_first_forfeit_even_after_an_illegal_order():
    conduct = [SOUND, ILLEGAL, CRASHED, CRASHED, ILLEGAL]
    entrant = standings_after(*(game(2 * n, 1, (own, SOUND)) for n, own in enumerate(conduct))).entrants[0]
    assert (entrant.complaint, entrant.complaint_replay, entrant.forfeits) == ("a crash", Path("4"), {"exception": 2})


def test_only_so_many_crashes_are_listed(monkeypatch):
    monkeypatch.setattr(standings_module, "MOST_CRASHES", 2)
    crashes = standings_after(*(game(number, 0, (SOUND, CRASHED)) for number in (0, 2, 4))).crashes
    assert crashes == [(Fixture(0, 1, 0), 1, 10, Path("0")), (Fixture(0, 1, 2), 1, 10, Path("2"))]


@pytest.mark.parametrize(
    ("times", "slowest", "median"),
    [
        ({-20: 3, -60: 2, -40: 2}, 0.1, 0.01),  # a bin is 20 times the logarithm of the seconds
        ({-60: 2, -40: 2}, 0.01, 0.001),
        ({-60: 1, -40: 2}, 0.0097, 0.0097),  # which the middle of its bin would exceed
        ({}, 0, 0),
    ],
)
def test_the_median_time_is_read_from_the_bins(times, slowest, median):
    entrant = Entrant()
    for showing in (Showing(times, slowest), SOUND):
        entrant.add(showing, lambda: None)
    assert (entrant.median, entrant.slowest) == pytest.approx((median, slowest))
