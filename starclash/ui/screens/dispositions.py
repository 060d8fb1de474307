"""F7, Dispositions: this cycle's orders, and the plans that give orders by themselves."""

from ...engine.orders import Order
from ...engine.view import View
from ...staff.desk import Desk, Standing, Strike, standing_orders
from ...staff.forecast import intended
from ..canvas import Area
from ..ink import Ink, Line, Span, lettered, named
from ..scene import Scene
from ..widgets import menu
from ..wording import clock, prospects, route

Item = Order | Strike | Standing


def items(desk: Desk) -> list[Item]:
    return [*desk.orders, *desk.strikes, *desk.standing]


def without(desk: Desk, index: int) -> Desk:
    kept = [item for place, item in enumerate(items(desk)) if place != index]
    return desk._replace(
        orders=tuple(item for item in kept if isinstance(item, Order)),
        strikes=tuple(item for item in kept if isinstance(item, Strike)),
        standing=tuple(item for item in kept if isinstance(item, Standing)),
    )


def draw(area: Area, scene: Scene, cursor: int) -> None:
    inside = area.box("DISPOSITIONS", clock(scene.view)).part(1, 1)
    everything = items(scene.desk)
    near = range(cursor - inside.height, cursor + inside.height)  # the rest cannot be in sight
    menu(
        inside,
        [describe(scene.view, scene.desk, item, False) if i in near else [] for i, item in enumerate(everything)],
        cursor,
    )


def describe(view: View, desk: Desk, item: Item, odds: bool) -> Line:
    """One line for something that is on the desk."""
    if isinstance(item, Standing):
        what = "its output" if item.keep is None else f"all above {item.keep}" if item.keep else "all"
        now = standing_orders(view, desk)[desk.standing.index(item)].units
        return [
            "Each cycle ",
            *route(view, item.source, item.destination),
            f": {what}",
            Span(f" ({now} now)", Ink.FAINT),
        ]
    line: list[Span | str]
    if isinstance(item, Strike):
        target, cycle, units = item.target, item.lands, sum(leg.units for leg in item.legs)
        line = ["Strike ", named(view.systems[target]), f" in cycle {cycle}: {units} from "]
        line += [lettered(view.systems[leg.source]) for leg in item.legs]
    else:
        target, cycle, units = item.destination, view.cycle + view.travel[item.source][item.destination], item.units
        line = [f"{units} ", *route(view, item.source, target), " arrives ", Span(f"cycle {cycle}", Ink.TITLE)]
    return line + (prospects(view, target, cycle, intended(view, desk), units) if odds else [])
