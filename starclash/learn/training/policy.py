"""The two nets in JAX. The policy chooses from a side's view, and the critic judges from the true position."""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from ...neural.architecture import Outputs, Shape, Weights, action_of, draw, forward, judge, layout
from ...neural.features import Array, Features, features


class Nets(NamedTuple):
    """They have one shape. The critic's weights for moves are never used."""

    policy: Weights
    critic: Weights


class Choice(NamedTuple):
    """What the policy did in each seat."""

    action: Array
    other_action: Array  # a second draw, to compare the first with
    moves: Array  # [seat, source]
    scouts: Array  # [seat, source, destination]
    log_chance: Array  # [seat, source]: of that garrison's move and scouts together


class Appraisal(NamedTuple):
    """What the critic makes of each seat's position."""

    lead: Array
    promise: Array
    chance: Array


def first_weights(shape: Shape, rng: np.random.Generator) -> Weights:
    def spread(name: str, inputs: int) -> float:
        if name.endswith(".bias"):
            return 0
        gain = 0.02 if name.endswith(".head") else 0.6  # so that it starts with no opinions
        return float(gain / np.sqrt(inputs))

    return {name: rng.normal(0, spread(name, size[0]), size) for name, size in layout(shape).items()}


def choose(policy: Weights, observations: Array, rng: np.random.Generator) -> Choice:
    seats, systems = observations.shape[:2]
    dice = rng.random((2, seats, systems, systems + 1), np.float32)  # JAX's own dice are far slower on a processor
    return Choice(*map(np.asarray, _choose(policy, seen_in(observations), dice)))


def appraise(critic: Weights, truths: Array) -> Appraisal:
    return Appraisal(*map(np.asarray, _appraise(critic, without_routes(truths))))


# The features are compiled apart from the nets. Fused with them, they are far slower.
seen_in = jax.jit(features)
without_routes = jax.jit(partial(features, with_routes=False))


@jax.jit
def _choose(policy: Weights, seen: Features, dice: Array) -> tuple[Array, ...]:
    outputs = forward(policy, seen)
    moves = draw(jax.nn.softmax(outputs.moves), dice[..., 0])
    scouts = dice[..., 1:] < jax.nn.sigmoid(outputs.scouts)
    action, other_action = action_of(moves, scouts)
    log_chance, _ = likelihood(outputs, moves[0], scouts[0])
    return action, other_action, moves[0], scouts[0], log_chance


@jax.jit
def _appraise(critic: Weights, seen: Features) -> tuple[Array, ...]:
    promise, log_odds = judge(critic, seen)
    return seen.lead, promise, jax.nn.sigmoid(log_odds)


def likelihood(outputs: Outputs, moves: Array, scouts: Array) -> tuple[Array, Array]:
    """For each garrison: the logarithm of the chance of these choices, and the entropy of all that it might do."""
    log_moves = jax.nn.log_softmax(outputs.moves)
    made = moves[..., None] == np.arange(log_moves.shape[-1])
    log_no_scout = -jax.nn.softplus(outputs.scouts)
    log_chance = (log_moves * made).sum(-1) + (log_no_scout + outputs.scouts * scouts).sum(-1)

    move_entropy = -(jnp.exp(log_moves) * log_moves).sum(-1)
    scout_entropy = -(log_no_scout + outputs.scouts * jax.nn.sigmoid(outputs.scouts)).sum(-1)
    return log_chance, move_entropy + scout_entropy
