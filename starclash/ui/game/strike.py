"""The timetable of a strike that is being planned."""

from ...engine.view import System, View
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Line, Span, marked
from ...phrasing.systems import named, named_in
from ...play.orders.strikes import StrikeDraft
from ...staff.desk import Strike
from ..term.canvas import Area
from ..term.widgets import Scroll, fill, listing


def draw_strike(area: Area, draft: StrikeDraft, scroll: Scroll) -> None:
    view, target, strike = draft.turn.view, draft.target, draft.strike
    output = "" if target.productivity is None else f", building {target.productivity} a cycle"
    head: list[Line] = [
        ["Target ", named(target), f": {target.enemy_units} enemy units{output}"],
        marked("An `initial` adds or drops a source with all it has; `12 a` sends just 12."),
        [],
        [Span("Source       Has  Trip  Sends", Ink.FAINT)],
    ]
    fill(area.box("TIMED STRIKE", clock(view)).part(1), head)
    rows: list[Line] = []
    for source in sorted(draft.spare, key=lambda source: view.travel[source][target.id]):
        system = view.systems[source]
        figures = f"{draft.spare[source]:5}{view.travel[source][target.id]:6}"
        rows.append([*named_in(system), figures, *(_departure(view, strike, system) if strike else ())])
    listing(area, rows, scroll, skip=len(head))


def _departure(view: View, strike: Strike, source: System) -> Line:
    for leg in strike.legs:
        if leg.source == source.id:
            leaves = strike.leaves(view, leg)
            when = "now" if leaves == view.cycle else f"in cycle {leaves}"
            return [Span(f"{leg.units:7}", Ink.OURS), f"  leaving {when}"]
    return ()
