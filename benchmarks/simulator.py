"""The simulator beside the bare interpreter of planet_wars, both stepping through recorded random orders."""

import contextlib
import io
import random
import statistics
import time
from collections.abc import Callable, Iterator
from types import SimpleNamespace

from starclash import Simulation, guess, new_game, resolve

MAPS = (15, 18)  # seeds for which planet_wars makes 21 and 20 planets
STEPS = 200
ROUNDS = 15
RESTLESSNESS = 0.25  # the chance that a system sends a fleet in a step

Moves = list[list[int]]
Replay = Callable[[], tuple[int, float]]  # steps and seconds


def random_moves(garrisons: list[int], dice: random.Random) -> Moves:
    count = len(garrisons)
    return [
        [source, (source + dice.randrange(1, count)) % count, dice.randint(1, units)]
        for source, units in enumerate(garrisons)
        if units and dice.random() < RESTLESSNESS
    ]


def ours(seed: int) -> tuple[Replay, list[list[Moves]]]:
    view = new_game(20, seed=seed).view(0)
    hidden, dice, record = guess(view), random.Random(seed), []
    simulation = Simulation(view, hidden, random.Random(seed))
    while len(record) < STEPS and simulation.outcome is None:
        record.append([random_moves(simulation.my_units, dice), random_moves(simulation.enemy_units, dice)])
        simulation.step(*record[-1])

    def replay() -> tuple[int, float]:
        simulation = Simulation(view, hidden, random.Random(seed))
        began = time.process_time()
        for mine, theirs in record:
            simulation.step(mine, theirs)
        return len(record), time.process_time() - began

    return replay, record


def peers(seed: int) -> tuple[Replay, list[list[Moves]]]:
    with contextlib.redirect_stdout(io.StringIO()):  # it lists the environments that it cannot load
        from kaggle_environments.envs.planet_wars.planet_wars import interpreter

    # Plain namespaces are quicker than the peer's own Struct, and leave only its rules to be timed.
    env = SimpleNamespace(configuration=SimpleNamespace(seed=seed, episodeSteps=10**6), info={}, done=False)

    def opening() -> list[SimpleNamespace]:
        seats = [SimpleNamespace(observation=SimpleNamespace(player=player), status="ACTIVE") for player in (1, 2)]
        return interpreter(seats, env)

    state, dice, record = opening(), random.Random(seed), []
    while len(record) < STEPS and state[0].status == "ACTIVE":
        planets = state[0].observation.planets
        garrisons = [[ships if owner == player else 0 for _, _, _, owner, ships, *_ in planets] for player in (1, 2)]
        record.append([random_moves(each, dice) for each in garrisons])
        state[0].action, state[1].action = record[-1]
        interpreter(state, env)

    def replay() -> tuple[int, float]:
        first, second = state = opening()
        began = time.process_time()
        for first.action, second.action in record:
            interpreter(state, env)
        return len(record), time.process_time() - began

    return replay, record


def step_against_resolve(seed: int) -> float:
    """What the cover adds: the cost of a simulated step, as a multiple of the engine's with the same orders."""
    game, dice = new_game(20, seed=seed), random.Random(seed)
    simulated = resolved = 0.0
    while not game.outcome and game.cycle < 50:
        orders = [random_moves(list(garrisons), dice) for garrisons in game.position.units]
        simulation = Simulation(game.view(0), (game.position.fleets[1], game.position.productivity))
        began = time.process_time()
        simulation.step(*orders)
        stepped = time.process_time()
        game, _ = resolve(game, orders)
        simulated += stepped - began
        resolved += time.process_time() - stepped
    return simulated / resolved


def measure() -> Iterator[tuple[str, str]]:
    games = {"Simulation.step": [ours(seed) for seed in MAPS], "planet_wars interpreter": [peers(s) for s in MAPS]}
    best = dict.fromkeys(games, 0.0)
    for _ in range(ROUNDS):  # turn about, so that a busy machine slows both alike
        for label, played in games.items():
            steps, seconds = map(sum, zip(*[replay() for replay, _ in played]))
            best[label] = max(best[label], steps / seconds)
    for label, played in games.items():
        orders = [len(first) + len(second) for _, record in played for first, second in record]
        yield label, f"{best[label]:,.0f} steps a second, with {sum(orders) / len(orders):.1f} orders a step"
    yield "Simulation against planet_wars", f"{best['Simulation.step'] / best['planet_wars interpreter']:.2f} times"
    ratio = statistics.median(map(step_against_resolve, range(ROUNDS)))
    yield "Simulation.step against resolve", f"{ratio:.2f} times the cost"
