"""The strongest hand-written opponent, and two lower ranks that think the same way but have blind spots."""

from starclash import Order, View, hookimpl

from .style import Style


class Admiral(Style):
    """Reads your departures, and times its blows."""

    name = "admiral"
    rating = 1300
    revision = 3

    def __init__(self) -> None:
        self.notes: list[str] = []

    def orders(self, view: View) -> list[Order]:
        from .command import command  # not before it is needed: the built-in opponents load at every start-up

        orders, self.notes = command(view, self)
        return orders


class Commodore(Admiral):
    """Times its attacks, but sees yours coming late."""

    name = "commodore"
    rating = 1150
    sight = 1
    lapses = 25


class Captain(Admiral):
    """Picks its fights well, but overlooks a good deal."""

    name = "captain"
    rating = 950
    revision = 2  # it sees no fleets, so the guesses at them are no part of its play
    sight = 0
    timing = False
    lapses = 35


@hookimpl
def starclash_opponents() -> list[type]:
    return [Captain, Commodore, Admiral]
