"""What stands beside the tank: its key, or the answers about the selected system."""

from collections import Counter

from ...engine.view import System, View
from ...phrasing.ink import Ink, Line, Span, marked
from ...phrasing.systems import lettered, named
from ...play.state import PlayState
from ...staff.forecast import HORIZON, intended
from ..term.canvas import Area
from ..term.widgets import fill, flowed, headed
from .system_detail import by_distance


def draw_key(area: Area, with_aids: bool) -> None:
    owners: list[Line] = [[Span("A", Ink.OURS), " ours"], [Span("A", Ink.THEIRS), " theirs"], ["A nobody's"]]
    counts: list[Line] = [[Span("9", Ink.OURS), "A 9 ours"], ["A", Span("6", Ink.ENEMY), " 6 theirs"]]
    keys = ["`←→↑↓` rotate", "`F2` options"]
    if with_aids:
        counts.append([Span("5→a", Ink.FLEET), " a fleet"])
        keys += ["`.` reset", "`A`-`T` ranges"]
    _in_columns(area.box("KEY").part(1), [owners, counts, [marked(text) for text in keys]])


def draw_selected(area: Area, state: PlayState, system: System) -> None:
    inside = area.box([named(system)] if area.width > 15 else [lettered(system)]).part(1)
    ranges = _ranges(state.view, system, min(inside.width, 14))
    _in_columns(inside, [ranges, _threats(state, system), _ours_due(state, system)])


def _in_columns(area: Area, blocks: list[list[Line]]) -> None:
    """One under another, or side by side where there is room."""
    if area.width >= 42:
        for index, block in enumerate(filter(None, blocks)):
            fill(area.part(index * 15), block)
    else:
        fill(area, [line for block in blocks if block for line in (*block, [])])


def _ranges(view: View, system: System, room: int) -> list[Line]:
    lines: list[Line] = [[Span("Cycles away", Ink.FAINT)]]
    for cycles, others in by_distance(view, system.id).items():
        lines += headed(Span(f"{cycles:2} "), flowed([[lettered(other)] for other in others], room - 3, " "))
    return lines


def _threats(state: PlayState, system: System) -> list[Line]:
    """The first units that could land, and the most."""
    soonest: dict[int, int] = {}  # cycles, by units
    for cycle in range(state.view.cycle + 1, state.view.cycle + HORIZON + 1):
        if units := state.board.most(system.id, cycle):
            soonest.setdefault(units, cycle)
    if not soonest:
        return []
    shown = sorted({min(soonest), max(soonest)})
    lines: list[Line] = [[Span(f"{units:3}", Ink.ENEMY), f" by {soonest[units]}"] for units in shown]
    return [[Span("Could land", Ink.FAINT)], *lines]


def _ours_due(state: PlayState, system: System) -> list[Line]:
    due: Counter[int] = Counter()
    for fleet in (*state.view.my_fleets, *intended(state.view, state.desk)):
        if fleet.destination == system.id:
            due[fleet.arrives] += fleet.units
    lines: list[Line] = [[Span(f"{due[cycle]:3}", Ink.OURS), f" in {cycle}"] for cycle in sorted(due)]
    return [[Span("Ours due", Ink.FAINT)], *lines] if lines else []
