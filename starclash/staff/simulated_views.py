"""Either side's View of a simulated future.

Most opponents never read a view's events, so those are worked out only when they are read, and by the engine itself.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import repeat
from typing import Any

from ..engine.events import Arrived, Departed
from ..engine.game import begin
from ..engine.knowledge import Annals, Knowledge, heard_by, informed
from ..engine.log import Log
from ..engine.position import Fleet, Position
from ..engine.resolve import events_of
from ..engine.sector import Sector
from ..engine.view import Owner, System, View

Move = tuple[int, int, int]  # an Order, or a plain tuple like one
Fleets = tuple[tuple[Fleet, ...], tuple[Fleet, ...]]  # ours, and the enemy's

_ME, _ENEMY, _NOBODY = Owner.ME, Owner.ENEMY, Owner.NOBODY


@dataclass(slots=True)
class Step:
    """One simulated cycle: how things stood before it, and what was ordered and lost. In each pair, ours is first."""

    owners: list[Owner]
    productivity: list[int]
    units: tuple[list[int], list[int]]
    orders: tuple[list[Move], list[Move]]
    losses: dict[int, tuple[int, int]]
    fleets_after: Fleets | None = None
    knowledge_after: tuple[Knowledge, Knowledge] | None = None


class Origin:
    """Where a simulation began. All its copies share this."""

    def __init__(self, view: View, enemy_fleets: Sequence[Fleet]) -> None:
        self.view = view
        self._enemy_fleets = enemy_fleets

    def view_after(
        self,
        steps: tuple[Step, ...],
        side: int,
        owners: list[Owner],
        productivity: list[int],
        units: tuple[list[int], list[int]],
    ) -> View:
        first = self.view
        turned = side != first.side  # as an index, it picks that side's half of a pair
        built = [None if owner is _NOBODY else each for owner, each in zip(owners, productivity)]
        if turned:
            owners = [_ENEMY if owner is _ME else _ME if owner is _ENEMY else owner for owner in owners]
        columns = zip(*self._setting, owners, built, units[turned], units[not turned])
        fleets = self._fleets_after(steps)
        view = View.__new__(View)
        vars(view).update(  # as in Game._view
            cycle=first.cycle + len(steps),
            side=side,
            names=first.names,
            systems=tuple(map(tuple.__new__, repeat(System), columns)),
            travel=first.travel,
            my_home=first.enemy_home if turned else first.my_home,
            enemy_home=first.my_home if turned else first.enemy_home,
            my_fleets=fleets[turned],
            enemy_in_hyperspace=sum([fleet.units for fleet in fleets[not turned]]),
            goal=first.goal,
            _dice=first._dice + 2 * len(steps) + turned,
            _recall=partial(self._known, steps, side),
        )
        return view

    def position(
        self,
        cycle: int,
        owners: list[Owner],
        productivity: list[int],
        units: tuple[list[int], list[int]],
        fleets: Fleets,
    ) -> Position:
        """In the engine's terms."""
        side = self.view.side
        sides = tuple([side if owner is _ME else 1 - side if owner is _ENEMY else None for owner in owners])
        garrisons = self._by_side(tuple(units[0]), tuple(units[1]))
        return Position(cycle, sides, tuple(productivity), garrisons, self._by_side(*fleets))

    def _by_side(self, ours: Any, theirs: Any) -> tuple[Any, Any]:
        return (theirs, ours) if self.view.side else (ours, theirs)

    @cached_property
    def _setting(self) -> list[tuple[Any, ...]]:
        """The systems' ids, letters, names and positions."""
        return list(zip(*self.view.systems))[:4]

    @cached_property
    def _first_fleets(self) -> Fleets:
        return tuple(self.view.my_fleets), tuple(map(Fleet._make, self._enemy_fleets))

    def _fleets_after(self, steps: tuple[Step, ...]) -> Fleets:
        done, fleets = len(steps), None
        while done and (fleets := steps[done - 1].fleets_after) is None:
            done -= 1
        fleets = fleets or self._first_fleets
        for cycle, step in enumerate(steps[done:], self.view.cycle + done):
            ours, theirs = self._flown(fleets[0], step.orders[0], cycle), self._flown(fleets[1], step.orders[1], cycle)
            fleets = step.fleets_after = ours, theirs
        return fleets

    def _flown(self, fleets: Iterable[Fleet], orders: Iterable[Move], cycle: int) -> tuple[Fleet, ...]:
        travel, flying = self.view.travel, [fleet for fleet in fleets if fleet.arrives > cycle + 1]
        for source, destination, units in orders:
            if (trip := travel[source][destination]) > 1:
                flying.append(tuple.__new__(Fleet, (source, destination, units, cycle, cycle + trip)))
        return tuple(flying)

    def _known(self, steps: tuple[Step, ...], side: int, part: str) -> Any:
        view, knowledge = self.view, self._first_knowledge
        for done, step in enumerate(steps):
            if step.knowledge_after is None:
                fleets = self._fleets_after(steps[:done])
                before = self.position(view.cycle + done, step.owners, step.productivity, step.units, fleets)
                losses = {system: self._by_side(*lost) for system, lost in step.losses.items()}
                game = begin(view.names, 0, self._sector, before, view.goal)
                step.knowledge_after = informed(knowledge, events_of(game, self._by_side(*step.orders), losses))
            knowledge = step.knowledge_after
        return knowledge[side].part(part)

    @cached_property
    def _sector(self) -> Sector:
        _, _, names, points = self._setting
        homes = self._by_side(self.view.my_home, self.view.enemy_home)
        return Sector(names=names, points=points, travel=self.view.travel, homes=homes)

    @cached_property
    def _first_knowledge(self) -> tuple[Knowledge, Knowledge]:
        """The enemy has heard all that we have, but for our losses to the limit of units."""
        view = self.view
        ours = Annals(Log(view.history), Log(view.enemy_departures), Log(view.enemy_arrivals))
        public = heard_by(1 - view.side, view.history)
        departures = [event for event in public if isinstance(event, Departed) and event.side == view.side]
        theirs = Annals(
            history=Log(public),
            enemy_departures=Log([*self._departures_before(departures), *departures]),
            enemy_arrivals=Log(event for event in public if isinstance(event, Arrived) and event.side == view.side),
        )
        latest = heard_by(1 - view.side, view.events)
        return self._by_side(Knowledge(view.side, tuple(view.events), ours), Knowledge(1 - view.side, latest, theirs))

    def _departures_before(self, recorded: Sequence[Departed]) -> list[Departed]:
        """Of the fleets that a scenario began with."""
        heard_of = {(event.cycle, event.system) for event in recorded}
        totals: Counter[tuple[int, int]] = Counter()
        for fleet in self.view.my_fleets:
            if (fleet.departed, fleet.source) not in heard_of:
                totals[fleet.departed, fleet.source] += fleet.units
        return [Departed(cycle, self.view.side, source, units) for (cycle, source), units in sorted(totals.items())]
