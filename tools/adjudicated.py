"""A game between opponents that is called as `arena --adjudicate` would call it."""

from collections.abc import Sequence
from typing import NamedTuple

from starclash import Game, resolve
from starclash.arena.games.adjudication import Adjudicator
from starclash.plugins.hooks import Opponent

MAX_CYCLES = 150  # after which it is a draw


class Played(NamedTuple):
    positions: list[Game]  # in which orders were given
    score: float  # the first side's


def played(game: Game, players: Sequence[Opponent]) -> Played:
    adjudicator, positions, winner = Adjudicator(), [], None
    while winner is None and not game.outcome and len(positions) < MAX_CYCLES:
        positions.append(game)
        game, _ = resolve(game, [player.orders(game.view(side)) for side, player in enumerate(players)])
        winner = game.outcome.winner if game.outcome else adjudicator.winner(game)
    return Played(positions, 0.5 if winner is None else float(winner == 0))
