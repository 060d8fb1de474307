"""One cycle of a review on the map, with the orders given and the better ones as two kinds of arrow."""

from collections.abc import Sequence

from ...coach.review.report import CycleReport, Orders
from ...engine.orders import shorthand
from ...engine.view import Owner, View, system_names
from ...phrasing import reviews
from ...phrasing.ink import Ink, Line, Span, wrapped
from ...play.replays.review_state import ReviewState
from ...staff.desk import unspent
from ...staff.forecast import launched
from ..starmap.drawing import draw_map
from ..starmap.from_view import scene_in_play
from ..starmap.scene import Flight, Scene, flights_of
from ..term.canvas import Area
from ..term.widgets import fill, flowed
from .review_chart import draw_chances, ink_of

ABOUT = """`The map` has the garrisons as they stood before any orders. Where your orders and the better ones differ, \
yours have an x and a dashed road, and the better ones a solid bright road. Beside it, both are listed in full."""

_NARROW, _WIDE = 24, 40  # columns, beside the map
_WIDE_FROM = 120  # columns, of the window
_LEAST_TEXT, _LEAST_MAP = 5, 10  # rows
_CHART = 9


def draw_cycle(area: Area, state: ReviewState) -> None:
    cycle = state.cycle_report
    text = wrapped(commentary(state), area.width - 2)
    rows = max(_LEAST_MAP, area.height - 1 - max(_LEAST_TEXT, len(text)))
    area.write(1, 0, _heading(state))
    sky, beside = map_and_panel(area.part(0, 1, height=rows))
    draw_map(sky, _scene(state))
    lines = _beside(state, cycle, beside.width) if cycle else []
    fill(beside, lines)
    if state.report.cycles and area.width >= _WIDE_FROM and beside.height - len(lines) > _CHART:
        draw_chances(beside.part(0, beside.height - _CHART), state.report, state.index)
    fill(area.part(1, 1 + rows), text)


def map_and_panel(area: Area) -> tuple[Area, Area]:
    sky = area.part(width=area.width - (_WIDE if area.width >= _WIDE_FROM else _NARROW))
    return sky, area.part(sky.width + 1)


def fog_note(is_lifted: bool) -> Span:
    return Span("  The fog is lifted" if is_lifted else "", Ink.ENEMY)


def commentary(state: ReviewState) -> str:
    if cycle := state.cycle_report:
        return " ".join(reviews.of_the_causes(cycle, state.replay.view(state.index + 1, state.report.side)))
    return reviews.of_the_end(state.view) if state.at_the_end else ""


def _heading(state: ReviewState) -> Line:
    line = [Span(f"Cycle {state.view.cycle}", Ink.TITLE)]
    cycle = state.cycle_report
    if cycle and (state.report.is_done or cycle.fault):
        line += [Span(f": {reviews.headline(cycle)} ", Ink.TITLE), Span(reviews.mark_of(cycle), ink_of(cycle))]
    return [*line, fog_note(state.fog_lifted)]


def _scene(state: ReviewState) -> Scene:
    """With the fog lifted, what the enemy has just ordered comes before its older fleets."""
    scene, view, cycle = scene_in_play(state), state.view, state.cycle_report
    if not cycle:
        return scene
    given, better = cycle.given, cycle.fault.better if cycle.fault else cycle.given
    faulted = [flight._replace(is_faulted=True) for flight in _flights(view, _only(given, better), is_stressed=True)]
    arrows = [*_flights(view, _only(better, given), is_stressed=True), *faulted]
    agreed = _flights(view, tuple(order for order in given if order in better), is_stressed=False)
    others = sorted(scene.flights, key=lambda flight: flight.departed != view.cycle)
    return scene._replace(flights=(*arrows, *agreed, *others), focus=cycle.fault.system if cycle.fault else None)


def _flights(view: View, orders: Orders, is_stressed: bool) -> list[Flight]:
    return flights_of((launched(view, order, view.cycle) for order in orders), Owner.ME, is_stressed)


def _only(orders: Orders, others: Orders) -> Orders:
    return tuple(order for order in orders if order not in others)


def _beside(state: ReviewState, cycle: CycleReport, room: int) -> list[Line]:
    lines: list[Line] = [[Span("CHANCE ", Ink.TITLE), f"{cycle.chance:.0%} → {cycle.after:.0%}"]]
    if state.report.is_done:
        lines += _account(cycle)
    if not cycle.fault:
        return [*lines, [], [Span("YOUR ORDERS", Ink.TITLE)], *_listed(state.view, cycle.given, (), room)]
    better = cycle.fault.better
    return [
        *lines,
        [],
        [Span("BETTER ", Ink.TITLE), Span("⠒⠒⠒→⠒⠒⠒", Ink.TITLE)],
        *_listed(state.view, better, cycle.given, room),
        *flowed(_kept_back(state.view, cycle.given, better), room),
        [],
        [Span("YOURS  ", Ink.TITLE), Span("⠒ ⠒", Ink.OURS), Span("x→", Ink.DANGER), Span("⠒ ⠒", Ink.OURS)],
        *_listed(state.view, cycle.given, better, room),
    ]


def _account(cycle: CycleReport) -> list[Line]:
    points = reviews.points_of(cycle)

    def entry(name: str, room: int) -> Line:
        return [Span(name.ljust(room), Ink.FAINT), reviews.signed(points[name]).rjust(4)]

    return [[*entry("orders", 8), " ", *entry("enemy", 5)], [*entry("guessing", 8), " ", *entry("dice", 5)]]


def _kept_back(view: View, given: Orders, better: Orders) -> list[Line]:
    """To stay is a choice too, and it has no arrow."""
    as_given, at_best = (unspent(view, list(orders)) for orders in (given, better))
    kept = [system for system in view.systems if at_best[system.id] > as_given[system.id]]
    return [[Span(f"keep {at_best[system.id]} at {system.letter}", Ink.KEY)] for system in kept]


def _listed(view: View, orders: Orders, others: Orders, room: int) -> Sequence[Line]:
    """Those that differ from the others come first, and stand out."""
    names, differing = system_names(view), _only(orders, others)
    items: list[Line] = [[Span(shorthand(order, names), Ink.KEY)] for order in differing]
    items += [[Span(shorthand(order, names), Ink.FAINT)] for order in _only(orders, differing)]
    return flowed(items or [["none"]], room)
