"""A scenario's solution: the orders that win it, taken from a game and written into its document."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.game import Game
from ..engine.orders import Order
from ..phrasing.orders import as_typed
from .document import SOLUTION, TOP, Document

Script = Mapping[int, tuple[Order, ...]]  # the player's orders, by cycle


class Solution(NamedTuple):
    seed: int  # it holds for that luck alone
    par: int
    orders: Mapping[int, str]  # by cycle

    @classmethod
    def of(cls, won: Game, side: int) -> "Solution":
        orders = {cycle: as_typed(given, won.sector.names) for cycle, given in script_of(won, side).items()}
        return cls(won.seed, won.cycle, orders)

    def written_into(self, document: Document) -> Document:
        if document.get("seed") is None:
            document = document.with_values(TOP, {"seed": self.seed})
        document = document.with_values(TOP, {"par": self.par})
        rows = {str(cycle): orders for cycle, orders in self.orders.items()}
        return document.with_values(SOLUTION, {**dict.fromkeys(document.table(SOLUTION)), **rows})


def script_of(game: Game, side: int) -> Script:
    """Taken from the record, so it holds only the orders that were legal."""
    return {cycle: turn.orders[side] for cycle, turn in enumerate(game.turns, game.start.cycle) if turn.orders[side]}


def is_won(game: Game, side: int) -> bool:
    return game.outcome is not None and game.outcome.winner == side
