"""The simulator is a cover on the engine, and must show the same game from one side."""

import hashlib
import pickle
import random
import re
from collections import deque
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starclash
from starclash import (
    Fleet,
    Fought,
    IllegalOrder,
    Order,
    Overflowed,
    Simulation,
    StarclashError,
    find_opponent,
    guess,
    resolve,
)
from starclash.engine.luck import FACES, rolls
from tests.strategies import any_orders, by_hand, ordinary
from tests.support import A, B, C, four_against_one, played, sector, star


def true_to_life(game, side=0, rng=None):
    return Simulation(game.view(side), (game.position.fleets[1 - side], game.position.productivity), rng)


def state(simulation):
    return simulation.cycle, simulation.owners, simulation.productivity, simulation.my_units, simulation.enemy_units


def engine_rolls(game, events, side):
    """In the order that the simulator asks for them: system by system, growth and then battle, our losses first."""
    count, cycle = len(game.position.owners), game.cycle + 1
    growth, battle = rolls(game.seed, cycle, "growth", count), rolls(game.seed, cycle, "battle", 4 * count)
    fought = {event.system for event in events if isinstance(event, Fought)}
    for system, owner in enumerate(game.position.owners):
        if owner is not None:
            yield growth[system] / FACES
        if system in fought:
            yield from (battle[4 * system + (index + 2 * side) % 4] / FACES for index in range(4))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(by_hand | ordinary, st.integers(0, 1), st.integers(0, 999), st.integers(0, 8))
def test_given_the_engines_rolls_it_plays_the_engines_game(game, side, seed, joins):
    dice, pending = random.Random(seed), deque()
    simulation = None
    for cycle in range(30):
        if game.outcome:
            break
        if cycle == joins:
            simulation = true_to_life(game, side, SimpleNamespace(random=pending.popleft))
        orders = [any_orders(garrisons, dice) for garrisons in game.position.units]
        before, (game, events) = game, resolve(game, orders)
        if simulation:
            pending += engine_rolls(before, events, side)
            simulation = simulation.copy()
            simulation.step(orders[side], orders[1 - side])
            assert state(simulation) == state(true_to_life(game, side))
            assert simulation.outcome == game.outcome
            assert simulation.score() == true_to_life(game, side).score()
            assert not pending


def public_part(view, game):
    """Without what a simulation cannot know of the other side: its dice, and what was never told before it began."""
    history = [event for event in view.history if not isinstance(event, Overflowed) or event.cycle > game.cycle]
    events = [event for event in view.events if event in history]
    departures = [event for event in view.enemy_departures if event.cycle >= game.start.cycle]
    return replace(view, history=history, events=events, enemy_departures=departures, _dice=0)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(by_hand | ordinary, st.integers(0, 1), st.integers(0, 999), st.integers(0, 4))
def test_its_views_are_those_of_the_engines_game_however_seldom_they_are_taken(game, side, seed, joins):
    dice, pending = random.Random(seed), deque()
    for _ in range(joins):
        if not game.outcome:
            game, _ = resolve(game, [any_orders(garrisons, dice) for garrisons in game.position.units])
    first, simulation = game, true_to_life(game, side, SimpleNamespace(random=pending.popleft))
    assert simulation.view(side) == game.view(side)
    while not game.outcome and game.cycle < first.cycle + 20:
        orders = [any_orders(garrisons, dice) for garrisons in game.position.units]
        before, (game, events) = game, resolve(game, orders)
        pending += engine_rolls(before, events, side)
        simulation = simulation.copy()
        simulation.step(orders[side], orders[1 - side])
        if dice.random() < 0.5 or game.outcome:
            assert replace(simulation.view(side), _dice=0) == replace(game.view(side), _dice=0)
            assert public_part(simulation.view(1 - side), first) == public_part(game.view(1 - side), first)


@pytest.mark.parametrize("name", ["original", "admiral", "sovereign"])
def test_any_opponent_plays_either_side_of_a_future(name):
    view = played(9, systems=6, fair=True).view(1)
    future, players = Simulation(view, guess(view)), [find_opponent(name)() for _ in range(2)]
    for _ in range(4):
        future.step(players[1].orders(future.view(1)), players[0].orders(future.view(0)))
    assert future.view(0).cycle == view.cycle + 4 and len(future.view(0).history) > len(view.history)
    assert pickle.loads(pickle.dumps(future.view(0))) == future.view(0)


def test_stepping_a_copy_leaves_the_original_alone():
    game = sector(star(0, 3, (9, 0)), star(), star(1, 3, (0, 2)), fleets=[(1, C, B, 4, 2)])
    original = true_to_life(game)
    twin = original.copy()
    twin.step([Order(A, C, 9)])
    twin.step()
    assert state(original) == state(true_to_life(game)) != state(twin)
    assert original.score() == true_to_life(game).score()


@pytest.mark.parametrize("order", [(C, A, 3), (C, A, 0), (C, C, 1), (C, 3, 1), (-1, A, 1), (B, A, 1)])
def test_an_illegal_order_is_refused_and_changes_nothing(order):
    game = sector(star(0, 3, (9, 0)), star(), star(1, 3, (0, 2)))
    simulation = true_to_life(game)
    with pytest.raises(IllegalOrder):
        simulation.step([Order(A, B, 1)], [order])
    assert state(simulation) == state(true_to_life(game))


@pytest.mark.parametrize("hidden", [([], [1]), ([Fleet(B, A, 5, 0, 1)], [1, 1]), ([Fleet(B, C, 5, 1, 2)], [1, 1])])
def test_an_impossible_guess_is_refused(hidden):
    with pytest.raises(StarclashError):
        Simulation(sector(star(0, 1, (1, 0)), star(1, 1, (0, 1))).view(0), hidden)


def test_the_score_is_a_share_until_the_game_ends():
    game = sector(star(0, 1, (50, 0)), star(1, 1, (0, 10)))
    simulation = true_to_life(game)
    assert (simulation.score(), true_to_life(game, 1).score()) == (0.75, 0.25)
    simulation.step([Order(A, B, 50)])
    assert simulation.score() == 1
    with pytest.raises(StarclashError, match="over"):
        simulation.step()


def test_a_change_to_its_lists_counts_from_then_on():
    simulation = true_to_life(sector(star(0, 1, (5, 0)), star(), star(1, 1, (0, 10))))
    simulation.my_units[A] = 50
    assert simulation.view(1).systems[A].enemy_units == 50 and simulation.score() == 0.75
    simulation.step([Order(A, B, 40)])
    assert simulation.my_units == [11, 40, 0]


def test_the_same_dice_give_the_same_future_in_every_release():
    """Otherwise every opponent that searches would play differently."""
    dice, seen = random.Random(1), []
    for side in (0, 1):
        view = played(9, systems=6, fair=True).view(side)
        future = Simulation(view, ([], [2] * 6))
        while not future.outcome and future.cycle < 40:
            future.step(any_orders(future.my_units, dice), any_orders(future.enemy_units, dice))
            seen.append(repr([state(future), future.view(0).rng.random(), future.view(1).rng.random()]))
    assert hashlib.sha256(repr(seen).encode()).hexdigest()[:12] == "6a8b5ae3a11a"


@pytest.mark.parametrize(
    ("orders", "legal"),
    [
        ([(A, B, 2)], True),
        ([[A, B, 2.0]], True),
        (np.array([[A, B, 2]], np.uint8), True),
        ([Order(A, np.int64(B), np.float32(2))], True),
        *(([order], False) for order in [(A, B, 1.5), (A, B, True), (A, B, np.True_), (A, B, "2"), (A, B), "012"]),
        *(([order], False) for order in [(A, -1, 2), (A, A, 2), (A, B, 21), (A, B, float("nan")), None, {A, B, 2}]),
    ],
)
def test_the_engine_and_the_simulator_take_and_refuse_the_same_orders(orders, legal):
    game = four_against_one().game
    simulation = Simulation(game.view(0), guess(game.view(0)))
    if legal:
        simulation.step(orders)
        after, _ = starclash.resolve(game, [orders, None])
        assert after.turns[0].orders[0] == (Order(A, B, 2),) and simulation.my_units == list(after.position.units[0])
        assert {type(units) for units in (*simulation.my_units, *after.turns[0].orders[0][0])} == {int}
        return
    with pytest.raises(IllegalOrder) as simulated:
        simulation.step(orders)
    with pytest.raises(IllegalOrder, match=re.escape(str(simulated.value))):
        starclash.resolve(game, [orders, []])
