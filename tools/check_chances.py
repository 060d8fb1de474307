"""Checks `sovereign`'s estimate of winning, in its games against itself: python -m tools.check_chances GAMES"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator

from starclash import find_opponent, new_game, resolve

FIRST_SEED = 70_000
MAX_CYCLES = 150
COUNTED = 40  # cycles of each game, so that a few long ones do not outweigh the rest


def estimates(seed: int) -> Iterator[tuple[float, float]]:
    """What it said for each side in each early cycle, and what that side scored."""
    game, sovereign, said = new_game(seed=seed, fair=True), find_opponent("sovereign")(), []
    while not game.outcome and game.cycle <= MAX_CYCLES:
        views = [game.view(side) for side in (0, 1)]
        said += [(view.side, sovereign.chance(view)) for view in views if game.cycle <= COUNTED]
        game, _ = resolve(game, map(sovereign.orders, views))
    winner = game.outcome.winner if game.outcome else None
    for side, chance in said:
        yield chance, 0.5 if winner is None else float(winner == side)


def main(games: int) -> None:
    fifths = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        for said, scored in estimates(seed):
            fifths[min(int(5 * said), 4)].append((said, scored))
    for _, cases in sorted(fifths.items()):
        said, scored = map(statistics.mean, zip(*cases))
        print(f"said {said:.1%}, scored {scored:.1%}, in {len(cases)} views")


if __name__ == "__main__":
    main(int(sys.argv[1]))
