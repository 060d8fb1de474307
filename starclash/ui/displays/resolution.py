"""The Resolution Phase, as a report."""

from ...engine.events import Arrived, Departed, Event, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from ...engine.position import MAX_UNITS
from ...engine.view import View
from ...phrasing.ink import Ink, Line, Span, wrapped
from ...phrasing.systems import clock, lettered, named, named_in
from ...play.news import DisplayName
from ...play.state import PlayState
from ...text import plural
from ..term.canvas import Area
from ..term.widgets import fill, flowed, listing
from .display import Display

_INDENT = 12
_NOTHING_YET = "Nothing has happened yet."


class Resolution(Display):
    name = DisplayName.RESOLUTION
    help = """`The Resolution Phase` reports what came of both sides' orders: departures, new units, arrivals, \
battles and changes of owner, in that order."""

    def draw(self, area: Area, state: PlayState) -> None:
        view, room = state.view, area.width - 4
        area.box("RESOLUTION PHASE", clock(view))
        head = [line for notice in state.desk.notices for line in wrapped(notice, room, Ink.ALERT)]
        head += _headlines(view, room)
        stages = [_titled(title, body) for title, body in _stages(view, room - _INDENT).items()]
        spaced = head + [line for stage in stages for line in ([], *stage)]
        compact = head + [line for stage in stages for line in stage]
        listing(area, spaced if len(spaced) <= area.height - 2 else compact, self.scroll)

    def sentences(self, state: PlayState) -> list[str]:
        view = state.view
        if not view.events:
            return [_NOTHING_YET]
        told = [sentence for event in view.events if (sentence := event_sentence(view, event))]
        return [*told, *_production_sentence(view), *state.desk.notices]


class ResolutionPanel:
    """For a narrow column, where what matters most comes first. It is worded once for each view."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._room = 0
        self._report: list[Line] = []

    def draw(self, area: Area, view: View) -> None:
        inside = area.box("LAST RESOLUTION").part(1)
        room = inside.width - 1
        if view is not self._view or room != self._room:
            self._view, self._room = view, room
            self._report = _headlines(view, room)
            for title, body in reversed(_stages(view, room).items()):
                self._report += [[Span(title, Ink.TITLE)], *body]
        fill(inside, self._report)


def in_brief(view: View, room: int) -> list[Line]:
    """By initials, and without what the player did or could foresee. What matters most comes first."""
    items: list[Line] = []
    for event in reversed(view.events):
        ours = getattr(event, "side", None) == view.side
        match event:
            case Taken():
                system = view.systems[event.system]
                verb = "settled" if event.previous is None else "taken"
                items.append([lettered(system), f" {verb}, builds {system.productivity}."])
            case Fought():
                lost, killed = event.losses[view.side], event.losses[1 - view.side]
                items.append([lettered(view.systems[event.system]), f": lost {lost}, killed {killed}."])
            case Overflowed():
                items.append([Span(f"{event.units} wasted at ", Ink.ALERT), lettered(view.systems[event.system]), "."])
            case Arrived() | Departed() if not ours:
                verb = "reached" if isinstance(event, Arrived) else "left"
                items.append(
                    [Span(str(event.units), Ink.ENEMY), f" {verb} ", lettered(view.systems[event.system]), "."]
                )
    return _headlines(view, room) + (flowed(items, room, " ") or [[Span("All was quiet.", Ink.FAINT)]])


def event_sentence(view: View, event: Event) -> str:
    """New units are summed up apart, and the end of the game has its own words."""
    ours = getattr(event, "side", None) == view.side
    who, whose = ("We", "our") if ours else ("They", "their")
    match event:
        case Departed():
            return f"{who} sent {plural(event.units, 'unit')} from {view.systems[event.system].name}."
        case Arrived():
            return f"{event.units} of {whose} units arrived at {view.systems[event.system].name}."
        case Overflowed():
            return f"We lost {event.units} at {view.systems[event.system].name} to the limit of {MAX_UNITS}."
        case Fought():
            place = view.systems[event.system].name
            return f"At {place}, {_losses(view, event, 'lost')}: {_result(view, event).text}."
        case Taken():
            system = view.systems[event.system]
            verb = "settled" if event.previous is None else "captured"
            return f"{who} {verb} {system.name}, which builds {system.productivity}."
        case HomeLost():
            return f"{who} have lost {whose} home: all {whose} other systems' productivity is halved."
        case HomeRetaken():
            return f"{who} have retaken {whose} home: all {whose} other systems' productivity is doubled."
    return ""


def _production_sentence(view: View) -> list[str]:
    built = [event for event in view.events if isinstance(event, Produced)]
    ours = sum(event.units for event in built if event.side == view.side)
    theirs = sum(event.units for event in built) - ours
    return [f"We built {plural(ours, 'unit')}, and they built {theirs}."] if built else []


def _titled(title: str, body: list[Line]) -> list[Line]:
    return [[Span(f"{'' if index else title:{_INDENT}}", Ink.TITLE), *line] for index, line in enumerate(body)]


def _headlines(view: View, room: int) -> list[Line]:
    if not view.events:
        return [*wrapped(_NOTHING_YET, room, Ink.FAINT)]
    news = [event_sentence(view, event) for event in view.events if isinstance(event, HomeLost | HomeRetaken)]
    return [line for text in news for line in wrapped(text, room, Ink.ALERT)]


def _stages(view: View, room: int) -> dict[str, list[Line]]:
    """Those in which something happened, by title."""

    def by_side(kind: type[Departed | Produced | Arrived | Taken]) -> list[Line]:
        body: list[Line] = []
        for side, label in ((view.side, Span("ours    ", Ink.OURS)), (1 - view.side, Span("theirs  ", Ink.ENEMY))):
            items = [_item(view, event) for event in view.events if isinstance(event, kind) and event.side == side]
            body += [[" " * 8 if index else label, *line] for index, line in enumerate(flowed(items, room - 8))]
        return body

    overflows = [_item(view, event) for event in view.events if isinstance(event, Overflowed)]
    stages = {
        "Departures": by_side(Departed),
        "New units": by_side(Produced),
        "Arrivals": by_side(Arrived),
        f"Over {MAX_UNITS}": flowed(overflows, room),
        "Battles": [_battle(view, event, room) for event in view.events if isinstance(event, Fought)],
        "Taken": by_side(Taken),
    }
    return {title: body for title, body in stages.items() if body}


def _item(view: View, event: Departed | Produced | Arrived | Overflowed | Taken) -> Line:
    system = view.systems[event.system]
    match event:
        case Departed():
            return [f"{event.units} from ", named(system)]
        case Produced():
            return [lettered(system), f"+{event.units}"]
        case Arrived():
            return [f"{event.units} at ", named(system)]
        case Overflowed():
            return [f"{event.units} lost at ", named(system)]
        case Taken():
            return [named(system), " settled" if event.previous is None else Span(" captured", Ink.TITLE)]


def _battle(view: View, battle: Fought, room: int) -> Line:
    us, them = view.side, 1 - view.side
    figures = f"{_losses(view, battle, 'lose')}: "
    if room < 60:
        figures = f"{battle.strengths[us]}-{battle.losses[us]} v {battle.strengths[them]}-{battle.losses[them]} "
    return [*named_in(view.systems[battle.system]), figures, _result(view, battle)]


def _losses(view: View, battle: Fought, verb: str) -> str:
    ours, theirs = (f"{battle.strengths[side]} {verb} {battle.losses[side]}" for side in (view.side, 1 - view.side))
    return f"our {ours}, their {theirs}"


def _result(view: View, battle: Fought) -> Span:
    we_survive, they_survive = (battle.losses[side] < battle.strengths[side] for side in (view.side, 1 - view.side))
    if we_survive:
        return Span("in contact") if they_survive else Span("we win", Ink.OURS)
    return Span("they win", Ink.ALERT) if they_survive else Span("none survive")
