"""F8, Travel Times."""

from ..canvas import Area
from ..ink import Ink, Line, Span, lettered, named_in, width, wrapped
from ..scene import Scene
from ..widgets import fill, listing
from ..wording import clock, goal_line


def draw(area: Area, scene: Scene) -> None:
    view = scene.view
    framed = len(view.systems) + 3 <= area.height and 3 * len(view.systems) + 14 <= area.width
    head: Line = [" " * (10 if framed else 1), *(part for system in view.systems for part in ("  ", lettered(system)))]
    rows: list[Line] = [
        [
            *(named_in(system, 10) if framed else [lettered(system)]),
            "".join(f"{cycles or '·':>3}" for cycles in view.travel[system.id]),
        ]
        for system in view.systems
    ]
    if framed or len(rows) >= area.height:
        area.box("TRAVEL TIMES", clock(view)).write(1, 0, head)
        listing(area, rows, scene.scroll, skip=1)
        area.footnote([Span("in cycles", Ink.FAINT)])
    else:  # twenty systems take every row that there is
        fill(area.part(1), [head, *rows])
        inside = area.part(width(head) + 2).box("TRAVEL TIMES").part(1)
        fill(
            inside,
            wrapped(
                f"`Cycle {view.cycle}`\n\nCycles from each system to every other.\n\n{goal_line(view)}",
                inside.width - 1,
            ),
        )
