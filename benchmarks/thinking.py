"""How long the strongest opponents think in a cycle, over whole games against themselves."""

import time
from collections.abc import Iterator
from itertools import product

from starclash import find_opponent, new_game, resolve

from ._watching import spread

SEEDS = (1, 2, 3)
CYCLES = 60


def thinking_times(name: str, systems: int, seed: int) -> Iterator[float]:
    game, players = new_game(systems, seed=seed, fair=True), [find_opponent(name)() for _ in range(2)]
    while game.outcome is None and game.cycle <= CYCLES:
        orders = []
        for side, player in enumerate(players):
            view, began = game.view(side), time.process_time()
            orders.append(list(player.orders(view)))
            yield time.process_time() - began
        game, _ = resolve(game, orders)


def measure() -> Iterator[tuple[str, str]]:
    for name, systems in product(("admiral", "sovereign"), (12, 20)):
        times = [1000 * seconds for seed in SEEDS for seconds in thinking_times(name, systems, seed)]
        yield f"{name}, {systems} systems", spread(times)
