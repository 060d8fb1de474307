"""Makes the critic that is shipped from a checkpoint's: python -m tools.fit_critic CHECKPOINT GAMES

In training it has judged only the net's own games, where a lead is seldom let go. People play more like the middling
opponents, so it is fitted to those games too. Each target looks a few cycles on, since one result says little.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

import jax
import numpy as np
import optax

from starclash import new_game
from starclash.learn.training.checkpoints import learner_in
from starclash.learn.training.curriculum import varied_start
from starclash.learn.training.policy import without_routes
from starclash.learn.training.recipe import Recipe
from starclash.neural.architecture import Weights, judge
from starclash.neural.critic import CRITIC_FILE
from starclash.neural.features import Array, Features
from starclash.neural.stored_weights import record_of, shape_of
from starclash.neural.traffic import HORIZON
from starclash.storage.nets import read_checkpoint, write_net

from .judged_games import NET, JudgedGame, judged

PAIRINGS = {
    ("original", "original"): 5,
    ("aggressive", "original"): 2,
    ("original", "captain"): 4,
    ("captain", "captain"): 2,
    ("captain", "commodore"): 1,
    (NET, NET): 6,
}
SYSTEMS = 12, 12, 12, 12, 6, 20
UNUSUAL = 0.25  # of the starts, so that it does not forget those
TRACE = 0.93
PASSES, POSITIONS_IN_A_STEP, LEARNING_RATE = 4, 128, 2e-4


def game_to_fit_on(seed: int) -> JudgedGame:
    rng = Random(seed)
    (pairing,), systems = rng.choices(list(PAIRINGS), list(PAIRINGS.values())), rng.choice(SYSTEMS)
    if rng.random() < UNUSUAL:
        return judged(varied_start(systems, HORIZON, Recipe().unusual_share, rng), *pairing)
    return judged(new_game(systems, seed=seed, fair=rng.random() < 0.75), *pairing)


@jax.jit
def log_odds(weights: Weights, both_sides: Features) -> Array:
    """For the first side, as `true_chances` has them."""
    by_side = judge(weights, both_sides).chance.reshape(-1, 2)
    return (by_side[:, 0] - by_side[:, 1]) / 2


def features_of(truths: Array) -> Features:
    """Padded, so that JAX compiles once for each size of sector."""
    padded = np.resize(truths, (POSITIONS_IN_A_STEP, *truths.shape[1:]))
    return without_routes(padded.reshape(-1, *truths.shape[2:]))


def targets(weights: Weights, game: JudgedGame) -> Array:
    chances = np.asarray(jax.nn.sigmoid(log_odds(weights, features_of(game.truths))))
    returns = [game.score]
    for chance in chances[len(game.truths) - 1 : 0 : -1]:
        returns.append((1 - TRACE) * chance + TRACE * returns[-1])
    return np.array(returns[::-1], np.float32)


def shuffled_steps(weights: Weights, games: Sequence[JudgedGame], rng: Random) -> list[list[tuple[Array, float]]]:
    by_size = defaultdict(list)
    for game in games:
        by_size[game.truths.shape[2]] += zip(game.truths, targets(weights, game))
    steps = []
    for cases in by_size.values():
        rng.shuffle(cases)
        steps += [
            cases[end - POSITIONS_IN_A_STEP : end]
            for end in range(POSITIONS_IN_A_STEP, len(cases), POSITIONS_IN_A_STEP)
        ]
    return rng.sample(steps, len(steps))


def fitted(weights: Weights, games: Sequence[JudgedGame]) -> Weights:
    steps = PASSES * sum(len(game.truths) for game in games) // POSITIONS_IN_A_STEP
    optimiser = optax.adam(optax.linear_schedule(LEARNING_RATE, 0, steps))

    @jax.jit
    def stepped(weights: Weights, momentum: Array, seen: Features, wanted: Array) -> tuple[Weights, Array]:
        def loss(weights: Weights) -> Array:
            return optax.sigmoid_binary_cross_entropy(log_odds(weights, seen), wanted).mean()

        changes, momentum = optimiser.update(jax.grad(loss)(weights), momentum)
        return optax.apply_updates(weights, changes), momentum

    momentum, rng = optimiser.init(weights), Random(0)
    for _ in range(PASSES):
        for cases in shuffled_steps(weights, games, rng):
            truths, wanted = map(np.stack, zip(*cases))
            weights, momentum = stepped(weights, momentum, features_of(truths), wanted)
    return weights


def main(path: str, games: str) -> None:
    checkpoint = read_checkpoint(Path(path))
    critic = learner_in(checkpoint, Recipe(), path).average.critic
    critic = fitted(critic, [game_to_fit_on(seed) for seed in range(int(games))])
    write_net(record_of(critic, shape_of(checkpoint.net)), CRITIC_FILE)


if __name__ == "__main__":
    main(*sys.argv[1:])
