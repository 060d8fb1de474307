"""Fits the Intelligence model to recorded games, and checks its calibration on fresh ones.

python -m tools.fit_estimate [GAMES]
"""

import math
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from sklearn.linear_model import LogisticRegression

import starclash
from starclash.plugins.discovery import built_in
from starclash.plugins.loading import load_class
from starclash.staff.estimate import features

WEIGHTS = Path(starclash.__file__).parent / "staff" / "estimate_weights.py"
LONGEST = 200

Sample = tuple[list[float], bool]


def record(seed: int) -> list[Sample]:
    """Every position of a game between equal or neighbouring opponents, as each side saw it, and who won."""
    ladder, dice = (
        [load_class(entry) for entry in built_in().entries if entry.rating and entry.name != "sovereign"],
        random.Random(seed),
    )
    rung = dice.randrange(len(ladder))
    players = [ladder[rung](), ladder[max(0, rung - (dice.random() < 0.3))]()]
    systems = dice.choice([5, 6, 8, 10, 12, 12, 12, 16, 20])
    game = starclash.new_game(systems, dice.choice([1, 58, 58]), seed, fair=dice.random() < 0.5)
    seen = []
    while not game.outcome and game.cycle < LONGEST:
        views = [game.view(0), game.view(1)]
        seen += [(features(view), view.side) for view in views]
        game, _ = starclash.resolve(game, [player.orders(view) for player, view in zip(players, views)])
    if not game.outcome or game.outcome.winner is None:
        return []
    return [(row, side == game.outcome.winner) for row, side in seen]


def record_all(seeds: range) -> list[Sample]:
    with ProcessPoolExecutor() as pool:
        return [sample for samples in pool.map(record, seeds) for sample in samples]


def report_calibration(weights: list[float], samples: list[Sample]) -> None:
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for row, won in samples:
        chance = (1 + math.tanh(sum(w * x for w, x in zip(weights, row)) / 2)) / 2
        tenths[min(int(10 * chance), 9)].append((chance, won))
    print("said    won     positions")
    for tenth in filter(None, tenths):
        said, won = (sum(column) / len(tenth) for column in zip(*tenth))
        print(f"{said:5.1%}  {won:5.1%}  {len(tenth):9}")


def main(games: int = 1000) -> None:
    rows, results = zip(*record_all(range(games)))
    model = LogisticRegression(fit_intercept=False, C=0.1, max_iter=1000).fit(rows, results)
    weights = [round(float(weight), 4) for weight in model.coef_[0]]
    lines = "".join(f"    {weight},\n" for weight in weights)
    WEIGHTS.write_text(
        f'"""The weights of the estimate. Written by tools/fit_estimate.py."""\n\n# fmt: off\nWEIGHTS = (\n{lines})\n'
    )
    report_calibration(weights, record_all(range(10**6, 10**6 + games)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
