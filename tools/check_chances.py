"""Checks `sovereign`'s estimate of winning, in its games against itself: python -m tools.check_chances GAMES"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator

from starclash import find_opponent
from starclash.engine.record import replayed

from .planting import play

FIRST_SEED = 70_000


def estimates(seed: int) -> Iterator[tuple[float, float]]:
    """What it said for each side in each cycle, and what that side scored."""
    game, judge = play(("sovereign", "sovereign"), seed).game, find_opponent("sovereign")()
    winner = game.outcome.winner if game.outcome else None
    for then in replayed(game):
        for side in () if then.outcome else (0, 1):
            yield judge.chance(then.view(side)), 0.5 if winner is None else winner == side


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
