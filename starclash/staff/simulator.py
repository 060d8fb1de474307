"""A Simulation: the engine, set going from one side's View and a guess at its secrets, with dice of its own."""

import copy
import random
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ..engine.errors import StarclashError
from ..engine.events import Departed
from ..engine.game import Game, begin
from ..engine.knowledge import Knowledge, heard_by
from ..engine.log import Log
from ..engine.luck import BATTLE_ROLLS, FACES, Luck
from ..engine.orders import LegalOrders, as_order
from ..engine.position import MAX_UNITS, Fleet, Position
from ..engine.sector import Sector
from ..engine.setup import check_number
from ..engine.view import Owner, View, outcome_of, owners_seen_by, system_names

T = TypeVar("T")
Orders = Iterable[Sequence[int]]

_PAYBACK = 10  # cycles of output that count toward the score


class Simulation:
    """A game as `view` sees it, with `hidden` (enemy fleets, and every system's productivity) for the secrets.

    Its lists are the position, so a change to one of them counts from then on.
    """

    def __init__(
        self, view: View, hidden: tuple[Iterable[Fleet], Sequence[int]], rng: random.Random | None = None
    ) -> None:
        enemy_fleets, productivity = hidden
        if len(productivity) != len(view.systems):
            raise StarclashError(f"a guess needs {len(view.systems)} productivities, not {len(productivity)}")
        self.cycle = view.cycle
        self.outcome = outcome_of(view)
        self.owners = [system.owner for system in view.systems]
        self.productivity = [check_number("a productivity", each, 0, MAX_UNITS) for each in productivity]
        self.my_units = [system.my_units for system in view.systems]
        self.enemy_units = [system.enemy_units for system in view.systems]
        self._view, self._side = view, view.side
        self._random = (rng or view.rng).random

        points = tuple(system.position for system in view.systems)
        sector = Sector(tuple(system_names(view)), points, view.travel, self._by_side(view.my_home, view.enemy_home))
        fleets = self._by_side(_checked(view.my_fleets, view), _checked(enemy_fleets, view))
        game = begin(view.names, 0, sector, self._position(fleets), view.goal)
        knowledge = self._by_side(_our_knowledge(view), _enemys_knowledge(view))
        self._game = replace(game, outcome=self.outcome, knowledge=knowledge)

    def copy(self) -> "Simulation":
        """It shares the dice, so two copies meet different luck."""
        twin = copy.copy(self)
        twin.owners, twin.productivity = self.owners.copy(), self.productivity.copy()
        twin.my_units, twin.enemy_units = self.my_units.copy(), self.enemy_units.copy()
        return twin

    def view(self, side: int) -> View:
        """All that side 0 or 1 would know in this future."""
        view = self._now().view(side)
        # The game's seed is a secret, so the dice in later views follow from those in the first.
        dice = self._view._dice + 2 * len(self._game.turns)
        return replace(view, _dice=dice if side == self._side else dice + 1)

    def step(self, my_orders: Orders = (), enemy_orders: Orders = ()) -> None:
        """Plays one cycle. An illegal order leaves the simulation as it was."""
        game = self._now()
        game.require_open()
        orders = game.admitted(*self._by_side(my_orders, enemy_orders))
        self._game = game = game.after(orders, self._luck(game, orders))

        position, seen = game.position, owners_seen_by(self._side)
        self.cycle, self.outcome = game.cycle, game.outcome
        self.owners = [seen[owner] for owner in position.owners]
        self.productivity = list(position.productivity)
        self.my_units = list(position.units[self._side])
        self.enemy_units = list(position.units[1 - self._side])

    def score(self) -> float:
        """Our share of all units and ten cycles' output. A finished game scores 1, 0 or a half."""
        if self.outcome is None:
            position = self._now().position
            ours, theirs = _strength(position, self._side), _strength(position, 1 - self._side)
            return ours / (ours + theirs)
        if self.outcome.winner is None:
            return 0.5
        return 1.0 if self.outcome.winner == self._side else 0.0

    def _now(self) -> Game:
        position = self._position(self._game.position.fleets)
        return self._game if position == self._game.position else replace(self._game, position=position)

    def _position(self, fleets: tuple[tuple[Fleet, ...], tuple[Fleet, ...]]) -> Position:
        sides = {Owner.ME: self._side, Owner.ENEMY: 1 - self._side, Owner.NOBODY: None}
        owners = tuple(sides[owner] for owner in self.owners)
        units = self._by_side(tuple(self.my_units), tuple(self.enemy_units))
        return Position(self.cycle, owners, tuple(self.productivity), units, fleets)

    def _luck(self, game: Game, orders: LegalOrders) -> Luck:
        """Only the rolls that count are thrown, system by system. Opponents that search play by this order."""
        systems = len(game.position.owners)
        growth, battle = [0] * systems, [0] * (BATTLE_ROLLS * systems)
        contested = _held_by_battle_time(game, orders, 0) & _held_by_battle_time(game, orders, 1)
        for system, owner in enumerate(game.position.owners):
            if owner is not None:
                growth[system] = self._roll()
            if system in contested:
                ours, theirs = [self._roll(), self._roll()], [self._roll(), self._roll()]
                first, second = self._by_side(ours, theirs)
                battle[BATTLE_ROLLS * system : BATTLE_ROLLS * (system + 1)] = first + second
        return Luck(growth, battle)

    def _roll(self) -> int:
        return int(self._random() * FACES)

    def _by_side(self, ours: T, theirs: T) -> tuple[T, T]:
        return (ours, theirs) if self._side == 0 else (theirs, ours)


def _strength(position: Position, side: int) -> int:
    output = sum(built for built, owner in zip(position.productivity, position.owners) if owner == side)
    return position.total_units(side) + _PAYBACK * output


def _held_by_battle_time(game: Game, orders: LegalOrders, side: int) -> set[int]:
    """The systems where `side` will have units when this cycle's battles begin."""
    position, staying = game.position, list(game.position.units[side])
    systems = {fleet.destination for fleet in position.fleets[side] if fleet.arrives == game.cycle + 1}
    for source, destination, units in orders[side]:
        staying[source] -= units
        if game.sector.travel[source][destination] == 1:
            systems.add(destination)
    for system, owner in enumerate(position.owners):
        if staying[system] or (owner == side and position.productivity[system]):
            systems.add(system)
    return systems


def _checked(fleets: Iterable[Fleet], view: View) -> tuple[Fleet, ...]:
    checked = []
    for source, destination, units, departed, arrives in fleets:
        order = as_order((source, destination, units))
        fleet = Fleet(*order, departed, check_number("a fleet's arrival", arrives, 0, sys.maxsize))
        if fleet.arrives <= view.cycle or fleet.units < 1 or not 0 <= fleet.destination < len(view.systems):
            raise StarclashError(f"{units} units cannot be on their way to system {destination} for cycle {arrives}")
        checked.append(fleet)
    return tuple(checked)


def _our_knowledge(view: View) -> Knowledge:
    departures, arrivals = Log(view.enemy_departures), Log(view.enemy_arrivals)
    return Knowledge(view.side, tuple(view.events), Log(view.history), departures, arrivals)


def _enemys_knowledge(view: View) -> Knowledge:
    """They have heard all that we have, but for our losses to the limit of units."""
    enemy = 1 - view.side
    told = {(event.cycle, event.system) for event in view.history if type(event) is Departed and event.side != enemy}
    placed_by_hand = [fleet for fleet in view.my_fleets if (fleet.departed, fleet.source) not in told]
    known = Knowledge.opening(enemy, placed_by_hand).after(view.history)
    return known._replace(events=heard_by(enemy, view.events))
