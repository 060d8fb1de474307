"""The Resolution Phase, as a report."""

from collections.abc import Iterator

from ...engine.events import Arrived, Departed, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from ...engine.position import MAX_UNITS
from ...engine.view import View
from ..canvas import Area
from ..ink import Ink, Line, Span, lettered, named, named_in, wrapped
from ..scene import Scene
from ..widgets import fill, listing
from ..wording import clock, flowed

_INDENT = 12


def draw(area: Area, scene: Scene) -> None:
    area.box("RESOLUTION PHASE", clock(scene.view))
    notices = [line for notice in scene.desk.notices for line in wrapped(notice, area.width - 4, Ink.ALERT)]
    report = [*notices, *lines(scene.view, area.width - 4)]
    spaced = [*notices, *lines(scene.view, area.width - 4, spaced=True)]
    listing(area, spaced if len(spaced) <= area.height - 2 else report, scene.scroll)


def draw_panel(area: Area, view: View) -> None:
    """For a narrow column, where what matters most comes first."""
    inside = area.box("LAST RESOLUTION").part(1)
    report = _headlines(view, inside.width - 1)
    for title, body in reversed(list(_stages(view, inside.width - 1))):
        report += [[Span(title, Ink.TITLE)], *body]
    fill(inside, report)


def lines(view: View, room: int, spaced: bool = False) -> list[Line]:
    report = _headlines(view, room)
    for title, body in _stages(view, room - _INDENT):
        report += [[]] * spaced
        report += [[Span(f"{'' if index else title:{_INDENT}}", Ink.TITLE), *line] for index, line in enumerate(body)]
    return report


def _headlines(view: View, room: int) -> list[Line]:
    news = [] if view.events else ["Nothing has happened yet."]
    for event in view.events:
        match event:
            case HomeLost(side=view.side):
                news.append("We have lost our home: all our other systems' productivity is halved.")
            case HomeLost():
                news.append("They have lost their home: all their other systems' productivity is halved.")
            case HomeRetaken(side=view.side):
                news.append("We have retaken our home: all our other systems' productivity is doubled.")
            case HomeRetaken():
                news.append("They have retaken their home: their other systems' productivity is doubled.")
    return [line for text in news for line in wrapped(text, room, Ink.ALERT if view.events else Ink.FAINT)]


def _stages(view: View, room: int) -> Iterator[tuple[str, list[Line]]]:
    def by_side(kind: type[Departed | Produced | Arrived | Taken]) -> list[Line]:
        body: list[Line] = []
        for side, label in ((view.side, Span("ours    ", Ink.OURS)), (1 - view.side, Span("theirs  ", Ink.ENEMY))):
            items = [_item(view, event) for event in view.events if isinstance(event, kind) and event.side == side]
            body += [[" " * 8 if index else label, *line] for index, line in enumerate(flowed(items, room - 8))]
        return body

    overflows = [_item(view, event) for event in view.events if isinstance(event, Overflowed)]
    battles = [_battle(view, event, room) for event in view.events if isinstance(event, Fought)]
    stages = {
        "Departures": by_side(Departed),
        "New units": by_side(Produced),
        "Arrivals": by_side(Arrived),
        f"Over {MAX_UNITS}": flowed(overflows, room),
        "Battles": battles,
        "Taken": by_side(Taken),
    }
    return ((title, body) for title, body in stages.items() if body)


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
    (mine, lost), (theirs, killed) = ((battle.strengths[s], battle.losses[s]) for s in (view.side, 1 - view.side))
    verdict = {
        (True, True): Span("in contact", Ink.PLAIN),
        (True, False): Span("we win", Ink.OURS),
        (False, True): Span("they win", Ink.ALERT),
        (False, False): Span("none survive", Ink.PLAIN),
    }[lost < mine, killed < theirs]
    figures = f"our {mine} lose {lost}, their {theirs} lose {killed}: "
    if room < 60:
        figures = f"{mine}-{lost} v {theirs}-{killed} "
    return [*named_in(view.systems[battle.system]), figures, verdict]
