"""Batch beside the bare interpreter of planet_wars, both stepping through recorded random orders on one core."""

import time
from collections.abc import Callable, Iterator

import numpy as np

from starclash import new_game
from starclash.learn import Batch, Column

from .simulator import MAPS, ROUNDS, peers

GAMES, SYSTEMS, STEPS = 256, 20, 100
RESTLESSNESS = 0.3  # the chance that a garrison sends a fleet in a step


def random_actions(batch: Batch, rng: np.random.Generator) -> np.ndarray:
    garrisoned = batch.observe()[..., Column.MY_UNITS] > 0
    game, side, source = np.nonzero(garrisoned & (rng.random(garrisoned.shape) < RESTLESSNESS))
    destination = (source + rng.integers(1, SYSTEMS, len(source))) % SYSTEMS
    actions = np.zeros((GAMES, 2, SYSTEMS, SYSTEMS), np.int8)
    actions[game, side, source, destination] = rng.integers(4, 16, len(source))
    return actions


def ours() -> tuple[Callable[[bool], float], float]:
    """A function that times the steps, with observations or without, and the orders in a step."""
    starts = [new_game(SYSTEMS, seed=seed) for seed in range(64)]
    batch, rng, record = Batch(GAMES, SYSTEMS, seed=1, starts=starts), np.random.default_rng(1), []
    for _ in range(STEPS):
        record.append(random_actions(batch, rng))
        batch.step(record[-1])

    def rate(observing: bool) -> float:
        batch = Batch(GAMES, SYSTEMS, seed=1, starts=starts)
        began = time.process_time()
        for actions in record:
            batch.step(actions)
            if observing:
                batch.observe()
        return GAMES * STEPS / (time.process_time() - began)

    return rate, np.count_nonzero(record) / (GAMES * STEPS)


def measure() -> Iterator[tuple[str, str]]:
    (rate, orders), replays = ours(), [peers(seed)[0] for seed in MAPS]
    bare = observing = peer = 0.0
    for _ in range(ROUNDS):  # turn about, so that a busy machine slows all alike
        bare, observing = max(bare, rate(False)), max(observing, rate(True))
        steps, seconds = map(sum, zip(*[replay() for replay in replays]))
        peer = max(peer, steps / seconds)
    yield "Batch.step", f"{bare:,.0f} steps a second, with {orders:.1f} orders a step"
    yield "With both sides' observations", f"{observing:,.0f} steps a second"
    yield "planet_wars interpreter", f"{peer:,.0f} steps a second"
    yield "Batch against planet_wars", f"{bare / peer:.1f} times, or {observing / peer:.1f} with observations"
