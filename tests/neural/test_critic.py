"""The critic's one chance of winning."""

import pytest

from starclash import new_game
from starclash.engine.game import concede
from starclash.neural.critic import true_chance
from tests.support import course, played, sector, star


def test_the_two_sides_chances_sum_to_one():
    for game in course(new_game(systems=8, seed=3), ("original", "aggressive"), cycles=12):
        assert true_chance(game, 0) + true_chance(game, 1) == 1


def test_a_mirrored_position_is_even():
    assert true_chance(sector(star(0, 3, (10, 0)), star(1, 3, (0, 10))), 0) == pytest.approx(0.5)


def test_it_follows_the_position():
    game = played(20, ("original", "random"), fair=True)
    assert not game.outcome and true_chance(game, 0) > 0.9


def test_a_finished_game_gives_its_result():
    game = concede(new_game(seed=1), side=0)
    assert (true_chance(game, 0), true_chance(game, 1)) == (0, 1)
