"""Giving a fresh start to hidden units that never fire. No gradient reaches them, so they would stay idle for good."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from ...neural.architecture import Layers, Weights
from ...neural.features import Array, features

_DORMANT = 0.02  # of its layer's mean activity
_SPREAD = 0.2  # of the new weights, against the layer's own


def dormant_units(weights: Weights, batches: Iterable[Array]) -> dict[str, Array]:
    """A flag for each hidden unit, by the name of the weights that it feeds."""
    activity: dict[str, Array] = defaultdict(float)

    class Watched(Layers):
        def through(self, name: str, values: Array) -> Array:
            if _feeders(name):
                activity[name] += values.reshape(-1, values.shape[-1]).mean(0)
            return super().through(name, values)

    layers = Watched(weights, lambda values: values)
    for observations in batches:
        layers.judgement(layers.state(features(observations, with_routes=False)))
    return {name: active <= _DORMANT * active.mean() for name, active in activity.items()}


def revived(weights: Weights, dormant: Mapping[str, Array], seed: int) -> Weights:
    """Those units get new inputs and feed nothing yet, so the net's play hardly changes."""
    changed, rng = {name: np.array(array) for name, array in weights.items()}, np.random.default_rng(seed)
    for fed, units in dormant.items():
        changed[fed][units] = 0
        for name in _feeders(fed):
            if name.endswith(".bias"):
                changed[name][units] = 0
            else:
                fresh = rng.normal(0, _SPREAD * changed[name].std(), changed[name].shape)
                changed[name][:, units] = fresh[:, units]
    return changed


def _feeders(fed: str) -> list[str]:
    """The weights into the hidden units that feed these."""
    block, _, part = fed.partition(".")
    if part == "out":
        return [f"{block}.{feeder}" for feeder in ("own", "near", "all", "bias")]
    return ["judge", "judge.bias"] if fed == "judge.head" else []
