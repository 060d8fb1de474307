"""The ledger beside the chart: what is in danger, what we can take, and what we can spare."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.events import Fought
from ...engine.view import System, View
from ...phrasing.forecasts import percent
from ...phrasing.ink import Ink, Line, Span, pad, width
from ...phrasing.systems import INKS, lettered
from ...play.state import PlayState
from ...staff.enemy.sightings import Sighting
from ...staff.ledger import ALARMS, Arrival, AttackVerdict, Ledger, Row, SystemVerdict, attack_verdict

_NAME = 10  # columns
_LEAST_SECTION = 3  # rows: a gap, a heading and an entry
_LANDINGS: dict[AttackVerdict | None, tuple[str, Ink]] = {
    AttackVerdict.WINS: ("win", Ink.FLEET),
    AttackVerdict.FAILS: ("fail", Ink.ALERT),
}
_TO_TAKE = (SystemVerdict.WINNABLE, SystemVerdict.EMPTY, SystemVerdict.TOO_FEW)


class _Entry(NamedTuple):
    system: System
    phrases: list[Span]  # of which as many are shown as fit


class _Section(NamedTuple):
    heading: Span
    entries: list[_Entry]
    if_empty: str = ""
    brief_heading: str = ""  # for when it has only one line


def ledger_lines(state: PlayState, columns: int, rows: int) -> list[Line]:
    return _ledger_lines(state.ledger, () if state.unveiled else tuple(state.sightings), columns, rows)


@lru_cache(maxsize=2)  # most keys change none of these
def _ledger_lines(ledger: Ledger, sightings: tuple[Sighting, ...], columns: int, rows: int) -> list[Line]:
    """The three questions come first. Each side's fleets keep a line at least, and the battles get what is left."""
    questions, fleets, battles = _sections(ledger, sightings)
    in_brief = [_in_brief(section, columns) for section in fleets]
    lines = _shared(questions, columns, rows - len(in_brief) - 1 if fleets else rows)
    if fleets and rows - len(lines) < _LEAST_SECTION * len(fleets):
        return [*lines, [], *in_brief]
    for sections in (fleets, battles):
        if sections and rows - len(lines) >= _LEAST_SECTION * len(sections):
            lines += [[], *_shared(sections, columns, rows - len(lines) - 1)]
    return lines


def _sections(ledger: Ledger, sightings: tuple[Sighting, ...]) -> tuple[list[_Section], list[_Section], list[_Section]]:
    view, rows = ledger.view, ledger.urgent_first()
    in_danger = [_in_danger(view, row) for row in sorted(rows, key=lambda row: -row.risk) if row.verdict in ALARMS]
    to_take = [(row, row.within_reach) for row in rows if row.verdict in _TO_TAKE and row.within_reach]
    to_take = [(row, needed) for row, needed in to_take if not _is_forestalled(row, needed, sightings)]
    to_take.sort(key=lambda pair: (pair[1].cycle, pair[1].units))
    to_spare = sorted((row for row in rows if row.spare), key=lambda row: -row.spare)
    due = sorted(((row, row.ours) for row in rows if row.ours), key=lambda pair: pair[1].cycle)
    alarm = Span(" IN DANGER ", Ink.DANGER) if in_danger else Span("IN DANGER", Ink.TITLE)
    questions = [
        _Section(alarm, in_danger, "Nothing that we know of"),
        _Section(Span("WE CAN TAKE", Ink.TITLE), [_to_take(view, *pair) for pair in to_take], "Nothing for now"),
        _Section(Span("WE CAN SPARE", Ink.TITLE), list(map(_to_spare, to_spare)), "Nothing"),
    ]
    theirs = [_flying(view, sighting) for sighting in sightings]
    battles = [_fought(view, event) for event in view.events if isinstance(event, Fought)]
    fleets = [
        _Section(Span("THEIRS, LIKELY TO", Ink.TITLE), theirs, brief_heading="THEIRS TO"),
        _Section(Span("OURS ON THE WAY TO", Ink.TITLE), [_due(view, *pair) for pair in due], brief_heading="OURS TO"),
    ]
    last_cycle = [_Section(Span("IN THE LAST CYCLE", Ink.TITLE), battles)] if battles else []
    return questions, [section for section in fleets if section.entries], last_cycle


def _is_forestalled(row: Row, needed: Arrival, sightings: tuple[Sighting, ...]) -> bool:
    """One unit settles an empty system only if the enemy is not there first."""
    likeliest = [sighting.alternatives[0] for sighting in sightings]
    is_their_aim = any(landing.system == row.system.id and landing.cycle <= needed.cycle for landing in likeliest)
    return row.verdict is SystemVerdict.EMPTY and is_their_aim


def _in_danger(view: View, row: Row) -> _Entry:
    when = f" in {row.blow - view.cycle}" if row.blow else ""
    return _Entry(row.system, [Span(f"{percent(row.risk)} risk{when}", Ink.TITLE), Span(f", {row.danger.short} short")])


def _to_take(view: View, row: Row, needed: Arrival) -> _Entry:
    units = f"{needed.units} more" if row.verdict is SystemVerdict.TOO_FEW else f"with {needed.units}"
    phrases = [Span(f"{units}, in {needed.cycle - view.cycle}")]
    if row.system.productivity:
        phrases.append(Span(f", builds {row.system.productivity}", Ink.FAINT))
    return _Entry(row.system, phrases)


def _to_spare(row: Row) -> _Entry:
    share = f"all {row.free}" if row.spare == row.free else f"{row.spare} of {row.free}"
    return _Entry(row.system, [Span(share)])


def _due(view: View, row: Row, ours: Arrival) -> _Entry:
    """A bare "1 in 4" would read as a chance."""
    cycles = ours.cycle - view.cycle
    if row.later:  # no one word is true of them all
        return _Entry(row.system, [Span(f"{ours.units} in {cycles}, {row.later} later")])
    verb, ink = _LANDINGS.get(attack_verdict(row.timeline[cycles - 1]), ("land", Ink.PLAIN))
    ending = "s" if ours.units == 1 else ""
    return _Entry(row.system, [Span(f"{ours.units} {verb}{ending} in {cycles}", ink)])


def _flying(view: View, sighting: Sighting) -> _Entry:
    likeliest, *others = sighting.alternatives
    phrases = [Span(f"{sighting.units}? in {likeliest.cycle - view.cycle}", Ink.ENEMY)]
    if others:
        phrases.append(Span(f" or {' '.join(view.systems[other.system].letter for other in others)}", Ink.FAINT))
    phrases.append(Span(f", from {view.systems[sighting.source].letter}", Ink.FAINT))
    return _Entry(view.systems[likeliest.system], phrases)


def _fought(view: View, battle: Fought) -> _Entry:
    lost, killed = battle.losses[view.side], battle.losses[1 - view.side]
    return _Entry(view.systems[battle.system], [Span(f"we lost {lost}"), Span(f", they lost {killed}")])


def _shared(sections: list[_Section], columns: int, rows: int) -> list[Line]:
    """The longest gives up a row, until all fit."""
    shares = [max(1, len(section.entries)) for section in sections]
    while sum(shares) + 2 * len(sections) - 1 > rows and max(shares) > 1:
        longest = max(reversed(range(len(shares))), key=shares.__getitem__)
        shares[longest] -= 1
    return [line for section, share in zip(sections, shares) for line in ([], *_lines(section, columns, share))][1:]


def _lines(section: _Section, columns: int, room: int) -> list[Line]:
    """Entries that have no room are named by their initials, or at least counted."""
    heading, entries = section.heading, section.entries
    if not entries:
        return [[heading], [Span(section.if_empty, Ink.FAINT)]]
    shown = len(entries) if len(entries) <= room else max(1, room - 1)
    lines = [_entry_line(system, tuple(phrases), columns) for system, phrases in entries[:shown]]
    if shown == len(entries):
        return [[heading], *lines]
    if shown == room:
        return [[heading, Span(f" (+{len(entries) - shown})", Ink.FAINT)], *lines]
    return [[heading], *lines, _initials(Span("also ", Ink.FAINT), entries[shown:], columns)]


def _in_brief(section: _Section, columns: int) -> Line:
    return _initials(Span(pad(section.brief_heading, _NAME), Ink.TITLE), section.entries, columns)


def _initials(lead: Span, entries: list[_Entry], columns: int) -> Line:
    initials = [lettered(system) for system in dict.fromkeys(entry.system for entry in entries)]
    room = columns - width([lead])
    if len(initials) > room:
        return [lead, *initials[: room - 1], Span("…", Ink.FAINT)]
    gap = " " if 2 * len(initials) <= room else ""
    return [lead, *(part for letter in initials for part in (letter, gap))]


@lru_cache(maxsize=256)
def _entry_line(system: System, phrases: tuple[Span, ...], columns: int) -> Line:
    """A click anywhere on it does what the system's initial does."""
    for_name = min(_NAME, columns - 1 - width(phrases[:1]))  # a large figure matters more
    line = [lettered(system), Span(pad(system.name[1:], for_name - 1) + " ", INKS[system.owner])]
    for phrase in phrases:
        if width([*line, phrase]) <= columns:
            line.append(phrase)
    return [span._replace(key=system.letter) for span in line]
