"""Scores one opponent against another, in each kind of sector: python -m tools.check_sectors A B GAMES SEED [KIND ...]

Each start is played from both seats. A game is called as `arena --adjudicate` would, and is a draw after 150 cycles.
"""

import statistics
import sys

from starclash import Game, find_opponent
from starclash.plugins.hooks import Opponent

from .adjudicated import played
from .unusual_sectors import KINDS


def score(start: Game, ours: type[Opponent], theirs: type[Opponent], seat: int) -> float:
    if seat == 0:
        return played(start, [ours(), theirs()]).score
    return 1 - played(start, [theirs(), ours()]).score


def main(first: str, second: str, games: str, first_seed: str, *kinds: str) -> None:
    ours, theirs = find_opponent(first), find_opponent(second)
    for kind in kinds or KINDS:
        starts = [KINDS[kind](int(first_seed) + number) for number in range(int(games) // 2)]
        scores = [score(start, ours, theirs, seat) for start in starts for seat in (0, 1)]
        print(f"{kind:12} {statistics.mean(scores):6.1%} of {len(scores)}, {scores.count(0.5)} drawn", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
