"""Proximal policy optimisation, with each garrison as an agent of its own."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial, reduce
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ...neural.features import Array
from ...neural.network import Weights, forward
from .lessons import Lesson
from .policy import likelihood
from .recipe import Recipe, between


class Learner:
    """`weights` are the ones that explore. Their running `average` is steadier, and is the net that is kept."""

    def __init__(self, weights: Weights, recipe: Recipe) -> None:
        self.weights = self.average = weights
        self.momentum = _optimiser(recipe).init(weights)
        self._recipe = recipe

    def learn(self, fields: Sequence[list[Lesson]], progress: float, rng: np.random.Generator, pool: Executor) -> None:
        """Goes through a round once. Each step takes one cycle from every field."""
        recipe = self._recipe
        rate, entropy = between(recipe.learning_rate, progress), between(recipe.entropy, progress)
        for cycles in zip(*(rng.permutation(len(lessons)) for lessons in fields)):
            lessons = [field[cycle] for field, cycle in zip(fields, cycles)]
            gradient = reduce(_add, pool.map(partial(_gradient, recipe, self.weights, entropy), lessons))
            self.weights, self.momentum = _step(recipe, self.weights, self.momentum, gradient, rate)
        self.average = _blend(self.weights, self.average, recipe.averaging)


def _loss(recipe: Recipe, weights: Weights, entropy_weight: float, lesson: Lesson) -> Array:
    seen = lesson.seen
    outputs = forward(weights, seen)
    log_chance, entropy = likelihood(outputs, lesson.moves, lesson.scouts)

    ratio = jnp.exp(log_chance - lesson.log_chance)
    advantage = lesson.advantage[:, None]
    gain = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - recipe.clip, 1 + recipe.clip) * advantage)
    policy_loss = -((gain + entropy_weight * entropy) * seen.garrisoned).sum(-1)
    promise_loss = recipe.promise_weight * optax.huber_loss(outputs.promise, lesson.promise, delta=0.25)
    chance_loss = recipe.chance_weight * optax.sigmoid_binary_cross_entropy(outputs.chance, lesson.chance)
    return ((policy_loss + promise_loss) * lesson.counted + chance_loss * lesson.chance_counted).sum() / recipe.seats


_gradient = jax.jit(jax.grad(_loss, argnums=1), static_argnums=0)
_add = jax.jit(optax.tree.add)
_blend = jax.jit(optax.incremental_update)


def _optimiser(recipe: Recipe) -> Any:
    """Muon for the large matrices, and Adam for biases and heads. `_step` applies the learning rate."""

    def matrices(weights: Weights) -> dict[str, Any]:
        matrix = optax.contrib.MuonDimensionNumbers()
        return {name: None if name.endswith((".bias", ".head")) else matrix for name in weights}

    muon = optax.contrib.muon(
        1.0,
        beta=0.9,
        weight_decay=recipe.weight_decay,
        adam_learning_rate=recipe.adam_share,
        muon_weight_dimension_numbers=matrices,
    )
    return optax.chain(optax.clip_by_global_norm(recipe.longest_gradient), muon)


@partial(jax.jit, static_argnums=0)
def _step(recipe: Recipe, weights: Weights, momentum: Any, gradient: Weights, rate: float) -> tuple[Weights, Any]:
    changes, momentum = _optimiser(recipe).update(gradient, momentum, weights)
    return {name: weights[name] + rate * changes[name] for name in weights}, momentum
