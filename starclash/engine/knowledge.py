"""What a side has learned so far. It is kept apart from the record, so that no View leads to a secret."""

from collections import Counter
from typing import NamedTuple

from .events import Arrived, Departed, Event, Overflowed
from .log import Log
from .position import Position


class Knowledge(NamedTuple):
    side: int
    events: tuple[Event, ...]
    history: Log[Event]
    enemy_departures: Log[Departed]
    enemy_arrivals: Log[Arrived]

    @classmethod
    def opening(cls, side: int, start: Position) -> "Knowledge":
        """Fleets that a game starts with count as having left in public."""
        totals: Counter[tuple[int, int]] = Counter()
        for fleet in start.fleets[1 - side]:
            totals[fleet.departed, fleet.source] += fleet.units
        departures = [Departed(cycle, 1 - side, source, n) for (cycle, source), n in sorted(totals.items())]
        return cls(side, (), Log(), Log(departures), Log())


def informed(known: tuple[Knowledge, Knowledge], events: tuple[Event, ...]) -> tuple[Knowledge, Knowledge]:
    """Both sides' knowledge once each has heard its share of the events."""
    departures: tuple[list[Departed], list[Departed]] = [], []
    arrivals: tuple[list[Arrived], list[Arrived]] = [], []
    secrets = False
    for event in events:
        if type(event) is Departed:
            departures[event.side].append(event)
        elif type(event) is Arrived:
            arrivals[event.side].append(event)
        elif type(event) is Overflowed:
            secrets = True

    def after(side: int) -> Knowledge:
        _, _, history, left, landed = known[side]
        heard = tuple([e for e in events if type(e) is not Overflowed or e.side == side]) if secrets else events
        return Knowledge(
            side,
            heard,
            history.extended(heard),
            left.extended(departures[1 - side]),
            landed.extended(arrivals[1 - side]),
        )

    return after(0), after(1)
