"""What stands beside the chart's map: the totals, the ledger, and a selected system's timeline."""

from ...engine.view import Owner, View
from ...phrasing.forecasts import percent
from ...phrasing.ink import Ink, Line, Span, pad
from ...phrasing.systems import OWNED, home_sign
from ...play.state import PlayState
from ...staff.forecast import Forecast
from ...staff.ledger import ALARMS, Arrival, Row, SystemVerdict
from ...staff.situation import situation

NARROW, WIDE = 36, 54  # columns

_VERDICT_INKS = {
    **dict.fromkeys([*ALARMS, SystemVerdict.TOO_FEW], Ink.ALERT),
    **dict.fromkeys([SystemVerdict.WINNABLE, SystemVerdict.EMPTY], Ink.TITLE),
    **dict.fromkeys([SystemVerdict.WINNING, SystemVerdict.SETTLING], Ink.FLEET),
}
_DUE_COLUMNS = 9
_WORTH_SAYING = 0.05  # the chance of a landing


def totals(view: View, wide: bool) -> list[Line]:
    room = 16 if wide else 8
    heading = f"{'':{room}} Units  Flying  Builds" + ("  Systems" if wide else "")
    lines: list[Line] = [[Span(heading, Ink.FAINT)]]
    for strength, side, ink in zip(situation(view), (view.side, 1 - view.side), (Ink.OURS, Ink.ENEMY)):
        figures = f"{strength.total:6}{strength.in_hyperspace:8}{strength.productivity:8}"
        lines.append([Span(pad(view.names[side], room), ink), figures, f"{strength.systems:9}" if wide else ""])
    return lines


def ledger_heading(wide: bool) -> Line:
    if wide:
        return [Span(f"{'':13}Free Ours due   Likely Most Verdict  Risk", Ink.FAINT)]
    return [Span(" Free Ours due   Likely Most Verdict", Ink.FAINT)]


def ledger_row(view: View, row: Row, wide: bool) -> Line:
    """A click anywhere on it does what the system's initial does."""
    system = row.system
    name = system.name if wide else system.letter
    ours = _due(view, row.ours, Ink.FLEET)
    if row.within_reach and not (row.ours or row.free):
        ours = _could_land(view, row.within_reach)
    has_stake = system.owner is Owner.ME or row.ours or system.my_units
    spans = [
        Span(name, OWNED[system.owner]),
        Span(home_sign(view, system).ljust(14 - len(name) if wide else 1), Ink.FAINT),
        Span(f"{row.free or '':>3}", Ink.OURS),
        ours,
        _due(view, row.likely, Ink.ENEMY),
        Span(f"{min(row.most, 9999) if has_stake and row.most else '':>4}", Ink.FAINT),
        Span(f" {row.verdict:8}", _VERDICT_INKS.get(row.verdict, Ink.FAINT)),
    ]
    if wide and row.risk >= _WORTH_SAYING:
        spans.append(Span(f"{percent(row.risk):>5}"))
    return [span._replace(key=system.letter) for span in spans]


def _due(view: View, arrival: Arrival | None, ink: Ink) -> Span:
    text = f"{arrival.units} in {arrival.cycle - view.cycle}" if arrival else ""
    if len(text) >= _DUE_COLUMNS:  # it would run into the figure before it
        text = text.replace(" ", "")
    return Span(text.rjust(_DUE_COLUMNS), ink)


def _could_land(view: View, arrival: Arrival) -> Span:
    return Span(f"{arrival.units}? in {arrival.cycle - view.cycle}".rjust(_DUE_COLUMNS), Ink.FAINT)


def timeline(state: PlayState, system: int) -> list[Line]:
    """A line for each coming cycle, up to the last in which anything can reach the system."""
    view, row = state.view, state.ledger.rows[system]
    longest = max(trips[system] for trips in view.travel)
    lines: list[Line] = [
        ["    ", Span("Ours", Ink.OURS), " " * 11, Span("Theirs", Ink.ENEMY)],
        [Span("In  due there free there likely most", Ink.FAINT)],
    ]
    return lines + [_cycle(state, system, coming) for coming in row.timeline[:longest]]


def _cycle(state: PlayState, system: int, coming: Forecast) -> Line:
    view = state.view
    landings = [each for each in state.likely.at(system) if each.cycle == coming.cycle]
    weightiest = max(landings, key=lambda each: each.units * each.chance, default=None)
    likely = ""
    if weightiest and weightiest.chance >= _WORTH_SAYING:
        likely = f"{weightiest.units} {percent(weightiest.chance)}"
    most = state.ledger.most(system, coming.cycle)
    return [
        f"{coming.cycle - view.cycle:2}",
        Span(f"{coming.landing or '':>5}", Ink.FLEET),
        Span(f"{coming.mine or '':>6}", Ink.OURS),
        Span(f"{state.ledger.reach(system, coming.cycle) or '':>5}", Ink.FAINT),
        Span(f"{coming.theirs or '':>5}", Ink.ENEMY),
        Span(f"{likely:>8}", Ink.ENEMY),
        Span(f"{most or '':>5}", Ink.FAINT),
    ]
