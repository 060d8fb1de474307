"""F4, Units in Hyperspace."""

from collections.abc import Iterable

from ...engine.position import Fleet
from ...engine.view import View
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Line, Span
from ...phrasing.systems import named_in, with_owner
from ...play.news import DisplayName
from ...play.state import PlayState
from ...text import plural
from ..term.canvas import Area
from ..term.widgets import fill, listing
from .display import Display


class Hyperspace(Display):
    name = DisplayName.HYPERSPACE
    help = """`Units in Hyperspace` lists your fleets under way, soonest first. None can be called back. Of the \
enemy's you know only the total."""

    def draw(self, area: Area, state: PlayState) -> None:
        view = state.view
        totals: list[Span | str] = ["Ours: ", Span(plural(_ours(view), "unit"), Ink.OURS)]
        totals += ["     Theirs: ", Span(plural(view.enemy_in_hyperspace, "unit"), Ink.ENEMY)]
        if view.enemy_in_hyperspace and not state.unveiled:
            totals.append(", destinations unknown")
        columns = "Units  From         To           Arrives" if view.my_fleets else "No fleet of ours is under way."
        head: list[Line] = [totals, [], [Span(columns, Ink.FAINT)]]
        fill(area.box("UNITS IN HYPERSPACE", clock(view)).part(1), head)

        rows = [_row(view, fleet) for fleet in _soonest_first(view.my_fleets)]
        if state.unveiled:
            rows += [[], [Span("Theirs", Ink.ENEMY)]]
            rows += [_row(view, fleet) for fleet in _soonest_first(state.unveiled)]
        listing(area, rows, self.scroll, skip=len(head))

    def sentences(self, state: PlayState) -> list[str]:
        view = state.view
        return [
            *(_sentence(view, fleet) for fleet in _soonest_first(view.my_fleets)),
            *(f"Theirs: {_sentence(view, fleet)}" for fleet in _soonest_first(state.unveiled)),
            f"In hyperspace: ours {_ours(view)}, theirs {view.enemy_in_hyperspace}.",
        ]


def _ours(view: View) -> int:
    return sum(fleet.units for fleet in view.my_fleets)


def _soonest_first(fleets: Iterable[Fleet]) -> list[Fleet]:
    return sorted(fleets, key=lambda fleet: (fleet.arrives, fleet.destination))


def _row(view: View, fleet: Fleet) -> Line:
    return [
        f"{fleet.units:5}  ",
        *named_in(view.systems[fleet.source], 13),
        *named_in(view.systems[fleet.destination], 13),
        f"cycle {fleet.arrives:<5}",
        Span(f"in {fleet.arrives - view.cycle}", Ink.FAINT),
    ]


def _sentence(view: View, fleet: Fleet) -> str:
    source, destination = view.systems[fleet.source], view.systems[fleet.destination]
    return f"{fleet.units} from {source.name} to {with_owner(destination)}, arriving in cycle {fleet.arrives}."
