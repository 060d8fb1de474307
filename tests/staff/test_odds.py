from dataclasses import replace

import pytest

from starclash import Order, battle_odds, forecast, new_game, plan_strike, win_chance
from starclash.coach.review.debrief import course_of, turning_points
from starclash.match.replay import Replay
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.estimate import beyond_doubt, with_moles
from tests.support import A, B, C, D, course, played, sector, star, step


@pytest.mark.parametrize(("attackers", "defenders", "output"), [(6, 4, 1), (20, 15, 4), (330, 300, 9)])
def test_odds_match_the_engine_to_within_one_point(attackers, defenders, output):
    """Four fights in each of 5,000 games."""
    front = star(1, output, (attackers, defenders - output))
    start, won, games = sector(star(0, 1, (1, 0)), front, front, front, front, star(1, 1, (0, 1))), 0, 5000
    for seed in range(games):
        game = replace(start, seed=seed)
        while any(map(min, *game.position.units)):
            game, _ = step(game)
        won += game.position.owners.count(0) - 1
    assert battle_odds(attackers, defenders, output) == pytest.approx(won / (4 * games), abs=0.01)


def test_lopsided_fights_are_certain():
    assert [battle_odds(*fight) for fight in [(1, 0), (0, 0), (100, 10, 5), (10, 100)]] == [1, 0, 1, 0]
    assert battle_odds(5000, 999, 99) == battle_odds(999, 999, 99) < 0.5


def test_a_forecast_counts_production_and_all_that_lands_together():
    game = sector(star(0, 1, (30, 0)), star(0, 1, (9, 0)), star(), star(1, 3, (0, 10)), fleets=[(0, A, D, 7, 3)])
    coming = forecast(game.view(0), D, 3, plan_strike(game.view(0), D, {B: 9}))
    assert (coming.mine, coming.landing, coming.theirs) == (16, 16, 16)
    assert coming.odds == battle_odds(16, 16, 3)


def test_a_strike_holds_back_the_nearer_sources():
    view = sector(star(0, 1, (30, 0)), star(), star(0, 1, (9, 0)), star(1, 3, (0, 10))).view(0)
    assert plan_strike(view, D, {A: 30, C: 9}) == [(*Order(A, D, 30), 1, 4), (*Order(C, D, 9), 3, 4)]


def test_the_two_sides_chances_add_up_to_one():
    game = played(12)
    assert win_chance(game.view(0)) + win_chance(game.view(1)) == pytest.approx(1)
    assert win_chance(new_game(seed=1, fair=True).view(0)) == pytest.approx(0.5)


def test_the_moles_error_stays_the_same_within_a_cycle():
    game = new_game(seed=1, fair=True)
    assert with_moles(game.view(0)) == with_moles(game.view(0)) != win_chance(game.view(0))


@pytest.mark.parametrize("seed", range(6))
def test_a_result_beyond_doubt_comes_true_and_the_debrief_ends_with_it(seed):
    games = course(new_game(seed=seed), ("original", "aggressive"))
    winner = games[-1].outcome.winner
    assert any(beyond_doubt(game.view(winner)) for game in games[:-1])
    assert not any(beyond_doubt(game.view(1 - winner)) for game in games)
    moments = course_of(Replay(Snapshot(games[-1])), winner)
    assert moments[-1].chance == 1
    assert max(abs(moment.swing) for moment in turning_points(moments)) == max(abs(moment.swing) for moment in moments)
