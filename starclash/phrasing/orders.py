"""Orders, standing orders and strikes in words, as they are typed and as they are read back."""

from collections.abc import Iterable, Sequence

from ..engine.orders import Order, shorthand
from ..engine.position import MAX_UNITS, Fleet
from ..engine.view import Owner, View, system_names
from ..staff.desk import Desk, Disposition, Standing, Strike, standing_orders
from ..staff.forecast import forecast, intended
from ..text import plural
from .forecasts import percent
from .ink import Ink, Line, Span
from .systems import lettered, named

_GOOD_ODDS = 0.75


def as_typed(orders: Iterable[Order], names: Sequence[str], mark: str = "") -> str:
    """Such as 6 B A, 2 B C. A `mark` stands on each side of each order."""
    return ", ".join(f"{mark}{shorthand(order, names)}{mark}" for order in orders)


def orders_in_words(view: View, orders: Iterable[Order]) -> str:
    return as_typed(orders, system_names(view), mark="`") or "nothing"


def route(view: View, source: int, destination: int) -> list[Span | str]:
    return [named(view.systems[source]), " → ", named(view.systems[destination])]


def ranging(view: View, first: int, second: int) -> Line:
    return [*route(view, first, second), f": {plural(view.travel[first][second], 'cycle')}"]


def describe(view: View, desk: Desk, disposition: Disposition, with_odds: bool) -> Line:
    """One line for something that is on the desk."""
    if isinstance(disposition, Standing):
        return _standing(view, desk, disposition)
    line: list[Span | str]
    if isinstance(disposition, Strike):
        target, cycle = disposition.target, disposition.lands
        units = sum(leg.units for leg in disposition.legs)
        line = ["Strike ", named(view.systems[target]), f" in cycle {cycle}: {units} from "]
        line += [lettered(view.systems[leg.source]) for leg in disposition.legs]
    else:
        target, units = disposition.destination, disposition.units
        cycle = view.cycle + view.travel[disposition.source][target]
        line = [f"{units} ", *route(view, disposition.source, target), " arrives ", Span(f"cycle {cycle}", Ink.TITLE)]
    if with_odds:
        line += _prospects(view, target, cycle, intended(view, desk), units)
    return line


def _standing(view: View, desk: Desk, order: Standing) -> Line:
    what = {None: "its output", 0: "all"}.get(order.keep, f"all above {order.keep}")
    now = standing_orders(view, desk)[desk.standing.index(order)].units
    return ["Each cycle ", *route(view, order.source, order.destination), f": {what}", Span(f" ({now} now)", Ink.FAINT)]


def _prospects(view: View, target: int, cycle: int, planned: Iterable[Fleet], units: int) -> list[Span | str]:
    """What else of ours lands with `units` of the planned fleets, and how they should all fare."""
    coming = forecast(view, target, cycle, planned)
    line: list[Span | str] = [f" with {coming.landing - units} more"] if coming.landing > units else []
    if coming.theirs:
        verb = "holds" if coming.owner is Owner.ME else "wins"
        ink = Ink.TITLE if coming.odds >= _GOOD_ODDS else Ink.ALERT
        line += [", ", Span(f"{verb} {percent(coming.odds)}", ink), f" against {coming.theirs}"]
    elif coming.mine >= MAX_UNITS:
        line += [", ", Span(f"at the limit of {MAX_UNITS}", Ink.ALERT)]
    return line
