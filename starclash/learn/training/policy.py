"""The net as a policy in JAX: its first weights, drawing its choices, and how likely those were."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from ...neural.features import Array, Features, features
from ...neural.network import Outputs, Shape, Weights, action_of, draw, forward, layout


class Choice(NamedTuple):
    """What the net did in each seat, and what it thought."""

    seen: Features
    action: Array
    other_action: Array  # a second draw, to compare the first with
    moves: Array  # [seat, source]
    scouts: Array  # [seat, source, destination]
    log_chance: Array  # [seat, source]: of that garrison's move and scouts together
    lead: Array
    promise: Array
    chance: Array


def first_weights(shape: Shape, rng: np.random.Generator) -> Weights:
    def spread(name: str, inputs: int) -> float:
        if name.endswith(".bias"):
            return 0
        gain = 0.02 if name.endswith(".head") else 0.6  # so that it starts with no opinions
        return float(gain / np.sqrt(inputs))

    arrays = layout(shape).items()
    return {name: jnp.asarray(rng.normal(0, spread(name, size[0]), size), np.float32) for name, size in arrays}


def choose(weights: Weights, observations: Array, rng: np.random.Generator) -> Choice:
    seats, systems = observations.shape[:2]
    dice = rng.random((2, seats, systems, systems + 1), np.float32)  # JAX's own dice are far slower on a processor
    seen = _features(observations)
    return Choice(seen, *map(np.asarray, _choose(weights, seen, dice)))


def appraise(weights: Weights, observations: Array) -> tuple[Array, Array]:
    """The lead and the promise alone, which spares the work on routes."""
    lead, promise = _appraise(weights, observations)
    return np.asarray(lead), np.asarray(promise)


_features = jax.jit(features)


@jax.jit
def _choose(weights: Weights, seen: Features, dice: Array) -> tuple[Array, ...]:
    outputs = forward(weights, seen)
    moves = draw(jax.nn.softmax(outputs.moves), dice[..., 0])
    scouts = dice[..., 1:] < jax.nn.sigmoid(outputs.scouts)
    action, other_action = action_of(moves, scouts)
    log_chance, _ = likelihood(outputs, moves[0], scouts[0])
    chance = jax.nn.sigmoid(outputs.chance)
    return action, other_action, moves[0], scouts[0], log_chance, seen.lead, outputs.promise, chance


@jax.jit
def _appraise(weights: Weights, observations: Array) -> tuple[Array, Array]:
    seen = features(observations)
    systems = jax.lax.optimization_barrier(seen.systems)  # type: ignore[no-untyped-call]  # fused, it is far slower
    return seen.lead, forward(weights, seen._replace(systems=systems)).promise


def likelihood(outputs: Outputs, moves: Array, scouts: Array) -> tuple[Array, Array]:
    """For each garrison: the logarithm of the chance of these choices, and the entropy of all that it might do."""
    log_moves = jax.nn.log_softmax(outputs.moves)
    made = moves[..., None] == np.arange(log_moves.shape[-1])
    log_no_scout = -jax.nn.softplus(outputs.scouts)
    log_chance = (log_moves * made).sum(-1) + (log_no_scout + outputs.scouts * scouts).sum(-1)

    move_entropy = -(jnp.exp(log_moves) * log_moves).sum(-1)
    scout_entropy = -(log_no_scout + outputs.scouts * jax.nn.sigmoid(outputs.scouts)).sum(-1)
    return log_chance, move_entropy + scout_entropy
