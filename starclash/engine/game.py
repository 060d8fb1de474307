"""A Game: the position, the seed and the record of how it came about. It holds both sides' secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from .ending import Goal, Outcome, Reason
from .errors import StarclashError
from .events import Ended, Event
from .knowledge import Knowledge, informed
from .log import DeferredLog, Log
from .luck import rolls
from .numbers import whole
from .orders import Order
from .position import Position
from .sector import SIDES, Sector, initial
from .view import Owner, System, View

CONCESSIONS = (Reason.RESIGNATION, Reason.FORFEIT)
_OWNERS = [{side: Owner.ME, 1 - side: Owner.ENEMY, None: Owner.NOBODY} for side in SIDES]


class Turn(NamedTuple):
    """One cycle of the record: both sides' orders and all that came of them."""

    orders: tuple[tuple[Order, ...], tuple[Order, ...]]
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """Made by `new_game` or `load`, and never changed: `resolve` returns the next one."""

    names: tuple[str, str]
    seed: int = field(repr=False)
    goal: Goal | None
    sector: Sector = field(repr=False)
    start: Position = field(repr=False)
    position: Position = field(repr=False)
    turns: Log[Turn] = field(repr=False)
    outcome: Outcome | None
    knowledge: tuple[Knowledge, Knowledge] = field(repr=False, compare=False)

    @property
    def cycle(self) -> int:
        return self.position.cycle

    def view(self, side: int) -> View:
        """All that `side` knows."""
        if side not in SIDES:
            raise StarclashError(f"a side is 0 or 1, not {side!r}")
        side = int(side)
        sector, position, known = self.sector, self.position, self.knowledge[side]
        columns = zip(
            range(len(sector.names)),
            _letters(sector.names),
            sector.names,
            sector.points,
            map(_OWNERS[side].__getitem__, position.owners),
            [None if owner is None else p for owner, p in zip(position.owners, position.productivity)],
            position.units[side],
            position.units[1 - side],
        )
        part = known.part
        view = View.__new__(View)
        vars(view).update(  # a frozen class's __init__ sets each field the slow way
            cycle=position.cycle,
            side=side,
            names=self.names,
            systems=tuple(map(tuple.__new__, repeat(System), columns)),  # three times as fast as System(*row)
            travel=sector.travel,
            my_home=sector.homes[side],
            enemy_home=sector.homes[1 - side],
            my_fleets=position.fleets[side],
            enemy_in_hyperspace=position.in_hyperspace(1 - side),
            enemy_departures=DeferredLog(part, "enemy_departures"),
            enemy_arrivals=DeferredLog(part, "enemy_arrivals"),
            events=known.events,
            history=DeferredLog(part, "history"),
            goal=self.goal,
            _dice=_opponents_dice(self.seed, position.cycle)[side],
        )
        return view

    def at(self, cycle: int) -> "Game":
        """The game as it stood when orders were being given in that cycle."""
        from .record import replayed  # which is built on this module

        cycle = self._checked(cycle, self.cycle)
        return self if cycle == self.cycle else next(then for then in replayed(self) if then.cycle == cycle)

    def orders(self, cycle: int) -> tuple[tuple[Order, ...], tuple[Order, ...]]:
        """Both sides' orders in a cycle that has been resolved."""
        if not self.turns:
            raise StarclashError("no cycle of this game has been resolved yet")
        return self.turns[self._checked(cycle, self.cycle - 1) - self.start.cycle].orders

    def _checked(self, cycle: int, last: int) -> int:
        number = whole(cycle)
        if number is None or not self.start.cycle <= number <= last:
            raise StarclashError(f"the cycle must be from {self.start.cycle} to {last} in this game, not {cycle!r}")
        return number

    def _after(self, turn: Turn, position: Position, outcome: Outcome | None) -> "Game":
        turns = self.turns.extended((turn,))
        known = informed(self.knowledge, turn.events)
        return Game(self.names, self.seed, self.goal, self.sector, self.start, position, turns, outcome, known)


@lru_cache(maxsize=8)
def _letters(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(initial, names))


@lru_cache(maxsize=1)  # both sides' views come one after the other
def _opponents_dice(seed: int, cycle: int) -> tuple[int, ...]:
    return rolls(seed, cycle, "opponent", 2)


def begin(names: tuple[str, str], seed: int, sector: Sector, start: Position, goal: Goal | None = None) -> Game:
    """A game with no record yet."""
    known = Knowledge.opening(0, start), Knowledge.opening(1, start)
    return Game(names, seed, goal, sector, start, start, Log(), None, known)


def restore(opening: Game, turns: Sequence[Turn], position: Position, outcome: Outcome | None) -> Game:
    """A stored game, put together from its parts without playing it again."""
    game = opening
    for turn in turns:
        game = game._after(turn, position, None)
    if outcome and outcome.winner is not None and outcome.reason in CONCESSIONS:
        return concede(game, 1 - outcome.winner, outcome.reason)
    return replace(game, outcome=outcome)


def concede(game: Game, side: int, reason: Reason = Reason.RESIGNATION) -> Game:
    """Ends the game against `side` between two resolutions."""
    outcome = Outcome(1 - side, reason)
    return replace(game, outcome=outcome, knowledge=informed(game.knowledge, (Ended(game.cycle, outcome),)))
