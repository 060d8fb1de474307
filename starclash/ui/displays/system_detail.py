"""F3, System Detail."""

from ...engine.view import Owner, System, View
from ...phrasing.forecasts import percent
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Line, Span, marked
from ...phrasing.systems import home_sign, named, named_in, spoken, system_sentence, with_owner
from ...play.news import DisplayName
from ...play.state import PlayState
from ...staff.forecast import intended
from ...text import plural
from ..term.canvas import Area
from ..term.widgets import flowed, headed, listing
from .display import Display

_WORTH_LISTING = 0.1  # the chance of a landing


class SystemDetail(Display):
    name = DisplayName.SYSTEM
    help = """`System Detail` shows one system: press its initial. Its units are counted before this cycle's orders. \
A low average travel time means a central system, which is worth more than it builds."""

    def draw(self, area: Area, state: PlayState) -> None:
        view, room = state.view, area.width - 4
        area.box("SYSTEM DETAIL", clock(view))
        if state.selected is None:
            choices = flowed([named_in(system, 12) for system in view.systems], room)
            listing(area, [[], marked("Which system? Press its `initial`."), [], *choices], self.scroll)
        else:
            detail = _detail(view, view.systems[state.selected], room)
            inbound = self.inbound(state, state.selected)
            listing(area, [[], *detail, [], *inbound] if inbound else [[], *detail], self.scroll)
            area.footnote(marked("An `initial` shows another system"))

    def sentences(self, state: PlayState) -> list[str]:
        assert state.selected is not None
        view = state.view
        system = view.systems[state.selected]
        lines = [system_sentence(view, system)]
        for cycles, others in by_distance(view, system.id).items():
            lines.append(f"{plural(cycles, 'cycle')} away: {', '.join(map(with_owner, others))}.")
        inbound = [spoken(line) for line in self.inbound(state, system.id)]
        return [*lines, f"{_average_trip(view, system)}.", *inbound]

    def inbound(self, state: PlayState, system: int) -> list[Line]:
        return []


class StaffSystemDetail(SystemDetail):
    def inbound(self, state: PlayState, system: int) -> list[Line]:
        """Ours for certain, and theirs by their chances, soonest first."""
        view = state.view
        lines: list[tuple[int, Line]] = []
        for fleet in (*view.my_fleets, *intended(view, state.desk)):
            if fleet.destination == system:
                units = Span(f"{fleet.units} of ours", Ink.OURS)
                lines.append((fleet.arrives, [units, " from ", named(view.systems[fleet.source])]))
        for landing in state.likely.at(system):
            if landing.chance >= _WORTH_LISTING:
                units, odds = Span(f"up to {landing.units} of theirs", Ink.ENEMY), f", {percent(landing.chance)} likely"
                lines.append((landing.cycle, [units, " from ", named(view.systems[landing.source]), odds]))
        lines.sort(key=lambda line: line[0])
        inbound: list[Line] = [[Span(f"Inbound, cycle {cycle}: ", Ink.FAINT), *line] for cycle, line in lines]
        return inbound or [[Span("Nothing is likely to be inbound", Ink.FAINT)]]


def by_distance(view: View, system: int) -> dict[int, list[System]]:
    ranks: dict[int, list[System]] = {}
    for other in sorted(view.systems, key=lambda other: view.travel[system][other.id])[1:]:
        ranks.setdefault(view.travel[system][other.id], []).append(other)
    return ranks


def _average_trip(view: View, system: System) -> str:
    return f"Average travel time: {sum(view.travel[system.id]) / (len(view.systems) - 1):.1f} cycles"


def _detail(view: View, system: System, room: int) -> list[Line]:
    us, them = view.names[view.side], view.names[1 - view.side]
    holder = us if system.owner is Owner.ME else them
    state = "Unexplored" if system.productivity is None else f"Held by {holder}; builds {system.productivity} a cycle"
    lines: list[Line] = [[named(system), f"   {state}"]]
    if sign := home_sign(view, system):
        lines.append([Span(sign, Ink.TITLE), f" Home system of {us if system.id == view.my_home else them}"])
    ours, theirs = Span(f"{system.my_units} ours", Ink.OURS), Span(f"{system.enemy_units} theirs", Ink.ENEMY)
    lines += [[], ["Units present:  ", ours, "   ", theirs], [_average_trip(view, system)], []]
    for cycles, others in by_distance(view, system.id).items():
        names = flowed([[named(other)] for other in others], room - 12)
        lines += headed(Span(f"{plural(cycles, 'cycle'):12}", Ink.FAINT), names)
    return lines
