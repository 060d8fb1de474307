"""One cycle's thinking, from the View to the orders. Nothing is carried over: each cycle is planned afresh."""

from starclash import Order, View

from .enemy_landings import expected_landings
from .front import depths
from .notes import describe
from .operations import Planner
from .staging import redeployments, voyages
from .style import Style
from .valuation import Valuation

_LONGEST_TRIP = 10  # in a sector that was not made by hand
_SHORTEST_PLAN = 6


def command(view: View, style: Style) -> tuple[list[Order], list[str]]:
    """The orders, and the notes that explain them."""
    # Two more cycles let the last battle run its course.
    horizon = max(_SHORTEST_PLAN, min(_LONGEST_TRIP, max(map(max, view.travel)))) + 2
    landings, depth = expected_landings(view, style), depths(view, style)
    valuations = [Valuation(view, system, landings, horizon, style) for system in view.systems]
    targets = [system.id for system in view.systems if view.rng.randrange(100) >= style.lapses]
    operations = Planner(view, valuations, depth, style).operations(targets)
    moves = voyages(view, valuations) + redeployments(view, valuations, depth, style)

    fleets: dict[tuple[int, int], int] = {}
    now = [Order(leg.source, target, leg.units) for target, _, legs in operations for leg in legs if not leg.wait]
    for source, destination, units in now + moves:
        fleets[source, destination] = fleets.get((source, destination), 0) + units
    orders = [Order(source, destination, units) for (source, destination), units in fleets.items()]
    return orders, describe(view, operations, moves)
