"""Planning a timed strike."""

from collections.abc import Mapping

from ...staff.desk import Strike
from ..canvas import Area
from ..ink import Ink, Line, Span, marked, named, named_in
from ..scene import Scene
from ..widgets import fill, listing
from ..wording import clock


def draw(area: Area, scene: Scene, target: int, free: Mapping[int, int], strike: Strike | None) -> None:
    view = scene.view
    aimed = view.systems[target]
    output = "" if aimed.productivity is None else f", building {aimed.productivity} a cycle"
    head: list[Line] = [
        ["Target ", named(aimed), f": {aimed.enemy_units} enemy units{output}"],
        marked("An `initial` adds or drops a source with all it has; `12 a` sends just 12."),
        [],
        [Span("Source       Has  Trip  Sends", Ink.FAINT)],
    ]
    fill(area.box("TIMED STRIKE", clock(view)).part(1), head)
    legs = {leg.source: leg for leg in strike.legs} if strike else {}
    rows: list[Line] = []
    for source in sorted(free, key=lambda source: view.travel[source][target]):
        row = [*named_in(view.systems[source]), f"{free[source]:5}{view.travel[source][target]:6}"]
        if strike and (leg := legs.get(source)):
            leaves = strike.leaves(view, leg)
            row += [
                Span(f"{leg.units:7}", Ink.OURS),
                "  leaving now" if leaves == view.cycle else f"  leaving in cycle {leaves}",
            ]
        rows.append(row)
    listing(area, rows, scene.scroll, skip=len(head))
