"""Styled phrases that several screens have in common."""

from collections.abc import Iterable

from ..engine.orders import Order
from ..engine.position import MAX_UNITS, Fleet
from ..engine.view import Owner, System, View
from ..keys import system_click
from ..staff.desk import Desk, Disposition, Standing, Strike, standing_orders
from ..staff.forecast import forecast, intended
from ..text import plural
from .goals import goal_line
from .ink import Ink, Line, Span, width

HEART, HOUSE = "♥", "⌂"
OWNED = {Owner.ME: Ink.OURS, Owner.ENEMY: Ink.THEIRS, Owner.NOBODY: Ink.PLAIN}

_GOOD_ODDS = 0.75


def click_on(system: System) -> str:
    return system_click(system.letter)


def named(system: System) -> Span:
    return Span(system.name, OWNED[system.owner], click_on(system))


def lettered(system: System) -> Span:
    return Span(system.letter, OWNED[system.owner], click_on(system))


def named_in(system: System, room: int = 11) -> list[Span | str]:
    """A system's name as a column. The padding is plain, so that reverse video ends with the name."""
    return [named(system), " " * (room - width(system.name))]


def clock(view: View) -> Line:
    goal: Line = [Span(goal_line(view), Ink.ALERT), "  "] if view.goal else []
    return [*goal, Span(f"Cycle {view.cycle}", Ink.TITLE)]


def home_sign(view: View, system: System) -> str:
    return {view.my_home: HEART, view.enemy_home: HOUSE}.get(system.id, "")


def percent(chance: float) -> str:
    """Only a foregone conclusion is shown as 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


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
        target, cycle, units = disposition.destination, _arrival(view, disposition), disposition.units
        line = [f"{units} ", *route(view, disposition.source, target), " arrives ", Span(f"cycle {cycle}", Ink.TITLE)]
    if with_odds:
        line += _prospects(view, target, cycle, intended(view, desk), units)
    return line


def _arrival(view: View, order: Order) -> int:
    return view.cycle + view.travel[order.source][order.destination]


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
