"""Proximal policy optimisation, with each garrison as an agent of its own."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial, reduce
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ...neural.architecture import Judgement, Outputs, Weights, forward, judge
from ...neural.features import Array, Features
from .experience import Experience
from .policy import Nets, likelihood, seen_in, without_routes
from .recipe import Recipe
from .reviving import dormant_units, revived


class Learner(NamedTuple):
    nets: Nets  # that explore
    average: Nets  # of those over the rounds. It is steadier, and is what is kept for play
    momentum: tuple[Any, Any]  # the optimiser's, for each net


class Figures(NamedTuple):
    """Sums over the seats that are counted, which `means` turns into figures to show."""

    policy_loss: Array
    promise_loss: Array
    chance_loss: Array
    critic_loss: Array
    entropy: Array
    decisions: Array

    def means(self) -> dict[str, float]:
        sums = {name: float(total) for name, total in self._asdict().items()}
        decisions = max(1.0, sums.pop("decisions"))
        return {name: round(total / decisions, 5) for name, total in sums.items()}


def new_learner(nets: Nets, recipe: Recipe) -> Learner:
    return Learner(nets, nets, (_optimiser(recipe).init(nets.policy), _optimiser(recipe).init(nets.critic)))


def learn(
    learner: Learner,
    tables: Sequence[Sequence[Experience]],
    recipe: Recipe,
    rounds_done: int,
    rng: np.random.Generator,
    threads: Executor,
) -> tuple[Learner, Figures]:
    """Goes through a round once. Each step takes one cycle from every table."""
    rate, entropy = recipe.scheduled(recipe.learning_rate, rounds_done), recipe.scheduled(recipe.entropy, rounds_done)
    nets, momentum, figures = learner.nets, learner.momentum, []
    for cycles in zip(*(rng.permutation(len(table)) for table in tables)):
        batch = [table[cycle] for table, cycle in zip(tables, cycles)]
        gradient, step_figures = reduce(_add, threads.map(partial(_gradient, recipe, nets, entropy), batch))
        stepped = threads.map(partial(_step, recipe, rate), nets, momentum, gradient)
        (policy, policys), (critic, critics) = stepped
        nets, momentum = Nets(policy, critic), (policys, critics)
        figures.append(step_figures)
    learner = Learner(nets, _blend(nets, learner.average, recipe.averaging), momentum)
    if (rounds_done + 1) % recipe.revive_every == 0:
        learner = _with_revived_units(learner, [cycle for table in tables for cycle in table[::4]], rounds_done)
    return learner, reduce(_add, figures)


def _with_revived_units(learner: Learner, cycles: Sequence[Experience], seed: int) -> Learner:
    """The averages get the same new weights, or they would blend a unit with the one that it replaced."""
    nets, average = jax.device_get((learner.nets, learner.average))
    in_policy = dormant_units(nets.policy, (cycle.observations for cycle in cycles))
    in_critic = dormant_units(nets.critic, (cycle.truths for cycle in cycles))

    def both_revived(pair: Nets) -> Nets:
        return Nets(revived(pair.policy, in_policy, seed), revived(pair.critic, in_critic, seed))

    return learner._replace(nets=both_revived(nets), average=both_revived(average))


def _loss(
    recipe: Recipe, nets: Nets, entropy_weight: float, seen: Features, truth: Features, then: Experience
) -> tuple[Array, Figures]:
    outputs = forward(nets.policy, seen)
    log_chance, entropies = likelihood(outputs, then.moves, then.scouts)
    ratio, advantage = jnp.exp(log_chance - then.log_chance), then.advantage[:, None]
    gain = jnp.minimum(ratio * advantage, jnp.clip(ratio, 1 - recipe.clip, 1 + recipe.clip) * advantage)
    acting = seen.garrisoned * then.counted[:, None]
    policy_loss, entropy = -(gain * acting).sum(), (entropies * acting).sum()

    # The policy learns the critic's two estimates as well, since it looks ahead by them in play.
    promise_loss, chance_loss = _errors(recipe, outputs, then)
    critic_loss = sum(_errors(recipe, judge(nets.critic, truth), then))
    total = policy_loss - entropy_weight * entropy + promise_loss + chance_loss + critic_loss
    return total / recipe.seats, Figures(
        policy_loss, promise_loss, chance_loss, critic_loss, entropy, then.counted.sum()
    )


def _errors(recipe: Recipe, outputs: Outputs | Judgement, then: Experience) -> tuple[Array, Array]:
    promise = optax.huber_loss(outputs.promise, then.promise, delta=0.25) * then.counted
    chance = optax.sigmoid_binary_cross_entropy(outputs.chance, then.chance) * then.chance_counted
    return recipe.promise_weight * promise.sum(), recipe.chance_weight * chance.sum()


def _gradient(recipe: Recipe, nets: Nets, entropy_weight: float, then: Experience) -> tuple[Nets, Figures]:
    seen, truth = seen_in(then.observations), without_routes(then.truths)
    gradient, figures = _differentiated(recipe, nets, entropy_weight, seen, truth, then)
    return gradient, figures


_differentiated = jax.jit(jax.grad(_loss, argnums=1, has_aux=True), static_argnums=0)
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
def _step(recipe: Recipe, rate: float, weights: Weights, momentum: Any, gradient: Weights) -> tuple[Weights, Any]:
    changes, momentum = _optimiser(recipe).update(gradient, momentum, weights)
    return {name: weights[name] + rate * changes[name] for name in weights}, momentum
