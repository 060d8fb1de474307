"""A Game: the position, the seed and the record of how it came about. It holds both sides' secrets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .ending import Goal, Outcome, Reason
from .errors import Diverged, IllegalOrder, StarclashError
from .events import Ended, Event
from .knowledge import Knowledge, informed
from .log import Log
from .luck import Luck, luck_of, opponents_seed
from .numbers import whole
from .orders import LegalOrders, Order, admit
from .phase import Phase
from .position import Position
from .sector import SIDES, Sector
from .view import View, systems_seen

CONCESSIONS = (Reason.RESIGNATION, Reason.FORFEIT, Reason.AGREEMENT)  # these end a game between two resolutions


class Turn(NamedTuple):
    """One cycle of the record: both sides' orders and all that came of them."""

    orders: LegalOrders
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Game:
    """Made by `new_game` or `load`, and never changed: `resolve` returns the next one. It prints no secrets."""

    names: tuple[str, str]
    seed: int = field(repr=False)
    goal: Goal | None
    sector: Sector = field(repr=False)
    start: Position = field(repr=False)
    position: Position = field(repr=False)
    turns: Log[Turn] = field(repr=False)
    outcome: Outcome | None
    # It follows from the record, but working it out for each view would cost more as the game went on.
    knowledge: tuple[Knowledge, Knowledge] = field(repr=False, compare=False)
    # Whether it was loaded from a game that a person is still playing.
    confidential: bool = field(default=False, repr=False, compare=False)

    @property
    def cycle(self) -> int:
        return self.position.cycle

    def view(self, side: int) -> View:
        """All that `side` knows."""
        if side not in SIDES:
            raise StarclashError(f"a side is 0 or 1, not {side!r}")
        side = int(side)
        enemy, known = 1 - side, self.knowledge[side]
        return View(
            cycle=self.cycle,
            side=side,
            names=self.names,
            systems=systems_seen(self.sector, self.position, side),
            travel=self.sector.travel,
            my_home=self.sector.homes[side],
            enemy_home=self.sector.homes[enemy],
            my_fleets=self.position.fleets[side],
            enemy_in_hyperspace=self.position.in_hyperspace(enemy),
            enemy_departures=known.enemy_departures,
            enemy_arrivals=known.enemy_arrivals,
            events=known.events,
            history=known.history,
            goal=self.goal,
            _dice=opponents_seed(self.seed, self.cycle, side),
        )

    def at(self, cycle: int) -> "Game":
        """The game as it stood when orders were being given in that cycle."""
        index = self._index_of(cycle, self.cycle)
        if index == len(self.turns):
            return self
        game = opening(self)
        for turn in self.turns[:index]:
            game = game.after_replaying(turn)
        return game

    def orders(self, cycle: int) -> LegalOrders:
        """Both sides' orders in a cycle that has been resolved."""
        if not self.turns:
            raise StarclashError("no cycle of this game has been resolved yet")
        return self.turns[self._index_of(cycle, self.cycle - 1)].orders

    def admitted(self, first: Iterable[object] | None, second: Iterable[object] | None) -> LegalOrders:
        """Both sides' orders for this cycle. Raises IllegalOrder if the rules refuse any."""
        return self._admitted(0, first), self._admitted(1, second)

    def after(self, orders: LegalOrders, luck: Luck | None = None) -> "Game":
        """The next game. Only a simulation brings luck of its own."""
        self.require_open()
        luck = luck or luck_of(self.seed, self.cycle + 1, len(self.sector.names))
        position, events, outcome = Phase(self.sector, self.position, luck).run(orders, self.goal)
        turns = self.turns.extended([Turn(orders, events)])
        known = informed(self.knowledge, events)
        return replace(self, position=position, turns=turns, outcome=outcome, knowledge=known)

    def after_replaying(self, turn: Turn) -> "Game":
        """The next game. Raises Diverged unless the cycle goes as recorded."""
        if self.outcome:
            raise Diverged(self.cycle, "the game was already over")
        try:
            after = self.after(self.admitted(*turn.orders))
        except IllegalOrder as refusal:
            raise Diverged(self.cycle, f"an order is illegal ({refusal})") from None
        if after.turns[-1].events != turn.events:
            raise Diverged(self.cycle, "its orders lead to other events than those recorded")
        return after

    def require_open(self) -> None:
        if self.outcome:
            raise StarclashError("the game is over")

    def _admitted(self, side: int, orders: Iterable[object] | None) -> tuple[Order, ...]:
        if orders is None:
            return ()
        available = list(self.position.units[side])
        try:
            return tuple(admit(order, available, self.sector.names) for order in orders)
        except IllegalOrder as refusal:
            raise IllegalOrder(f"{self.names[side]}: {refusal}") from None

    def _index_of(self, cycle: int, last: int) -> int:
        """Its place in `turns`."""
        number = whole(cycle)
        if number is None or not self.start.cycle <= number <= last:
            raise StarclashError(f"the cycle must be from {self.start.cycle} to {last} in this game, not {cycle!r}")
        return number - self.start.cycle


def begin(names: tuple[str, str], seed: int, sector: Sector, start: Position, goal: Goal | None = None) -> Game:
    """A game with no record yet."""
    known = Knowledge.opening(0, start.fleets[1]), Knowledge.opening(1, start.fleets[0])
    return Game(names, seed, goal, sector, start, start, Log(), None, known)


def opening(game: Game) -> Game:
    """The game as it began."""
    return replace(begin(game.names, game.seed, game.sector, game.start, game.goal), confidential=game.confidential)


def restore(begun: Game, turns: Sequence[Turn], position: Position, outcome: Outcome | None) -> Game:
    """A stored game, put together from its parts without playing it again."""
    known = begun.knowledge
    for turn in turns:
        known = informed(known, turn.events)
    game = replace(begun, position=position, turns=Log(turns), knowledge=known)
    if outcome and outcome.reason in CONCESSIONS:
        return _ended(game, outcome)
    return replace(game, outcome=outcome)


def concede(game: Game, side: int, reason: Reason = Reason.RESIGNATION) -> Game:
    """Ends the game against `side` between two resolutions."""
    return _ended(game, Outcome(1 - side, reason))


def agree_draw(game: Game) -> Game:
    return _ended(game, Outcome(None, Reason.AGREEMENT))


def _ended(game: Game, outcome: Outcome) -> Game:
    return replace(game, outcome=outcome, knowledge=informed(game.knowledge, [Ended(game.cycle, outcome)]))
