"""What a side has heard so far. It is kept apart from the record, so that no View leads to a secret."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .events import Arrived, Departed, Event, Overflowed
from .log import Log
from .position import Fleet


class Knowledge(NamedTuple):
    side: int
    events: tuple[Event, ...]  # of the last resolution
    history: Log[Event]
    enemy_departures: Log[Departed]
    enemy_arrivals: Log[Arrived]

    @classmethod
    def opening(cls, side: int, enemy_fleets: Iterable[Fleet]) -> "Knowledge":
        """Fleets that a game starts with count as having left in public."""
        totals: Counter[tuple[int, int]] = Counter()
        for fleet in enemy_fleets:
            totals[fleet.departed, fleet.source] += fleet.units
        departures = [Departed(cycle, 1 - side, source, units) for (cycle, source), units in sorted(totals.items())]
        return cls(side, events=(), history=Log(), enemy_departures=Log(departures), enemy_arrivals=Log())

    def after(self, events: Iterable[Event]) -> "Knowledge":
        side = self.side
        heard = heard_by(side, events)
        departures = [event for event in heard if type(event) is Departed and event.side != side]
        arrivals = [event for event in heard if type(event) is Arrived and event.side != side]
        return Knowledge(
            side,
            events=heard,
            history=self.history.extended(heard),
            enemy_departures=self.enemy_departures.extended(departures),
            enemy_arrivals=self.enemy_arrivals.extended(arrivals),
        )


def heard_by(side: int, events: Iterable[Event]) -> tuple[Event, ...]:
    """Both sides hear of everything, but only their owner hears of units lost to the limit."""
    return tuple([event for event in events if type(event) is not Overflowed or event.side == side])


def informed(known: tuple[Knowledge, Knowledge], events: Sequence[Event]) -> tuple[Knowledge, Knowledge]:
    """Both sides' knowledge once each has heard its share of the events."""
    first, second = known
    return first.after(events), second.after(events)
