"""News, and the opening of a cycle, in sentences."""

from ...engine.view import Owner, View, outcome_of
from ...match.replay import Replay
from ...phrasing.goals import goal_line
from ...phrasing.speech import OWNERS, listed, spoken
from ...phrasing.systems import describe, ranging
from ...play.news import DisplayName, News, Open, Page, Ranged, Read, Remark, Saved, Shown, Written
from ...play.scenario_hints import spelled_out
from ...play.state import PlayState
from ...staff.ledger import ALARMS
from ...staff.situation import situation
from ...text import plural
from ..displays import chart_panes, new_displays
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


def what_changed(state: PlayState, before: View | None) -> list[str]:
    """The whole report at first. After that, only what is new, and what there is to command."""
    view = state.view
    events = sentences(state, DisplayName.RESOLUTION) if view.events else []
    if before is None or before.side != view.side or before.cycle > view.cycle:
        return [*events, *sentences(state, DisplayName.REPORT)]
    if before.cycle == view.cycle:
        return []
    return [*_meanwhile(before, view), *events, *_standing_of_the_war(view), *_alarms(state)]


def debrief(replay: Replay, side: int) -> list[str]:
    from ...coach.review.debrief import course_of, turning_points  # numpy waits until a game is over

    course = course_of(replay.view(index, side) for index in range(len(replay)))
    if len(course) < 2:
        return []
    lines = ["Debrief. These cycles moved our chance of winning most:"]
    for moment in turning_points(course):
        lines.append(
            f"Cycle {moment.cycle}, from {moment.chance - moment.swing:.0%} to {moment.chance:.0%}: {moment.news}."
        )
    return lines


def without_marks(text: str) -> str:
    return text.replace("`", "")


def _alarms(state: PlayState) -> list[str]:
    if not state.aids or outcome_of(state.view):
        return []
    return chart_panes.sentences(state.view, [row for row in state.ledger.urgent_first() if row.verdict in ALARMS])


def _meanwhile(before: View, view: View) -> list[str]:
    """What an advance, a deputy or a jump has passed over."""
    if view.cycle == before.cycle + 1:
        return []
    changed = [now for now, then in zip(view.systems, before.systems) if now.owner is not then.owner]
    lines = [f"{plural(view.cycle - before.cycle, 'cycle')} have passed."]
    for owner in (Owner.ME, Owner.ENEMY):
        if names := [system.name for system in changed if system.owner is owner]:
            lines.append(f"{listed(names)} became {OWNERS[owner]}.")
    return [*lines, "In the last of them:"]


def _standing_of_the_war(view: View) -> list[str]:
    mine, theirs = situation(view)
    goal = f" Goal: {goal_line(view)}." if view.goal else ""
    lines = [f"Cycle {view.cycle}.{goal} We have {plural(mine.total, 'unit')}, and they have {theirs.total}."]
    garrisons = [f"{system.my_units} at {system.name}" for system in view.systems if system.my_units]
    if garrisons and not outcome_of(view):
        lines.append(f"Ready for orders: {listed(garrisons)}.")
    return lines
