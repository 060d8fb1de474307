"""Games between the built-in opponents, kept as observations, to fit the critic on and to check it."""

from typing import NamedTuple

import numpy as np

from starclash import Game, find_opponent, resolve
from starclash.arena.games.adjudication import Adjudicator
from starclash.neural.features import Array
from starclash.neural.observation import observe, with_secrets

NET = "sovereign:foresight=0"
COUNTED = 40  # cycles of each game, so that a few long ones do not outweigh the rest
MAX_CYCLES = 150


class JudgedGame(NamedTuple):
    views: Array  # observations, by cycle and side
    truths: Array  # the same with the secrets filled in
    score: float  # the first side's


def judged(game: Game, first: str, second: str) -> JudgedGame:
    """It is called as `arena --adjudicate` would, and is a draw if it runs too long."""
    players, adjudicator = [find_opponent(first)(), find_opponent(second)()], Adjudicator()
    seen, truths, winner = [], [], None
    while winner is None and not game.outcome and len(game.turns) < MAX_CYCLES:
        views = [game.view(0), game.view(1)]
        if len(seen) < COUNTED:
            seen.append(np.stack([observe(view) for view in views]))
            truths.append(with_secrets(seen[-1], seen[-1][::-1], np.array(game.position.productivity)))
        game, _ = resolve(game, [player.orders(view) for player, view in zip(players, views)])
        winner = game.outcome.winner if game.outcome else adjudicator.winner(game)
    return JudgedGame(np.stack(seen), np.stack(truths), 0.5 if winner is None else float(winner == 0))
