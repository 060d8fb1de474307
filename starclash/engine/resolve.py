"""Playing a cycle from orders as anyone may give them."""

from collections.abc import Iterable

from .errors import StarclashError
from .events import Event
from .game import Game
from .orders import Order
from .sector import SIDES


def resolve(game: Game, orders: Iterable[Iterable[Order] | None]) -> tuple[Game, list[Event]]:
    """Plays one cycle from both sides' orders. Returns the next game and all that happened."""
    game.require_open()
    both = list(orders)
    if len(both) != len(SIDES):
        raise StarclashError(f"resolve needs a list of orders for each of the two sides, not {len(both)}")
    after = game.after(game.admitted(*both))
    return after, list(after.turns[-1].events)
