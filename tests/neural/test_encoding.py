import hashlib
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from starclash import Goal, Order, StarclashError, resolve
from starclash.engine.ending import Aim
from starclash.learn import Column, observe, orders
from tests.strategies import any_orders, by_hand, ordinary
from tests.support import A, B, C, D, course, played, sector, star, step


def row_of_four(units):
    return sector(star(0, 1, (units, 0)), star(), star(), star(1, 1, (0, 30)))


def from_home(*sizes):
    action = np.zeros((4, 4), int)
    action[A] = sizes
    return action


@pytest.mark.parametrize(
    ("units", "sizes", "sent"),
    [
        (24, (0, 15, 0, 0), {B: 24}),
        (24, (0, 4, 9, 5), {B: 2, C: 12, D: 4}),
        (14, (0, 15, 1, 1), {B: 12, C: 1, D: 1}),  # counts come first, and shares divide the rest
        (5, (0, 0, 4, 0), {C: 1}),  # a share is rounded up
        (4, (0, 3, 3, 3), {B: 3, C: 1}),  # the nearest is served first
        (9, (15, 0, 0, 0), {}),
    ],
)
def test_an_action_divides_a_garrison(units, sizes, sent):
    assert orders(row_of_four(units).view(0), from_home(*sizes)) == [Order(A, to, n) for to, n in sent.items()]


@given(by_hand | ordinary, st.integers(0, 999))
def test_any_action_gives_legal_orders_whether_flat_or_square(game, seed):
    view = game.view(0)
    action = np.random.default_rng(seed).integers(16, size=(len(view.systems),) * 2)
    given = orders(view, action)
    assert given == orders(view, action.ravel().tolist())
    assert sorted(resolve(game, [given, []])[0].turns[-1].orders[0]) == sorted(given)


@pytest.mark.parametrize(
    ("action", "cause"),
    [([0] * 15, "shape"), ([0.5] * 16, "whole numbers"), ([16] * 16, "from 0 to 15"), ([-1] * 16, "from 0 to 15")],
)
def test_a_malformed_action_is_refused_with_its_cause(action, cause):
    with pytest.raises(StarclashError, match=cause):
        orders(row_of_four(5).view(0), action)


@given(ordinary, st.integers(0, 999), st.integers(0, 1))
def test_changing_a_sides_secrets_never_changes_what_the_other_observes(game, seed, side):
    dice = random.Random(seed)
    for _ in range(dice.randrange(8)):
        later, _ = resolve(game, [any_orders(garrisons, dice) for garrisons in game.position.units])
        game = game if later.outcome else later
    position = game.position

    def redirected(fleet):
        return fleet._replace(destination=dice.randrange(len(position.owners)), arrives=game.cycle + dice.randint(1, 9))

    fleets = [each if whose == side else tuple(map(redirected, each)) for whose, each in enumerate(position.fleets)]
    unexplored = [dice.randint(1, 5) if o is None else p for o, p in zip(position.owners, position.productivity)]
    changed = replace(game, seed=seed, position=position._replace(fleets=tuple(fleets), productivity=tuple(unexplored)))
    assert np.array_equal(observe(changed.view(side)), observe(game.view(side)))


def test_an_enemy_fleet_is_shared_among_the_places_that_it_may_still_reach():
    game, _ = step(row_of_four(5), theirs=[Order(D, A, 26)])
    rows = observe(game.view(0))
    likely, most = rows[:, Column.LIKELY_LANDINGS : Column.MOST_LANDINGS], rows[:, Column.MOST_LANDINGS : Column.TRAVEL]
    assert {(s, wait): likely[s, wait] for s, wait in np.argwhere(likely)} == {(B, 0): 18, (A, 1): 8}
    assert {(s, wait): most[s, wait] for s, wait in np.argwhere(most)} == {(B, 0): 26, (A, 1): 26}


def test_a_goal_is_shown_to_both_sides():
    game = sector(star(0, 1, (5, 0)), star(), star(1, 1, (0, 5)), goal=Goal(Aim.TAKE, 1, 9, B))
    ours, theirs = (observe(game.view(side))[:, Column.GOAL_SYSTEM : Column.CYCLE].tolist() for side in (0, 1))
    assert ours == [[0, 0, 3, 8], [1, 0, 3, 8], [0, 0, 3, 8]] and theirs[B] == [1, 3, 0, 8]


def test_the_observation_that_trained_policies_depend_on_never_changes():
    games = course(played(cycles=0), ("original", "aggressive"), 20)
    digest = hashlib.sha256(b"".join(observe(game.view(1)).astype("<f4").tobytes() for game in games))
    assert digest.hexdigest()[:16] == "ee90a642173d0d1f"
