"""What a side has learned so far. It is kept apart from the record, so that no View leads to a secret."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from .events import Arrived, Departed, Event, Overflowed
from .log import Log
from .position import Position


class Annals(NamedTuple):
    history: Log[Event]
    enemy_departures: Log[Departed]
    enemy_arrivals: Log[Arrived]

    def extended(self, side: int, events: Sequence[Event]) -> "Annals":
        return Annals(
            self.history.extended(events),
            self.enemy_departures.extended([e for e in events if type(e) is Departed and e.side != side]),
            self.enemy_arrivals.extended([e for e in events if type(e) is Arrived and e.side != side]),
        )


class Knowledge(Struct, eq=False):
    """Most opponents never read the annals, so those are written up only when they are asked for."""

    side: int
    events: tuple[Event, ...]
    _past: "Annals | Knowledge"  # either annals that end with these events, or what was known before them

    @classmethod
    def opening(cls, side: int, start: Position) -> "Knowledge":
        """Fleets that a game starts with count as having left in public."""
        totals: Counter[tuple[int, int]] = Counter()
        for fleet in start.fleets[1 - side]:
            totals[fleet.departed, fleet.source] += fleet.units
        departures = [Departed(cycle, 1 - side, source, n) for (cycle, source), n in sorted(totals.items())]
        return cls(side, (), Annals(Log(), Log(departures), Log()))

    def annals(self) -> Annals:
        unwritten, known = [], self
        while isinstance(past := known._past, Knowledge):
            unwritten.append(known)
            known = past
        for known in reversed(unwritten):
            past = known._past = past.extended(self.side, known.events)
        return past

    def part(self, name: str) -> Any:
        """By its name in a View."""
        return self.events if name == "events" else getattr(self.annals(), name)

    def __reduce__(self) -> tuple[object, ...]:
        """A long chain of earlier knowledge would be too deep to copy."""
        return Knowledge, (self.side, self.events, self.annals())


def informed(known: tuple[Knowledge, Knowledge], events: tuple[Event, ...]) -> tuple[Knowledge, Knowledge]:
    """Both sides' knowledge once each has heard its share of the events."""
    if Overflowed not in map(type, events):
        return informed_alike(known, events)
    return Knowledge(0, heard_by(0, events), known[0]), Knowledge(1, heard_by(1, events), known[1])


def informed_alike(known: tuple[Knowledge, Knowledge], public: tuple[Event, ...]) -> tuple[Knowledge, Knowledge]:
    """Where no event is an overflow, the sides share one copy."""
    return Knowledge(0, public, known[0]), Knowledge(1, public, known[1])


def heard_by(side: int, events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple([event for event in events if type(event) is not Overflowed or event.side == side])
