"""A run of training: from a checkpoint, round after round, to the next."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import jax
import numpy as np

from ...neural.network import Weights
from ...neural.stored_weights import flattened, record_of, shape_of, unflattened, weights_of
from ...storage.nets import Checkpoint, Measurement, StoredNet
from .league import League
from .learner import Learner
from .policy import first_weights
from .recipe import Recipe

_FLOAT = np.dtype("<f4")
_GPU_SEATS = 1024

# Each call is short, and its result is needed at once, so handing it to another thread only costs time.
jax.config.update("jax_cpu_enable_async_dispatch", False)  # type: ignore[no-untyped-call]


class Length(NamedTuple):
    """How long a run goes on. Counted in rounds, it can be repeated exactly."""

    seconds: float
    rounds: int | None = None  # in all, so that a run that was stopped takes up its schedule again


def first_checkpoint(seed: int, recipe: Recipe, net: StoredNet | None = None) -> Checkpoint:
    """Of a net that knows nothing, or of a copy of `net`."""
    net = net or record_of(first_weights(recipe.shape, np.random.default_rng(seed)), recipe.shape)
    exploring = flattened(weights_of(net, "the net"), shape_of(net)).astype(_FLOAT).tobytes()
    return Checkpoint(str(seed), 0, 0, net, net, exploring, league=(net,), curve=())


class Trainer:
    def __init__(self, start: Checkpoint, source: str, recipe: Recipe, quarry: StoredNet | None = None) -> None:
        """`source` names the checkpoint's file in a refusal."""
        self.rounds, self.seconds, self.curve = start.rounds, start.seconds, list(start.curve)
        self._seed, self._saved, self._shape = start.seed, start.net, shape_of(start.net)
        self._began = time.monotonic()
        if jax.default_backend() != "cpu":
            recipe = recipe._replace(seats=_GPU_SEATS)

        def loaded(net: StoredNet) -> Weights:
            return _on_device(weights_of(net, source))

        self._learner = Learner(_on_device(unflattened(start.exploring, _FLOAT, self._shape, source)), recipe)
        self._learner.average = loaded(start.net)
        members = [loaded(net) for net in start.league or [start.net]]
        rng = np.random.default_rng([int(start.seed), start.rounds])
        self._league = League(self._learner, members, loaded(quarry) if quarry else None, recipe, rng)

    def run(self, length: Length) -> Iterator[float]:
        """Yields the share of the run that is done, after each round."""
        earlier_seconds = self.seconds
        progress = self.rounds / length.rounds if length.rounds else 0
        with ThreadPoolExecutor(_cores()) as pool:
            while progress < 1:
                tallies = self._league.round(self.rounds + 1, progress, pool)
                elapsed = time.monotonic() - self._began
                self.rounds, self.seconds = self.rounds + 1, earlier_seconds + elapsed
                if tallies:
                    self.curve.append(Measurement(self.seconds, tallies))
                progress = self.rounds / length.rounds if length.rounds else elapsed / length.seconds
                yield min(progress, 1)

    def checkpoint(self) -> Checkpoint:
        earlier, self._saved = self._saved, record_of(self._learner.average, self._shape)
        exploring = flattened(self._learner.weights, self._shape).astype(_FLOAT).tobytes()
        league = tuple(record_of(member, self._shape) for member in self._league.members)
        return Checkpoint(
            self._seed, self.rounds, self.seconds, self._saved, earlier, exploring, league, tuple(self.curve)
        )


def _on_device(weights: Weights) -> Weights:
    return {name: jax.device_put(array.astype(np.float32)) for name, array in weights.items()}


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
