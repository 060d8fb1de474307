"""Views as plain data: one full view, and then what changed. Opponents' processes and guests get these."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec

from ..engine.ending import Goal
from ..engine.events import Arrived, Departed, Ended, Event
from ..engine.log import Log
from ..engine.position import Fleet
from ..engine.sector import TravelTable
from ..engine.view import Owner, System, View

PROTOCOL = 1

Message = dict[str, Any]
Row = TypeVar("Row", bound=NamedTuple)

_TYPES = {kind: "".join(f"_{c.lower()}" if c.isupper() else c for c in kind.__name__)[1:] for kind in get_args(Event)}
_EVENTS = {name: kind for kind, name in _TYPES.items()}
_FLEET = itemgetter(*Fleet._fields)


class _Change(msgspec.Struct):
    """The part of a system that can change."""

    id: int
    owner: Owner
    productivity: int | None
    my_units: int
    enemy_units: int


def follows(view: View, last: View | None) -> bool:
    """Whether exactly one batch of events lies between two views of a game."""
    return last is not None and bool(view.events) and len(view.history) == len(last.history) + len(view.events)


def encode_view(view: View, last: View | None) -> Message:
    """An `update` if the receiver holds the view before this one, and otherwise a whole `view`."""
    message = {
        "cycle": view.cycle,
        "seed": view._dice,
        "my_fleets": [fleet._asdict() for fleet in view.my_fleets],
        "enemy_in_hyperspace": view.enemy_in_hyperspace,
        "events": _events(view.events),
    }
    if last is not None and follows(view, last):
        return {
            "type": "update",
            **message,
            "systems": [_change(now) for now, before in zip(view.systems, last.systems) if now != before],
            "enemy_departures": _events(view.enemy_departures[len(last.enemy_departures) :]),
            "enemy_arrivals": _events(view.enemy_arrivals[len(last.enemy_arrivals) :]),
        }
    return {
        "type": "view",
        **message,
        "side": view.side,
        "names": view.names,
        "systems": [_system(system) for system in view.systems],
        "travel": view.travel,
        "my_home": view.my_home,
        "enemy_home": view.enemy_home,
        "goal": view.goal and {**view.goal._asdict(), "kind": view.goal.kind.value},
        "enemy_departures": _events(view.enemy_departures),
        "enemy_arrivals": _events(view.enemy_arrivals),
        "history": _events(view.history),
    }


def decode_view(message: Message, last: View | None) -> View:
    """Raises LookupError, TypeError or ValueError if the message is not what `encode_view` makes."""
    if message["type"] == "view" or last is None:
        last = _setting(message)
        history = Log(map(_event, message["history"]))
        events = tuple(map(_event, message["events"]))
    else:
        events = tuple(map(_event, message["events"]))
        history = _extended(last.history, events)
    systems = list(last.systems)
    for new in msgspec.convert(message["systems"], list[_Change]):
        systems[new.id] = System(*systems[new.id][:4], new.owner, new.productivity, new.my_units, new.enemy_units)
    return View(
        cycle=int(message["cycle"]),
        side=last.side,
        names=last.names,
        systems=tuple(systems),
        travel=last.travel,
        my_home=last.my_home,
        enemy_home=last.enemy_home,
        my_fleets=msgspec.convert(list(map(_FLEET, message["my_fleets"])), tuple[Fleet, ...]),
        enemy_in_hyperspace=int(message["enemy_in_hyperspace"]),
        enemy_departures=_extended(last.enemy_departures, msgspec.convert(message["enemy_departures"], list[Departed])),
        enemy_arrivals=_extended(last.enemy_arrivals, msgspec.convert(message["enemy_arrivals"], list[Arrived])),
        events=events,
        history=history,
        goal=last.goal,
        _dice=int(message["seed"]),
    )


def _setting(message: Message) -> View:
    """The parts of a view that never change, with nothing having happened yet."""
    return View(
        cycle=0,
        side=int(message["side"]),
        names=msgspec.convert(message["names"], tuple[str, str]),
        systems=tuple(_row(system, System) for system in message["systems"]),
        travel=msgspec.convert(message["travel"], TravelTable),
        my_home=int(message["my_home"]),
        enemy_home=int(message["enemy_home"]),
        my_fleets=(),
        enemy_in_hyperspace=0,
        enemy_departures=Log(),
        enemy_arrivals=Log(),
        events=(),
        history=Log(),
        goal=message["goal"] and _row(message["goal"], Goal),
        _dice=0,
    )


def _extended(log: Any, more: Iterable[Event]) -> Log[Any]:
    longer: Log[Any] = log.extended(tuple(more))
    return longer


def _system(system: System) -> Message:
    return {**system._asdict(), "owner": system.owner.value}


def _change(system: System) -> Message:
    number, _, _, _, owner, productivity, mine, theirs = system
    return {"id": number, "owner": owner.value, "productivity": productivity, "my_units": mine, "enemy_units": theirs}


def _row(fields: Message, kind: type[Row]) -> Row:
    return msgspec.convert([fields[name] for name in kind._fields], kind)


def _events(events: Sequence[Event]) -> list[Message]:
    rows: list[Message] = msgspec.to_builtins(list(events))
    for event, row in zip(events, rows):
        row["type"] = _TYPES[type(event)]
        if type(event) is Ended:
            row["outcome"] = dict(zip(event.outcome._fields, row["outcome"]))
    return rows


def _event(row: Message) -> Event:
    if row["type"] == "ended":
        row = {**row, "outcome": [row["outcome"]["winner"], row["outcome"]["reason"]]}
    event: Event = msgspec.convert(row, _EVENTS[row["type"]])
    return event
