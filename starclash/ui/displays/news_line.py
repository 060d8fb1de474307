"""The last cycle in one line, under the chart."""

from ...engine.events import Departed, Event, Fought, HomeLost, HomeRetaken, Overflowed, Taken
from ...engine.position import MAX_UNITS
from ...engine.view import View
from ...phrasing.events import event_sentence
from ...phrasing.ink import Ink, Line, Span, offer, width
from ...phrasing.systems import lettered, named
from ...text import plural

_LOST, _WON, _WASTED, _BATTLE = "We lost", "We won", f"Over {MAX_UNITS} at", "Battle at"
_WE_SETTLED, _THEY_SETTLED = "We settled", "They settled"
_DETAILS = offer(("V", "details"))


def news_line(view: View, room: int) -> Line:
    """By name if that fits, and else by initial. The fate of a home outweighs all else."""
    if not view.events:
        return []
    for event in view.events:
        if isinstance(event, HomeLost | HomeRetaken):
            return [Span(event_sentence(view, event), Ink.ALERT)]
    leads = [
        (_lead(view, event), event.system) for event in view.events if isinstance(event, Overflowed | Fought | Taken)
    ]
    if not leads:
        sent = sum(event.units for event in view.events if isinstance(event, Departed) and event.side != view.side)
        news = f"They sent out {plural(sent, 'unit')}." if sent else "The last cycle was quiet."
        return [Span(f"{news}  ", Ink.FAINT), *_DETAILS]
    conquered = {system for lead, system in leads if lead in (_WON, _LOST)}  # which tells of the battle too
    leads = [(lead, system) for lead, system in dict.fromkeys(leads) if lead != _BATTLE or system not in conquered]
    for name in (named, lettered):
        line: list[Span | str] = []
        for lead in (_LOST, _WON, _WASTED, _BATTLE, _WE_SETTLED, _THEY_SETTLED):
            line += _listed(lead, [name(view.systems[system]) for its_lead, system in leads if its_lead == lead])
        if width([*line, *_DETAILS]) <= room:
            break
    return [*line, *_DETAILS]


def _lead(view: View, event: Event) -> str:
    if not isinstance(event, Taken):
        return _BATTLE if isinstance(event, Fought) else _WASTED
    if event.previous is None:
        return _WE_SETTLED if event.side == view.side else _THEY_SETTLED
    return _WON if event.side == view.side else _LOST


def _listed(lead: str, names: list[Span]) -> Line:
    separated = [part for name in names for part in (", ", name)]
    return [f"{lead} ", *separated[1:], ".  "] if names else []
