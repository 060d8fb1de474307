"""The Resolution Phase, as a report."""

from ...engine.events import Arrived, Departed, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from ...engine.position import MAX_UNITS
from ...engine.view import View
from ...phrasing.events import event_sentence, losses_in, production_sentences, result_of
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Line, Span, wrapped
from ...phrasing.systems import lettered, named, named_in
from ...play.news import DisplayName
from ...play.state import PlayState
from ..term.canvas import Area
from ..term.widgets import fill, flowed, headed, listing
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
        stages = [
            headed(Span(title.ljust(_INDENT), Ink.TITLE), body) for title, body in _stages(view, room - _INDENT).items()
        ]
        spaced = head + [line for stage in stages for line in ([], *stage)]
        compact = head + [line for stage in stages for line in stage]
        listing(area, spaced if len(spaced) <= area.height - 2 else compact, self.scroll)

    def sentences(self, state: PlayState) -> list[str]:
        view = state.view
        if not view.events:
            return [_NOTHING_YET]
        told = [sentence for event in view.events if (sentence := event_sentence(view, event))]
        return [*told, *production_sentences(view), *state.desk.notices]


def draw_last_resolution(area: Area, view: View) -> None:
    """For a narrow column, where what matters most comes first."""
    inside = area.box("LAST RESOLUTION").part(1)
    room = inside.width - 1
    lines = _headlines(view, room)
    for title, body in reversed(_stages(view, room).items()):
        lines += [[Span(title, Ink.TITLE)], *body]
    fill(inside, lines)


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
            body += headed(label, flowed(items, room - 8))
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
    figures = f"{losses_in(view, battle, 'lose')}: "
    if room < 60:
        figures = f"{battle.strengths[us]}-{battle.losses[us]} v {battle.strengths[them]}-{battle.losses[them]} "
    return [*named_in(view.systems[battle.system]), figures, result_of(view, battle)]
