"""A Batch is another implementation of the rules and of the observation, so it is held to the first ones."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numba.extending import is_jitted

from starclash import StarclashError, new_game, resolve
from starclash.engine.luck import rolls
from starclash.learn import Batch, compiled, observe, orders
from starclash.learn.episode import reward
from starclash.learn.training.curriculum import varied_start
from tests.strategies import any_orders, by_hand, ordinary
from tests.support import played, sector, star

varied = st.builds(
    lambda systems, seed: varied_start(systems, 10, 0.5, random.Random(seed)), st.integers(2, 20), st.integers()
)


def engine_rolls(game):
    count, cycle = len(game.position.owners), game.cycle + 1
    growth, battle = rolls(game.seed, cycle, "growth", count), rolls(game.seed, cycle, "battle", 4 * count)
    return np.column_stack([growth, np.reshape(battle, (count, 4))]).astype(np.uint32)[None]


def any_sizes(rng, *shape):
    return rng.integers(16, size=shape) * (rng.random(shape) < 0.7 / shape[-1])


@settings(max_examples=150)
@given(by_hand | ordinary | varied, st.integers(0, 999), st.integers(0, 6))
def test_given_the_engines_rolls_it_plays_and_shows_the_engines_game(game, seed, joins):
    dice, rng, systems = random.Random(seed), np.random.default_rng(seed), len(game.position.owners)
    for _ in range(joins):
        later, _ = resolve(game, [any_orders(garrisons, dice) for garrisons in game.position.units])
        game = game if later.outcome else later

    batch = Batch(1, systems, starts=[game])
    while not game.outcome and game.cycle < 30:
        action = any_sizes(rng, 2, systems, systems)
        batch._roll = lambda game=game: engine_rolls(game)
        step = batch.step(action[None])
        game, _ = resolve(game, [orders(game.view(side), action[side]) for side in (0, 1)])

        assert np.array_equal(batch.observe()[0], [observe(game.view(side)) for side in (0, 1)])
        assert step.terminated[0] == (game.outcome is not None)
        assert step.rewards[0].tolist() == [reward(game.outcome, side) for side in (0, 1)]


def test_its_own_dice_give_battles_and_growth_their_usual_odds():
    batch = Batch(20_000, 2, seed=1, starts=[sector(star(0, 5, (95, 100)), star(1, 5, (0, 1)))])
    batch.step(np.zeros((20_000, 2, 4), int))
    _, _, _, productivity, ours, theirs, *_ = batch.observe()[:, 0, 0].T
    assert productivity.mean() == pytest.approx(5.1, abs=0.01)
    assert (ours.min(), ours.mean(), ours.max()) == (25, pytest.approx(50, abs=0.3), 75)
    assert abs(np.corrcoef(ours, theirs)[0, 1]) < 0.03


def test_a_game_at_the_cycle_limit_is_truncated_shown_once_more_and_then_replaced():
    batch = Batch(3, 4, max_cycles=2, starts=[new_game(4, seed=1)])
    opening, idle = batch.observe(), np.zeros((3, 2, 16), int)
    steps = [batch.step(idle) for _ in range(2)]
    assert [step.truncated.all() for step in steps] == [False, True] and not steps[1].terminated.any()
    assert not np.array_equal(batch.observe(), opening)
    assert not any(part.any() for part in batch.step(idle + 15))
    assert np.array_equal(batch.observe(), opening)


def test_a_seed_repeats_a_batch_and_another_does_not():
    def course(seed):
        batch, rng = Batch(4, 3, seed), np.random.default_rng(0)
        for _ in range(20):
            batch.step(any_sizes(rng, 4, 2, 3, 3))
        return batch.observe()

    assert np.array_equal(course(1), course(1)) and not np.array_equal(course(1), course(2))


def test_the_masks_allow_orders_from_garrisons_to_elsewhere():
    ours = Batch(1, 3, starts=[sector(star(0, 1, (2, 0)), star(), star(1, 1, (0, 9)))]).action_masks()[0, 0]
    assert ours[..., 0].all()
    assert np.flatnonzero(~ours[0, 1]).tolist() == [3]
    assert not ours[0, 0, 1:].any() and not ours[1:, :, 1:].any()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "number of games"),
        ({"systems": 21}, "number of systems"),
        ({"max_cycles": 0}, "max_cycles"),
        ({"seed": -1}, "a seed"),
        ({"starts": []}, "at least one start"),
        ({"starts": [new_game(5, seed=1)]}, "needs 12 systems"),
        ({"starts": [played()]}, "is over"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(StarclashError, match=cause):
        Batch(**{"games": 1, **arguments})


def test_compiled_code_is_never_kept_on_disk_where_it_could_go_stale_or_find_no_room():
    functions = [each for each in vars(compiled).values() if is_jitted(each)]
    assert functions and all(function.stats.cache_path is None for function in functions)
