"""Checks the critic's chances on fresh games, beside `sovereign`'s own: python -m tools.check_chances GAMES

Each position counts once for each side.
"""

import sys
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from starclash import find_opponent, new_game
from starclash.neural.critic import true_chances
from starclash.neural.exact import Net, logistic
from starclash.neural.features import Array
from starclash.storage.nets import read_net

from .judged_games import NET, JudgedGame, judged

FIRST_SEED = 70_000
GROUPS = {
    "sovereign's net against itself": [(NET, NET)],
    "original and captain": [("original", "original"), ("original", "captain"), ("captain", "captain")],
}


def log_loss(said: Array, scored: Array) -> float:
    said = said.clip(1e-6, 1 - 1e-6)
    return float(-np.mean(scored * np.log(said) + (1 - scored) * np.log(1 - said)))


def report(games: Sequence[JudgedGame], one_sided: Net) -> None:
    sides = [(game, side) for game in games for side in (0, 1)]
    scored = np.concatenate([np.full(len(game.truths), abs(side - game.score)) for game, side in sides])
    critics = np.concatenate([true_chances(game.truths[:, side], game.truths[:, 1 - side]) for game, side in sides])
    nets = np.concatenate([logistic(one_sided.log_odds(game.views[:, side])) for game, side in sides])
    print(f"  log loss {log_loss(critics, scored):.3f}, and from one side's view {log_loss(nets, scored):.3f}")
    for fifth in range(5):
        cases = np.minimum(5 * critics // 1, 4) == fifth
        print(f"  said {critics[cases].mean():.1%}, scored {scored[cases].mean():.1%}, in {cases.sum()} positions")


def main(games: int) -> None:
    one_sided = Net(read_net(find_opponent("sovereign").net), "sovereign")
    for name, pairings in GROUPS.items():
        print(name)
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        report([judged(new_game(seed=seed, fair=True), *pair) for seed, pair in zip(seeds, cycle(pairings))], one_sided)


if __name__ == "__main__":
    main(int(sys.argv[1]))
