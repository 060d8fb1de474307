"""F8, Travel Times."""

from ...engine.view import System, View
from ...phrasing.goals import clock, goal_line
from ...phrasing.ink import Ink, Line, Span, width, wrapped
from ...phrasing.systems import lettered, named_in
from ...play.news import DisplayName
from ...play.state import PlayState
from ..term.canvas import Area
from ..term.widgets import fill, listing
from .display import Display


class Times(Display):
    name = DisplayName.TIMES
    help = "`Travel Times` gives the cycles from the system of each row to the system of each column."

    def draw(self, area: Area, state: PlayState) -> None:
        view = state.view
        count = len(view.systems)
        with_names = count + 3 <= area.height and 3 * count + 14 <= area.width
        head: list[Span | str] = [" " * (10 if with_names else 1)]
        for system in view.systems:
            head += ["  ", lettered(system)]
        rows = [_row(view, system, with_names) for system in view.systems]
        if with_names or count >= area.height:
            area.box("TRAVEL TIMES", clock(view)).write(1, 0, head)
            listing(area, rows, self.scroll, skip=1)
            area.footnote([Span("in cycles", Ink.FAINT)])
        else:  # twenty systems take every row that there is
            fill(area.part(1), [head, *rows])
            inside = area.part(width(head) + 2).box("TRAVEL TIMES").part(1)
            caption = f"`Cycle {view.cycle}`\n\nCycles from each system to every other.\n\n{goal_line(view)}"
            fill(inside, wrapped(caption, inside.width - 1))

    def sentences(self, state: PlayState) -> list[str]:
        return [_sentence(state.view, system) for system in state.view.systems]


def _row(view: View, system: System, with_name: bool) -> Line:
    label = named_in(system, 10) if with_name else [lettered(system)]
    return [*label, "".join(f"{cycles or '·':>3}" for cycles in view.travel[system.id])]


def _sentence(view: View, system: System) -> str:
    trips = [f"{other.letter} {view.travel[system.id][other.id]}" for other in view.systems if other is not system]
    return f"From {system.letter}: {', '.join(trips)}."
