"""The rules once more, for speed: one position that is changed in place, with cheap dice and no events."""

import random
import sys
from collections.abc import Iterable, Sequence

from ..engine.battle import LEAST_SHARE, SHARE_SPREAD
from ..engine.ending import Outcome, judge
from ..engine.errors import StarclashError
from ..engine.orders import Order, admit, as_order
from ..engine.position import GROWTH_ODDS, MAX_PRODUCTIVITY, MAX_UNITS, Fleet, Position, doubled, halved
from ..engine.sector import SIDES
from ..engine.setup import check_number
from ..engine.view import Owner, View, outcome_of, system_names
from .simulated_views import Move, Origin, Step

_ME, _ENEMY, _NOBODY = Owner.ME, Owner.ENEMY, Owner.NOBODY
_GROWTH = 1 / GROWTH_ODDS
_PLAIN_ORDERS = (tuple, Order, list)
_UNREAD = (-1, -1, -1)  # stands for an order that only the engine can make sense of
_PAYBACK = 10  # cycles of output that count toward the score

# Fleets by the cycle of their arrival. The values are never changed in place, so copies can share them.
_Schedule = dict[int, tuple[Move, ...]]


class Simulation:
    """A game as `view` sees it, with `hidden` (enemy fleets, and every system's productivity) for the secrets."""

    def __init__(
        self, view: View, hidden: tuple[Iterable[Fleet], Sequence[int]], rng: random.Random | None = None
    ) -> None:
        enemy_fleets, productivity = hidden
        enemy_fleets = tuple(enemy_fleets)
        if len(productivity) != len(view.systems):
            raise StarclashError(f"a guess needs {len(view.systems)} productivities, not {len(productivity)}")
        self.cycle = view.cycle
        self.owners = [system.owner for system in view.systems]
        self.productivity = [check_number("a productivity", each, 0, MAX_UNITS) for each in productivity]
        self.my_units = [system.my_units for system in view.systems]
        self.enemy_units = [system.enemy_units for system in view.systems]
        self.outcome: Outcome | None = outcome_of(view)
        self._my_due, self._enemy_due = _schedule(view, view.my_fleets), _schedule(view, enemy_fleets)
        self._view, self._origin = view, Origin(view, enemy_fleets)
        self._steps: tuple[Step, ...] = ()
        self._roll = (rng or view.rng).random

    def copy(self) -> "Simulation":
        """It shares the dice, so two copies meet different luck."""
        twin = object.__new__(type(self))
        twin.cycle, twin.outcome, twin._view, twin._roll = self.cycle, self.outcome, self._view, self._roll
        twin.owners, twin.productivity = self.owners.copy(), self.productivity.copy()
        twin.my_units, twin.enemy_units = self.my_units.copy(), self.enemy_units.copy()
        twin._my_due, twin._enemy_due = self._my_due.copy(), self._enemy_due.copy()
        twin._origin, twin._steps = self._origin, self._steps
        return twin

    def view(self, side: int) -> View:
        """All that side 0 or 1 would know in this future."""
        if side not in SIDES:
            raise StarclashError(f"a side is 0 or 1, not {side!r}")
        units = self.my_units, self.enemy_units
        return self._origin.view_after(self._steps, int(side), self.owners, self.productivity, units)

    def step(self, my_orders: Iterable[Move] = (), enemy_orders: Iterable[Move] = ()) -> None:
        """Plays one cycle. An illegal order leaves the simulation as it was."""
        if self.outcome is not None:
            raise StarclashError("the game is over")
        view, owners = self._view, self.owners
        step = Step(owners.copy(), self.productivity.copy(), (self.my_units, self.enemy_units), ([], []), {})
        ours = self._fly(my_orders, self.my_units, self._my_due, step.orders[0])
        self.enemy_units, self._enemy_due = self._fly(enemy_orders, self.enemy_units, self._enemy_due, step.orders[1])
        self.my_units, self._my_due = ours
        self.cycle += 1
        self._steps += (step,)
        my_home, enemy_home = owners[view.my_home], owners[view.enemy_home]
        self._build_and_fight(step.losses)
        if owners[view.my_home] is not my_home and my_home is not _NOBODY:
            self._home_rule(view.my_home, _ME)
        if owners[view.enemy_home] is not enemy_home and enemy_home is not _NOBODY:
            self._home_rule(view.enemy_home, _ENEMY)
        if view.goal or not (self._my_due or any(self.my_units)) or not (self._enemy_due or any(self.enemy_units)):
            self.outcome = judge(self._position(), view.goal)

    def score(self) -> float:
        """Our share of all units and ten cycles' output. A finished game scores 1, 0 or a half."""
        if self.outcome is not None:
            return 0.5 if self.outcome.winner is None else float(self.outcome.winner == self._view.side)
        mine = self._strength(_ME, self.my_units, self._my_due)
        return mine / (mine + self._strength(_ENEMY, self.enemy_units, self._enemy_due))

    def _strength(self, side: Owner, garrisons: list[int], due: _Schedule) -> int:
        output = sum([built for built, owner in zip(self.productivity, self.owners) if owner is side])
        return sum(garrisons) + sum([fleet[2] for fleets in due.values() for fleet in fleets]) + _PAYBACK * output

    def _fly(
        self, orders: Iterable[Move] | None, garrisons: list[int], due: _Schedule, given: list[Move]
    ) -> tuple[list[int], _Schedule]:
        """One side's departures and arrivals. Landing before the new units are built comes to the same total."""
        garrisons, due = garrisons.copy(), due.copy()
        view, cycle, count = self._view, self.cycle, len(garrisons)
        for order in () if orders is None else orders:
            source, destination, units = order if type(order) in _PLAIN_ORDERS and len(order) == 3 else _UNREAD
            is_plain = type(source) is type(destination) is type(units) is int
            is_trip = is_plain and 0 <= source < count and 0 <= destination < count and source != destination
            if is_trip and 0 < units <= garrisons[source]:
                garrisons[source] -= units
            else:  # the engine takes it, or says why not
                source, destination, units = admit(order, garrisons, system_names(view))
            move = source, destination, units
            given.append(move)
            arrives = cycle + view.travel[source][destination]
            due[arrives] = (*due.get(arrives, ()), move)
        for _, destination, units in due.pop(cycle + 1, ()):
            garrisons[destination] += units
        return garrisons, due

    def _build_and_fight(self, losses: dict[int, tuple[int, int]]) -> None:
        owners, productivity, roll = self.owners, self.productivity, self._roll
        my_units, enemy_units = self.my_units, self.enemy_units
        for system, owner in enumerate(owners):
            mine, theirs = my_units[system], enemy_units[system]
            if owner is not _NOBODY:
                built = productivity[system]
                if roll() < _GROWTH and built < MAX_PRODUCTIVITY:
                    productivity[system] = built + 1
                if owner is _ME:
                    mine += built
                    if not theirs and mine <= MAX_UNITS:  # the usual case: all is quiet
                        my_units[system] = mine
                        continue
                else:
                    theirs += built
                    if not mine and theirs <= MAX_UNITS:
                        enemy_units[system] = theirs
                        continue
            elif not mine and not theirs:
                continue
            mine, theirs = mine if mine < MAX_UNITS else MAX_UNITS, theirs if theirs < MAX_UNITS else MAX_UNITS
            if mine and theirs:
                lost = int(theirs * (LEAST_SHARE + SHARE_SPREAD * roll()) + roll())
                killed = int(mine * (LEAST_SHARE + SHARE_SPREAD * roll()) + roll())
                lost, killed = losses[system] = lost if lost < mine else mine, killed if killed < theirs else theirs
                mine, theirs = mine - lost, theirs - killed
            my_units[system], enemy_units[system] = mine, theirs
            alone = _ME if mine and not theirs else _ENEMY if theirs and not mine else owner
            if alone is not owner:
                owners[system] = alone
                if owner is not _NOBODY:
                    productivity[system] = halved(productivity[system])

    def _home_rule(self, home: int, side: Owner) -> None:
        change = doubled if self.owners[home] is side else halved
        for system, owner in enumerate(self.owners):
            if owner is side and system != home:
                self.productivity[system] = change(self.productivity[system])

    def _position(self) -> Position:
        """Enough of one for the engine's end check, which does not ask when a fleet left."""
        ours, theirs = (
            tuple([Fleet(*order, 0, arrives) for arrives, orders in due.items() for order in orders])
            for due in (self._my_due, self._enemy_due)
        )
        return self._origin.position(self.cycle, self.owners, [], (self.my_units, self.enemy_units), (ours, theirs))


def _schedule(view: View, fleets: Iterable[Fleet]) -> _Schedule:
    due: _Schedule = {}
    for fleet in fleets:
        source, destination, units, _, arrives = fleet
        if not type(source) is type(destination) is type(units) is type(arrives) is int:
            source, destination, units = as_order((source, destination, units))
            arrives = check_number("a fleet's arrival", arrives, 0, sys.maxsize)
        if arrives <= view.cycle or units < 1 or not 0 <= destination < len(view.systems):
            raise StarclashError(f"{units} units cannot be on their way to system {destination} for cycle {arrives}")
        due[arrives] = (*due.get(arrives, ()), (source, destination, units))
    return due
