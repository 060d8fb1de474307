from itertools import islice

import pytest

from starclash import Goal, find_opponent
from starclash.engine.ending import Aim
from tests.support import B, course, played, sector, star


def test_its_weights_are_within_a_megabyte():
    assert find_opponent("sovereign").net.stat().st_size <= 1_000_000


@pytest.mark.parametrize("systems", [6, 12, 20])
def test_it_beats_original_and_finishes_the_game(systems):
    """In two of five, since luck decides some. No more are played than are needed."""
    games = (played(50, ("sovereign", "original"), systems=systems, seed=seed, fair=True) for seed in range(5))
    wins = (game for game in games if game.outcome and game.outcome.winner == 0)
    assert len(list(islice(wins, 2))) == 2


def test_its_chance_follows_the_position():
    judge, game = find_opponent("sovereign")(), played(25, ("sovereign", "aggressive"), fair=True)
    assert judge.chance(game.view(0)) > 0.9 > 0.1 > judge.chance(game.view(1))


def test_it_goes_for_the_system_that_its_goal_names():
    stars = star(0, 2, (60, 0)), star(1, 1, (0, 20)), star(None, 5), star(None, 5), star(1, 5, (0, 10))
    game = course(sector(*stars, goal=Goal(Aim.TAKE, 0, 4, B)), ("sovereign", "original"))[-1]
    assert game.outcome.winner == 0
