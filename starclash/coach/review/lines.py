"""The two lines of a fault, as they are stepped through. They are made again from their orders, without a net."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.game import Game
from ...engine.position import Fleet
from ...engine.view import View
from ...staff.forecast import launched
from .report import Fault, Orders, Step


class Frame(NamedTuple):
    """One cycle of a line, with the orders that are about to be given."""

    view: View
    orders: Orders
    unveiled: Sequence[Fleet]  # the enemy's fleets
    chance: float


class Lines(NamedTuple):
    """Both begin at the same position."""

    given: list[Frame]
    better: list[Frame]


def lines_from(start: Game, side: int, chance: float, fault: Fault) -> Lines:
    return Lines(*(_frames(start, side, chance, steps) for steps in (fault.given_line, fault.better_line)))


def _frames(game: Game, side: int, chance: float, steps: Sequence[Step]) -> list[Frame]:
    frames = []
    for step in steps:
        ours, theirs = step.orders[side], step.orders[1 - side]
        frames.append(Frame(game.view(side), ours, fleets_of(game, 1 - side, theirs), chance))
        game, chance = game.after(game.admitted(*step.orders)), step.chance
    return [*frames, Frame(game.view(side), (), fleets_of(game, 1 - side, ()), chance)]


def fleets_of(game: Game, side: int, orders: Orders) -> list[Fleet]:
    """Those under way, and those that the orders launch."""
    view = game.view(side)
    return [*view.my_fleets, *(launched(view, order, view.cycle) for order in orders)]
