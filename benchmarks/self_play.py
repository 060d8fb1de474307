"""A round of training on one core and on two: its games, which are shared among processes, and its steps."""

import multiprocessing
import os
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

ROUNDS = 8


def seconds_on(cores: set[int]) -> tuple[float, float]:
    """For a round's games, and for its steps. JAX is loaded only once the cores are settled."""
    os.sched_setaffinity(0, cores)
    import jax
    import numpy as np

    from starclash.learn.training.checkpoints import first_checkpoint, learner_in
    from starclash.learn.training.league import league_round, play_booking
    from starclash.learn.training.learner import learn
    from starclash.learn.training.processors import keep_calls_to_one_thread, players
    from starclash.learn.training.recipe import Recipe

    keep_calls_to_one_thread()
    recipe, rng = Recipe(systems=(12,)), np.random.default_rng(1)
    learner = learner_in(first_checkpoint(1, recipe.shape), recipe, "a new net")
    nets, playing, stepping = jax.device_get(learner.nets), [], []
    with players(recipe.tables) as processes, ThreadPoolExecutor(len(cores)) as threads:
        for number in range(2 * ROUNDS):  # the first half compiles
            bookings = league_round([nets.policy], recipe, number, rng)
            began = time.perf_counter()
            tables = [job.result() for job in [processes.submit(play_booking, nets, recipe, each) for each in bookings]]
            playing.append(time.perf_counter() - began)
        for _ in range(3):
            began = time.perf_counter()
            jax.block_until_ready(learn(learner, tables, recipe, 0, rng, threads))
            stepping.append(time.perf_counter() - began)
    return statistics.mean(playing[ROUNDS:]), min(stepping)


def measure() -> Iterator[tuple[str, str]]:
    first, second = sorted(os.sched_getaffinity(0))[:2]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as apart:
        one, two = apart.map(seconds_on, [{first}, {first, second}])
    yield "A round's games on one core and two", f"{one[0]:.2f} and {two[0]:.2f} s: {one[0] / two[0]:.2f} times"
    yield "Its steps", f"{one[1]:.2f} and {two[1]:.2f} s"
    yield "The whole round", f"{sum(one) / sum(two):.2f} times"
