"""What a surrender saves, and how often it is wrong: python -m tools.check_surrender GAMES [SEED]

Each game is played to its end, and the first cycle in which either side would have surrendered is noted.
"""

import sys
from itertools import product
from statistics import median
from typing import NamedTuple

from starclash import find_opponent, new_game, resolve
from starclash.arena.games.schedule import MAX_CYCLES
from starclash.staff.surrender import is_beaten

PAIRINGS = list(product(("aggressive", "original", "captain", "commodore"), repeat=2))
SIZES = (12, 6, 12, 20, 12, 9, 12, 16)  # half are of the usual size


class Trial(NamedTuple):
    systems: int
    cycles: int  # to the end
    cycles_to_surrender: int  # or to the end, if none came
    beaten: int | None  # the side that would have surrendered
    winner: int | None


def trial(number: int, first_seed: int) -> Trial:
    """Each round of the pairings has one size, and two rounds in three are fair."""
    round_number, pairing = divmod(number, len(PAIRINGS))
    systems = SIZES[round_number % len(SIZES)]
    game = new_game(systems, seed=first_seed + number, fair=round_number % 3 != 0)
    players = [find_opponent(name)() for name in PAIRINGS[pairing]]
    beaten, cycles_to_surrender = None, 0
    while not game.outcome and game.cycle <= MAX_CYCLES:
        views = [game.view(0), game.view(1)]
        if beaten is None:
            beaten = next((view.side for view in views if is_beaten(view)), None)
        if beaten is None:
            cycles_to_surrender += 1
        game, _ = resolve(game, [player.orders(view) for player, view in zip(players, views)])
    return Trial(systems, len(game.turns), cycles_to_surrender, beaten, game.outcome.winner if game.outcome else None)


def summary(trials: list[Trial]) -> str:
    whole, cut_short = median(each.cycles for each in trials), median(each.cycles_to_surrender for each in trials)
    surrendered = [each for each in trials if each.beaten is not None]
    wrong = sum(each.winner == each.beaten for each in surrendered)
    undecided = sum(each.winner is None for each in surrendered)
    return (
        f"median {cut_short:g} cycles for {whole:g}, or {cut_short / whole:.0%}; {len(surrendered)} of {len(trials)} "
        f"surrendered, of which {wrong} would have been won and {undecided} never decided"
    )


def main(games: int, first_seed: int = 950_000) -> None:
    trials = [trial(number, first_seed) for number in range(games)]
    for systems in sorted({each.systems for each in trials}):
        print(f"{systems:2} systems: {summary([each for each in trials if each.systems == systems])}")
    print(f"All:        {summary(trials)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
