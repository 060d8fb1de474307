"""The threat board."""

from itertools import islice

from ...engine.position import Fleet
from ...engine.view import Owner, System, View
from ...phrasing.forecasts import threat_sentence
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Line, Span, marked
from ...phrasing.systems import home_sign, lettered, named_in
from ...play.news import DisplayName
from ...play.state import PlayState
from ...staff import forecast
from ...staff.enemy.threats import Threat
from ...staff.ledger import ALARMS, SystemVerdict
from ..term.canvas import Area
from ..term.widgets import flowed, listing
from .display import Display

_CELL = 9
_ALL_QUIET = "No enemy units are in hyperspace."


class Threats(Display):
    name = DisplayName.THREATS
    help = """`The threat board` shows what the enemy's public departures and arrivals allow. For each of your \
systems, 31/12 means that at most 31 units can land there by that cycle, when you will have 12. The same units count \
against every system that they could reach. Below is each departure that may still be under way."""

    with_garrisons = False  # whether it counts those that could leave in this cycle

    def open(self, again: bool) -> None:
        super().open(again)
        self.with_garrisons = again and not self.with_garrisons

    def draw(self, area: Area, state: PlayState) -> None:
        area.box("THREAT BOARD", clock(state.view))
        listing(area, self._lines(state, area.width - 4), self.scroll)
        change = "only units in hyperspace" if self.with_garrisons else "add garrisons that could leave now"
        area.footnote(marked(f"`W` {change}"))

    def sentences(self, state: PlayState) -> list[str]:
        view = state.view
        planned = forecast.intended(view, state.desk)
        departures = [threat_sentence(view, threat) for threat in state.board.threats]
        exposures = [_exposure_sentence(state, system, planned) for system in exposed(view)]
        return [*departures, *filter(None, exposures)] or [_ALL_QUIET]

    def _lines(self, state: PlayState, room: int) -> list[Line]:
        view, threats = state.view, state.board.threats
        longest = max(map(max, view.travel))
        cycles = [view.cycle + ahead for ahead in (*range(1, min((room - 12) // _CELL, longest)), longest)]
        meaning = " means outnumbered." if self.with_garrisons else " means a real risk."
        lines: list[Line] = [
            [Span("Most that can land", Ink.ENEMY), " / ours there by then. ", Span("!", Ink.ALERT), meaning],
            [Span("By cycle    " + "".join(f"{cycle:^{_CELL}}" for cycle in cycles), Ink.FAINT)],
        ]
        planned = forecast.intended(view, state.desk)
        lines += [self._exposure(state, system, cycles, planned) for system in exposed(view)]
        if not threats:
            return [*lines, [], [Span(_ALL_QUIET, Ink.FAINT)]]
        lines += [[], [Span("Up to  from       sent  can still land (cycle:systems)", Ink.FAINT)]]
        for threat in sorted(threats, key=lambda threat: -threat.units):
            lines += _departure(view, threat, room)
        return lines

    def _exposure(self, state: PlayState, system: System, cycles: list[int], planned: list[Fleet]) -> Line:
        """Only the first cycle in which we are outnumbered stands out."""
        view = state.view
        line = [*named_in(system, 10), Span(f"{home_sign(view, system):2}", Ink.TITLE)]
        danger_ink = Ink.ALERT
        is_alarming = self.with_garrisons or state.ledger.rows[system.id].verdict in (*ALARMS, SystemVerdict.TOO_FEW)
        for coming in islice(forecast.timeline_of(view, system.id, planned), cycles[-1] - view.cycle):
            if coming.cycle not in cycles:
                continue
            most = state.board.most(system.id, coming.cycle, self.with_garrisons)
            if not most:
                line.append(Span("    ·".ljust(_CELL), Ink.FAINT))
            elif most + coming.theirs > coming.mine and is_alarming:
                line.append(Span(f"{most:>4}/{coming.mine}!".ljust(_CELL), danger_ink))
                danger_ink = Ink.PLAIN
            else:
                line.append(f"{most:>4}/{coming.mine}".ljust(_CELL))
        return line


def exposed(view: View) -> list[System]:
    """Where we have something to lose, the home first. That includes a system that we are besieging."""
    held = [system for system in view.systems if system.owner is Owner.ME or system.my_units]
    return sorted(held, key=lambda system: system.id != view.my_home)


def _departure(view: View, threat: Threat, room: int) -> list[Line]:
    when: dict[int, list[Span | str]] = {}
    for system, cycle in threat.landings:
        when.setdefault(cycle, [Span(f"{cycle}:", Ink.FAINT)]).append(lettered(view.systems[system]))
    head = [Span(f"{threat.units:5}  ", Ink.ENEMY), *named_in(view.systems[threat.source]), f"{threat.departed:4}  "]
    first, *others = flowed(when.values(), room - 24) or [[]]
    return [[*head, *first], *([" " * 24, *line] for line in others)]


def _exposure_sentence(state: PlayState, system: System, planned: list[Fleet]) -> str:
    figures, before = [], 0
    for coming in islice(forecast.timeline_of(state.view, system.id, planned), forecast.HORIZON):
        most = state.board.most(system.id, coming.cycle)
        if most > before:
            figures.append(f"{most} by cycle {coming.cycle} against {coming.mine}")
        before = most
    return f"At {system.name}, at most {', '.join(figures)}." if figures else ""
