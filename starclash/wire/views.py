"""Views as plain data: one whole view, and then what changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

import msgspec

from ..engine.ending import Goal, Outcome
from ..engine.events import Ended, Event
from ..engine.log import Log
from ..engine.position import Fleet
from ..engine.view import System, View
from . import view_messages
from .view_messages import Message, Update, WholeView

# An event's message has the same name and fields as the event.
_SENT_AS = {kind: getattr(view_messages, kind.__name__) for kind in get_args(Event)}
_RECEIVED_AS = {sent: kind for kind, sent in _SENT_AS.items()}


def follows(view: View, last: View | None) -> bool:
    """Whether exactly one batch of events lies between two views of a game."""
    return last is not None and bool(view.events) and len(view.history) == len(last.history) + len(view.events)


def encode_view(view: View, last: View | None) -> Message:
    """An `update` if the receiver holds the view before this one, and otherwise a whole `view`."""
    message: Message = msgspec.to_builtins(_update(view, last) if last and follows(view, last) else _whole(view))
    return message


def decode_view(message: Message, last: View | None) -> View:
    """Raises ValueError if the message is not one that `encode_view` could make."""
    received: WholeView | Update = msgspec.convert(message, WholeView | Update)
    events = _received(received.events)
    if isinstance(received, WholeView):
        last = _setting(received)
        history = Log(_received(received.history))
    elif last:
        history = _extended(last.history, events)
    else:
        raise ValueError("an update came before any view")
    view_messages.require_systems(_systems_named(received), len(last.systems))
    systems = list(last.systems)
    for new in received.systems:
        systems[new.id] = System(*systems[new.id][:4], new.owner, new.productivity, new.my_units, new.enemy_units)
    return replace(
        last,
        cycle=received.cycle,
        systems=tuple(systems),
        my_fleets=tuple([Fleet(f.source, f.destination, f.units, f.departed, f.arrives) for f in received.my_fleets]),
        enemy_in_hyperspace=received.enemy_in_hyperspace,
        enemy_departures=_extended(last.enemy_departures, _received(received.enemy_departures)),
        enemy_arrivals=_extended(last.enemy_arrivals, _received(received.enemy_arrivals)),
        events=events,
        history=history,
        _dice=received.seed,
    )


def _update(view: View, last: View) -> Update:
    changed = [now for now, before in zip(view.systems, last.systems) if now != before]
    return Update(
        **_cycle(view),
        systems=[view_messages.SystemState(s.id, s.owner, s.productivity, s.my_units, s.enemy_units) for s in changed],
        enemy_departures=_sent(view.enemy_departures[len(last.enemy_departures) :]),
        enemy_arrivals=_sent(view.enemy_arrivals[len(last.enemy_arrivals) :]),
    )


def _whole(view: View) -> WholeView:
    return WholeView(
        **_cycle(view),
        systems=[view_messages.System(**system._asdict()) for system in view.systems],
        enemy_departures=_sent(view.enemy_departures),
        enemy_arrivals=_sent(view.enemy_arrivals),
        side=1 if view.side else 0,
        names=view.names,
        travel=view.travel,
        my_home=view.my_home,
        enemy_home=view.enemy_home,
        goal=view.goal and msgspec.convert(view.goal._asdict(), view_messages.Goal),
        history=_sent(view.history),
    )


def _cycle(view: View) -> dict[str, Any]:
    return {
        "cycle": view.cycle,
        "seed": view._dice,
        "my_fleets": [
            view_messages.Fleet(f.source, f.destination, f.units, f.departed, f.arrives) for f in view.my_fleets
        ],
        "enemy_in_hyperspace": view.enemy_in_hyperspace,
        "events": _sent(view.events),
    }


def _setting(whole: WholeView) -> View:
    """The parts of a view that never change, with nothing having happened yet."""
    return View(
        cycle=0,
        side=whole.side,
        names=whole.names,
        systems=tuple(System(**msgspec.structs.asdict(system)) for system in whole.systems),
        travel=whole.travel,
        my_home=whole.my_home,
        enemy_home=whole.enemy_home,
        my_fleets=(),
        enemy_in_hyperspace=0,
        enemy_departures=Log(),
        enemy_arrivals=Log(),
        events=(),
        history=Log(),
        goal=Goal(**msgspec.structs.asdict(whole.goal)) if whole.goal else None,
        _dice=0,
    )


def _systems_named(received: WholeView | Update) -> list[int | None]:
    events = [*received.events, *received.enemy_departures, *received.enemy_arrivals]
    return [
        *(system.id for system in received.systems),
        *(max(fleet.source, fleet.destination) for fleet in received.my_fleets),
        *(getattr(event, "system", None) for event in events),
    ]


def _extended(log: Any, more: tuple[Event, ...]) -> Log[Any]:
    longer: Log[Any] = log.extended(more)
    return longer


def _sent(events: Sequence[Event]) -> list[Any]:
    return list(map(_message, events))


def _message(event: Event) -> Any:
    if isinstance(event, Ended):
        return view_messages.Ended(event.cycle, msgspec.convert(event.outcome._asdict(), view_messages.Outcome))
    return msgspec.convert(event, _SENT_AS[type(event)], from_attributes=True)


def _received(events: Sequence[view_messages.Event]) -> tuple[Event, ...]:
    return tuple(map(_event, events))


def _event(sent: view_messages.Event) -> Event:
    if isinstance(sent, view_messages.Ended):
        return Ended(sent.cycle, Outcome(sent.outcome.winner, sent.outcome.reason))
    event: Event = _RECEIVED_AS[type(sent)](*msgspec.structs.astuple(sent))
    return event
