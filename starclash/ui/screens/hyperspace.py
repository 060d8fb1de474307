"""F4, Units in Hyperspace."""

from collections.abc import Iterable

from ...engine.position import Fleet
from ...engine.view import View
from ...text import plural
from ..canvas import Area
from ..ink import Ink, Line, Span, named_in
from ..scene import Scene
from ..widgets import fill, listing
from ..wording import clock


def draw(area: Area, scene: Scene) -> None:
    view = scene.view
    ours = sum(fleet.units for fleet in view.my_fleets)
    unknown = "" if scene.unveiled or not view.enemy_in_hyperspace else ", destinations unknown"
    head: list[Line] = [
        [
            "Ours: ",
            Span(plural(ours, "unit"), Ink.OURS),
            "     Theirs: ",
            Span(plural(view.enemy_in_hyperspace, "unit"), Ink.ENEMY),
            unknown,
        ],
        [],
        [
            Span(
                "Units  From         To           Arrives" if view.my_fleets else "No fleet of ours is under way.",
                Ink.FAINT,
            )
        ],
    ]
    fill(area.box("UNITS IN HYPERSPACE", clock(view)).part(1), head)
    theirs = [[], [Span("Theirs", Ink.ENEMY)], *_rows(view, scene.unveiled)] if scene.unveiled else []
    listing(area, [*_rows(view, view.my_fleets), *theirs], scene.scroll, skip=len(head))


def _rows(view: View, fleets: Iterable[Fleet]) -> list[Line]:
    return [
        [
            f"{fleet.units:5}  ",
            *named_in(view.systems[fleet.source], 13),
            *named_in(view.systems[fleet.destination], 13),
            f"cycle {fleet.arrives:<5}",
            Span(f"in {fleet.arrives - view.cycle}", Ink.FAINT),
        ]
        for fleet in sorted(fleets, key=lambda fleet: (fleet.arrives, fleet.destination))
    ]
