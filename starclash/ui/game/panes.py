"""What takes the display's place while a dialogue needs the room: a strike's timetable, or the chat."""

from collections.abc import Sequence

from ...engine.view import System, View
from ...match.access import ChatLine
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Line, Span, marked, unmarked, wrapped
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


def draw_chat(area: Area, view: View, chat: Sequence[ChatLine]) -> None:
    inside = area.box("MESSAGES").part(1)
    us, them = Span(view.names[view.side], Ink.OURS), Span(view.names[1 - view.side], Ink.ENEMY)
    lines: list[Line] = []
    for said in chat[-inside.height :]:
        lines.append([us if said.ours else them])
        lines += [["  ", *line] for line in wrapped(unmarked(said.text), inside.width - 3)]
    fill(inside, lines[-inside.height :] or [[Span("Nothing has been said yet.", Ink.FAINT)]])
