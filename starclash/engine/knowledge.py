"""What a side has learned so far. It is kept apart from the record, so that no View leads to a secret."""

from collections import Counter
from collections.abc import Sequence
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

    def after(self, events: Sequence[Event]) -> "Knowledge":
        side = self.side
        heard = tuple([e for e in events if type(e) is not Overflowed or e.side == side])
        return Knowledge(
            side,
            heard,
            self.history.extended(heard),
            self.enemy_departures.extended([e for e in heard if type(e) is Departed and e.side != side]),
            self.enemy_arrivals.extended([e for e in heard if type(e) is Arrived and e.side != side]),
        )
