"""What stands beside the tank: its key, or the answers about the selected system."""

from ...engine.view import System, View
from ...staff.forecast import HORIZON, intended
from ..canvas import Area
from ..ink import Ink, Line, Span, lettered, marked, named
from ..scene import Scene
from ..widgets import fill
from ..wording import flowed
from .system import by_distance


def draw(area: Area, scene: Scene) -> None:
    if scene.aids and scene.selected is not None:
        system = scene.view.systems[scene.selected]
        inside = area.box([named(system)] if area.width > 15 else [lettered(system)]).part(1)
        _in_columns(
            inside,
            [_ranges(scene.view, system, min(inside.width, 14)), _threats(scene, system), _bound_for(scene, system)],
        )
    else:
        _in_columns(area.box("KEY").part(1), _key(scene.aids))


def _in_columns(area: Area, blocks: list[list[Line]]) -> None:
    """One under another, or side by side where there is room."""
    if area.width >= 42:
        for index, block in enumerate(filter(None, blocks)):
            fill(area.part(index * 15), block)
    else:
        fill(area, [line for block in blocks if block for line in (*block, [])])


def _key(aids: bool) -> list[list[Line]]:
    owners: list[Line] = [[Span("A", Ink.OURS), " ours"], [Span("A", Ink.THEIRS), " theirs"], ["A nobody's"]]
    counts: list[Line] = [[Span("9", Ink.OURS), "A 9 ours"], ["A", Span("6", Ink.ENEMY), " 6 theirs"]]
    keys = ["`←→↑↓` rotate", "`F2` options"]
    if aids:
        counts.append([Span("5→a", Ink.FLEET), " a fleet"])
        keys += ["`.` reset", "`A`-`T` ranges"]
    return [owners, counts, [marked(text) for text in keys]]


def _ranges(view: View, system: System, room: int) -> list[Line]:
    lines: list[Line] = [[Span("Cycles away", Ink.FAINT)]]
    for cycles, others in by_distance(view, system.id).items():
        for index, line in enumerate(flowed([[lettered(other)] for other in others], room - 3, " ")):
            lines.append(["   " if index else f"{cycles:2} ", *line])
    return lines


def _threats(scene: Scene, system: System) -> list[Line]:
    firsts: dict[int, int] = {}
    for cycle in range(scene.view.cycle + 1, scene.view.cycle + HORIZON + 1):
        if units := scene.board.most(system.id, cycle):
            firsts.setdefault(units, cycle)
    steps = list(firsts.items())
    lines: list[Line] = [[Span(f"{units:3}", Ink.ENEMY), f" by {cycle}"] for units, cycle in steps[:1] + steps[1:][-1:]]
    return [[Span("Could land", Ink.FAINT)], *lines] if lines else []


def _bound_for(scene: Scene, system: System) -> list[Line]:
    due: dict[int, int] = {}
    for fleet in (*scene.view.my_fleets, *intended(scene.view, scene.desk)):
        if fleet.destination == system.id:
            due[fleet.arrives] = due.get(fleet.arrives, 0) + fleet.units
    lines: list[Line] = [[Span(f"{due[cycle]:3}", Ink.OURS), f" in {cycle}"] for cycle in sorted(due)]
    return [[Span("Ours due", Ink.FAINT)], *lines] if lines else []
