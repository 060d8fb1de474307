"""News, and the opening of a cycle, in sentences."""

from collections import Counter

from ...engine.view import View, outcome_of
from ...phrasing.events import meanwhile, standing_of_the_war
from ...phrasing.forecasts import ledger_sentence
from ...phrasing.ink import without_marks
from ...phrasing.orders import describe, ranging
from ...phrasing.systems import spoken
from ...play.news import DisplayName, News, Open, Page, Ranged, Read, Remark, Saved, Shown, Written
from ...play.scenario_hints import spelled_out
from ...play.state import PlayState
from ...staff.ledger import ALARMS
from ...text import in_a_series
from ..displays import new_displays
from ..help import help_for_typing


def told(state: PlayState, news: News) -> list[str]:
    match news:
        case Remark(text, _, advice):
            return [f"{text} {without_marks(spelled_out(advice, state))}".strip()]
        case Written(disposition):
            return [spoken(describe(state.view, state.desk, disposition, state.aids))]
        case Ranged(first, second):
            return [spoken(ranging(state.view, first, second))]
        case Saved(path):
            return [f"Saved as {path}"]
        case Shown(display):
            return sentences(state, display)
        case Read(_, text, offer):
            invitation = [f"Type {offer} to give these orders in place of yours."] if offer else []
            return [without_marks(text).strip(), *invitation]
        case Open(Page.HELP):
            return [help_for_typing(state)]
    return []


def sentences(state: PlayState, display: DisplayName) -> list[str]:
    return new_displays(state.aids)[display].sentences(state)


def unveiled_sentences(state: PlayState) -> list[str]:
    """Both sides' fleets, if the fog is lifted."""
    return [*unveiled_totals(state), *sentences(state, DisplayName.HYPERSPACE)] if state.unveiled else []


def unveiled_totals(state: PlayState) -> list[str]:
    """What the enemy has bound for each system, if the fog is lifted."""
    totals = Counter[str]()
    for fleet in state.unveiled:
        totals[state.view.systems[fleet.destination].name] += fleet.units
    if not totals:
        return []
    return [f"In all, they have {in_a_series(f'{units} bound for {name}' for name, units in totals.most_common())}."]


def what_changed(state: PlayState, before: View | None) -> list[str]:
    """The whole report at first. After that, only what is new, and what there is to command."""
    view = state.view
    events = sentences(state, DisplayName.RESOLUTION) if view.events else []
    if before is None or before.side != view.side or before.cycle > view.cycle:
        return [*events, *sentences(state, DisplayName.REPORT)]
    if before.cycle == view.cycle:
        return []
    return [*meanwhile(before, view), *events, *standing_of_the_war(view), *_alarms(state)]


def _alarms(state: PlayState) -> list[str]:
    if not state.aids or outcome_of(state.view):
        return []
    return [ledger_sentence(row) for row in state.ledger.urgent_first() if row.verdict in ALARMS]
