"""A Game: the position, the seed and the record of how it came about. It holds both sides' secrets."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, repeat
from operator import itemgetter
from typing import NamedTuple

from msgspec.structs import astuple, replace

from .ending import Goal, Outcome, Reason
from .errors import StarclashError
from .events import Ended, Event
from .frozen import Frozen
from .knowledge import Knowledge, informed
from .log import Log
from .luck import rolls
from .numbers import whole
from .orders import Order
from .position import Position
from .sector import SIDES, Sector, initial
from .view import Owner, System, View

LegalOrders = tuple[tuple[Order, ...], tuple[Order, ...]]  # by side

CONCESSIONS = (Reason.RESIGNATION, Reason.FORFEIT)
_OWNERS = [{side: Owner.ME, 1 - side: Owner.ENEMY, None: Owner.NOBODY} for side in SIDES]


class Turn(NamedTuple):
    """One cycle of the record: both sides' orders and all that came of them."""

    orders: LegalOrders
    events: tuple[Event, ...]


class Game(Frozen):
    """Made by `new_game` or `load`, and never changed: `resolve` returns the next one."""

    names: tuple[str, str]
    seed: int
    goal: Goal | None
    sector: Sector
    start: Position
    position: Position
    turns: Log[Turn]
    outcome: Outcome | None
    knowledge: tuple[Knowledge, Knowledge]  # follows from the rest, and so takes no part in comparisons
    confidential: bool = False  # it was loaded from a game that a person is still playing

    def __repr__(self) -> str:
        """Without the secrets."""
        return f"Game(names={self.names!r}, goal={self.goal!r}, outcome={self.outcome!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and astuple(self)[:-2] == astuple(other)[:-2]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(astuple(self)[:-2])

    @property
    def cycle(self) -> int:
        return self.position.cycle

    def view(self, side: int) -> View:
        """All that `side` knows."""
        if side not in SIDES:
            raise StarclashError(f"a side is 0 or 1, not {side!r}")
        side = int(side)
        return self._view(side, self.position.known_productivity(), self._opponents_dice()[side])

    def at(self, cycle: int) -> "Game":
        """The game as it stood when orders were being given in that cycle."""
        from .record import replayed  # which is built on this module

        cycle = self._checked(cycle, self.cycle)
        return self if cycle == self.cycle else next(then for then in replayed(self) if then.cycle == cycle)

    def orders(self, cycle: int) -> LegalOrders:
        """Both sides' orders in a cycle that has been resolved."""
        if not self.turns:
            raise StarclashError("no cycle of this game has been resolved yet")
        return self.turns[self._checked(cycle, self.cycle - 1) - self.start.cycle].orders

    def _checked(self, cycle: int, last: int) -> int:
        number = whole(cycle)
        if number is None or not self.start.cycle <= number <= last:
            raise StarclashError(f"the cycle must be from {self.start.cycle} to {last} in this game, not {cycle!r}")
        return number

    def _opponents_dice(self) -> tuple[int, ...]:
        return rolls(self.seed, self.position.cycle, "opponent", len(SIDES))

    def _view(self, side: int, productivity: Sequence[int | None], dice: int) -> View:
        sector, position, enemy = self.sector, self.position, 1 - side
        names, homes, units = sector.names, sector.homes, position.units
        columns = zip(
            count(),
            _letters(names),
            names,
            sector.points,
            itemgetter(*position.owners)(_OWNERS[side]),
            productivity,
            units[side],
            units[enemy],
        )
        view = object.__new__(View)
        vars(view).update(  # a frozen class's __init__ sets each field the slow way
            cycle=position.cycle,
            side=side,
            names=self.names,
            systems=tuple(map(tuple.__new__, repeat(System), columns)),  # three times as fast as System(*row)
            travel=sector.travel,
            my_home=homes[side],
            enemy_home=homes[enemy],
            my_fleets=position.fleets[side],
            enemy_in_hyperspace=position.in_hyperspace(enemy),
            goal=self.goal,
            _dice=dice,
            _recall=self.knowledge[side].part,
        )
        return view

    def _after(
        self, turn: Turn, position: Position, outcome: Outcome | None, known: tuple[Knowledge, Knowledge]
    ) -> "Game":
        turns = self.turns.extended((turn,))
        return replace(self, position=position, turns=turns, outcome=outcome, knowledge=known)


@lru_cache(maxsize=8)
def _letters(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(initial, names))


def both_views(game: Game) -> tuple[View, View]:
    """By side. What the two have in common is worked out once."""
    productivity, dice = game.position.known_productivity(), game._opponents_dice()
    return game._view(0, productivity, dice[0]), game._view(1, productivity, dice[1])


def begin(names: tuple[str, str], seed: int, sector: Sector, start: Position, goal: Goal | None = None) -> Game:
    """A game with no record yet."""
    known = Knowledge.opening(0, start), Knowledge.opening(1, start)
    return Game(names, seed, goal, sector, start, start, Log(), None, known)


def restore(opening: Game, turns: Sequence[Turn], position: Position, outcome: Outcome | None) -> Game:
    """A stored game, put together from its parts without playing it again."""
    game = opening
    for turn in turns:
        game = game._after(turn, position, None, informed(game.knowledge, turn.events))
    if outcome and outcome.winner is not None and outcome.reason in CONCESSIONS:
        return concede(game, 1 - outcome.winner, outcome.reason)
    return replace(game, outcome=outcome)


def concede(game: Game, side: int, reason: Reason = Reason.RESIGNATION) -> Game:
    """Ends the game against `side` between two resolutions."""
    outcome = Outcome(1 - side, reason)
    return replace(game, outcome=outcome, knowledge=informed(game.knowledge, (Ended(game.cycle, outcome),)))
