"""Movement orders, and the reasons for refusing one."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any, NamedTuple

from .errors import IllegalOrder
from .numbers import whole
from .sector import initial


class Order(NamedTuple):
    """Sends `units` from one system to another. Systems are given by id."""

    source: int
    destination: int
    units: int


LegalOrders = tuple[tuple[Order, ...], tuple[Order, ...]]  # by side


def admit(given: object, available: list[int], names: Sequence[str]) -> Order:
    """Takes a legal order's units out of `available` and returns it; raises IllegalOrder otherwise."""
    order = as_order(given)
    source, destination, units = order
    for system in (source, destination):
        if not 0 <= system < len(names):
            raise IllegalOrder(f"there is no system {system}: ids run from 0 to {len(names) - 1}")
    if units < 1:
        raise IllegalOrder(f"cannot move a group of {units or 'zero'} units")
    if source == destination:
        raise IllegalOrder(f"source and destination are the same system, {names[source]}")
    if not available[source]:
        raise IllegalOrder(f"no units available at {names[source]}")
    if units > available[source]:
        raise IllegalOrder(f"insufficient units at {names[source]}: {available[source]} left, not {units}")
    available[source] -= units
    return order


def sift(orders: Iterable[object], units: Sequence[int], names: Sequence[str]) -> tuple[tuple[Order, ...], list[str]]:
    """The legal orders, and the reason for dropping each of the others."""
    available, legal, reasons = list(units), [], []
    for order in orders:
        try:
            legal.append(admit(order, available, names))
        except IllegalOrder as refusal:
            reasons.append(f"{reprlib.repr(tuple(order))}: {refusal}" if isinstance(order, Order) else str(refusal))
    return tuple(legal), reasons


def shorthand(order: Order, names: Sequence[str]) -> str:
    """An order as a player types it: `12 A B`."""
    return f"{order.units} {initial(names[order.source])} {initial(names[order.destination])}"


def as_order(given: Any) -> Order:
    """From any three whole numbers in a row: a plain tuple, a list or an array."""
    if isinstance(given, Order) and all(type(part) is int for part in given):
        return given
    try:
        parts = () if isinstance(given, str | bytes | Set | Mapping) else list(islice(given, 4))
    except TypeError:
        parts = ()
    if len(parts) != len(Order._fields):
        raise IllegalOrder(f"{reprlib.repr(given)} is not an Order")
    return Order(*map(_whole, parts, Order._fields))


def _whole(value: object, field: str) -> int:
    number = whole(value)
    if number is None:
        advice = "" if field == "units" else "; give a system by its .id"
        raise IllegalOrder(f"{field} must be a whole number, not {reprlib.repr(value)}{advice}")
    return number
