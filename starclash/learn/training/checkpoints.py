"""Between learners and the checkpoint that keeps them, to the last bit."""

import jax
import numpy as np

from ...neural.architecture import Shape, Weights
from ...neural.stored_weights import flattened, record_of, shape_of, unflattened, weights_of
from ...storage.nets import Checkpoint, StoredLearner, StoredNet
from .learner import Learner, new_learner
from .policy import Nets, first_weights
from .recipe import Recipe

_FLOAT = np.dtype("<f4")


def first_checkpoint(seed: int, shape: Shape, net: StoredNet | None = None) -> Checkpoint:
    """Of a net that knows nothing, or of a copy of `net`."""
    net = net or record_of(first_weights(shape, np.random.default_rng(seed)), shape)
    exploring = _packed(weights_of(net, "the net"), shape_of(net))
    return Checkpoint(str(seed), 0, 0, net, net, exploring, league=(net,), curve=())


def single_precision(net: StoredNet, source: str) -> Weights:
    return {name: array.astype(np.float32) for name, array in weights_of(net, source).items()}


def learner_in(checkpoint: Checkpoint, recipe: Recipe, source: str) -> Learner:
    """Where there is no critic yet, it begins as a copy of the policy."""
    shape = shape_of(checkpoint.net)
    if checkpoint.learner:
        return restored(checkpoint.learner, shape, recipe, source)
    exploring, average = (
        unflattened(checkpoint.exploring, _FLOAT, shape, source),
        single_precision(checkpoint.net, source),
    )
    return new_learner(Nets(exploring, exploring), recipe)._replace(average=Nets(average, average))


def stored(learner: Learner, shape: Shape) -> StoredLearner:
    policy, critic, average_policy, average_critic = (_packed(net, shape) for net in (*learner.nets, *learner.average))
    momentum = tuple(np.asarray(array, _FLOAT).tobytes() for array in jax.tree.leaves(learner.momentum))
    return StoredLearner((policy, critic), (average_policy, average_critic), momentum)


def restored(kept: StoredLearner, shape: Shape, recipe: Recipe, source: str) -> Learner:
    nets, average = (
        Nets(*(unflattened(net, _FLOAT, shape, source) for net in pair)) for pair in (kept.nets, kept.average)
    )
    fresh = new_learner(nets, recipe)._replace(average=average)
    blanks, structure = jax.tree.flatten(fresh.momentum)
    if [blank.size * _FLOAT.itemsize for blank in blanks] != list(map(len, kept.momentum)):
        return fresh  # another optax keeps other things, and momentum builds up again within a round
    arrays = [
        np.frombuffer(data, _FLOAT).reshape(blank.shape).astype(blank.dtype)
        for data, blank in zip(kept.momentum, blanks)
    ]
    return fresh._replace(momentum=jax.tree.unflatten(structure, arrays))


def _packed(weights: Weights, shape: Shape) -> bytes:
    packed: bytes = flattened(weights, shape).astype(_FLOAT).tobytes()
    return packed
