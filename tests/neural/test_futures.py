"""The copies of the rules, the observation and the action that look ahead are each held to the first one."""

import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from starclash import resolve
from starclash.coach.review.mentor import mentor
from starclash.engine.luck import FACES, rolls
from starclash.neural.action_space import orders
from starclash.neural.architecture import PORTIONS, action_of
from starclash.neural.observation import Column, observe
from starclash.neural.opinion import Opinion, Whims, as_table, chosen
from starclash.neural.search.future_views import FutureViews
from starclash.neural.search.futures import NOBODY, Dice, Futures
from starclash.staff.enemy.guessing import Secrets
from tests.strategies import any_orders, by_hand, ordinary
from tests.support import played


def knowing_all(game, side):
    return Futures(game.view(side), [Secrets(list(game.position.fleets[1 - side]), list(game.position.productivity))])


def engine_dice(game, sides):
    count, cycle = len(game.position.owners), game.cycle + 1
    growth = np.array([rolls(game.seed, cycle, "growth", count)]) / FACES
    battle = np.reshape(rolls(game.seed, cycle, "battle", 4 * count), (1, count, 2, 2)) / FACES
    return Dice(growth, *battle[:, :, sides].transpose(3, 0, 2, 1))


@settings(max_examples=150)
@given(by_hand | ordinary, st.integers(0, 999), st.integers(0, 1))
def test_given_the_engines_rolls_a_future_is_the_engines_game(game, seed, side):
    dice, sides, systems = random.Random(seed), [side, 1 - side], len(game.position.owners)
    futures = knowing_all(game, side)
    while not game.outcome and game.cycle < 25:
        both = [any_orders(garrisons, dice) for garrisons in game.position.units]
        futures.step(np.array([[as_table(both[each], systems) for each in sides]]), engine_dice(game, sides))
        game, _ = resolve(game, both)

        position = game.position
        assert futures.units[0].tolist() == [list(position.units[each]) for each in sides]
        assert futures.owners[0].tolist() == [NOBODY if each is None else sides.index(each) for each in position.owners]
        assert futures.productivity[0].tolist() == list(position.productivity)
        assert np.isnan(futures.result[0]) == (game.outcome is None)
    if game.outcome:
        assert futures.result[0] == {side: 1, None: 0.5}.get(game.outcome.winner, 0)


@given(st.integers(2, 20), st.integers(0, 12), st.integers(0, 1))
def test_each_side_sees_a_future_as_it_would_the_game(systems, cycles, side):
    game = played(cycles, systems=systems)
    seen = FutureViews(game.view(side)).observe(knowing_all(game, side))[0]
    real = np.array([observe(game.view(each)) for each in (side, 1 - side)])
    estimates = slice(Column.LIKELY_LANDINGS, Column.TRAVEL)
    assert np.allclose(np.delete(seen, estimates, -1), np.delete(real, estimates, -1))
    likely = seen[..., Column.LIKELY_LANDINGS : Column.MOST_LANDINGS].sum((1, 2))
    assert np.allclose(likely, real[:, 0, Column.ENEMY_IN_HYPERSPACE], rtol=0.04)  # each of 19 shares is rounded


@given(st.integers(2, 20), st.integers(0, 12), st.integers(0, 999))
def test_the_mentor_divides_a_garrison_as_a_trained_opponent_does(systems, cycles, seed):
    view, rng = played(cycles, systems=systems).view(0), np.random.default_rng(seed)
    moves, scouts = rng.normal(size=(1, systems, systems * PORTIONS)), rng.normal(-1, size=(1, systems, systems))
    scouts[0, range(systems), range(systems)] = -1
    garrisons = np.array([[system.my_units for system in view.systems]])
    (sent,) = chosen(Opinion(garrisons, moves, scouts, None, None), Whims(0, 0), np.array(view.travel))
    assert np.array_equal(sent, as_table(orders(view, action_of(moves.argmax(-1), scouts > 0)[0]), systems))


def test_single_precision_hardly_changes_the_mentors_estimate():
    view = played(9).view(0)
    assert abs(mentor().chance(view) - mentor().opponent().chance(view)) < 0.01
