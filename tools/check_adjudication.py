"""What --adjudicate saves, and how often it is wrong: python -m tools.check_adjudication GAMES [SEED]

Each game is played to its end, with the adjudicator looking on.
"""

import sys
import time
from collections import Counter

from starclash import find_opponent, new_game, resolve
from starclash.arena.games.adjudication import Adjudicator
from starclash.arena.games.schedule import MAX_CYCLES

PAIRINGS = (
    ("original", "original"),
    ("original", "aggressive"),
    ("aggressive", "random"),
    ("captain", "original"),
    ("sovereign", "sovereign"),
)


def tally(names: tuple[str, str], seed: int) -> Counter[str]:
    game, players = new_game(seed=seed, fair=True), [find_opponent(name)() for name in names]
    adjudicator, called_for = Adjudicator(), None
    began = called_at = time.process_time()
    while not game.outcome and game.cycle <= MAX_CYCLES:
        game, _ = resolve(game, [player.orders(game.view(side)) for side, player in enumerate(players)])
        if called_for is None:
            called_for, called_at = adjudicator.winner(game), time.process_time()
    ended, winner = time.process_time(), game.outcome.winner if game.outcome else None
    is_called = called_for is not None
    return Counter(
        called=int(is_called),
        lost=int(is_called and winner == 1 - called_for),
        never_won=int(is_called and winner is None),
        whole=ended - began,
        saved=ended - called_at,
    )


def main(games: int, first_seed: int = 100_000) -> None:
    for names in PAIRINGS:
        found = sum((tally(names, first_seed + number) for number in range(games)), Counter[str]())
        print(
            f"{' and '.join(names):24} {found['called']} of {games} called; {found['lost']} then lost and "
            f"{found['never_won']} never won; {found['saved'] / found['whole']:.0%} of the time saved",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
