"""Turns of phrase that the review's sentences share."""

from collections.abc import Iterable

from ...engine.orders import Order, shorthand
from ...engine.view import View, system_names
from ...text import in_a_series


def place(view: View, system: int) -> str:
    """For the end of a phrase."""
    name = view.systems[system].name
    return {view.my_home: f"your home {name}", view.enemy_home: f"their home {name}"}.get(system, name)


def typed(view: View, orders: Iterable[Order]) -> str:
    """As they are typed and listed beside the map, with each between backticks."""
    return in_a_series(f"`{shorthand(order, system_names(view))}`" for order in orders)


def how_often(share: float) -> str:
    """Never always, and never never: the futures are only a sample of guesses."""
    tenths = round(10 * share)
    return {0: "hardly ever", 1: "1 time in 10", 10: "nearly always"}.get(tenths, f"{tenths} times in 10")


def largest(orders: Iterable[Order]) -> Order:
    return max(orders, key=lambda order: order.units)
