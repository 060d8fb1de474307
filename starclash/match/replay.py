"""A Replay: a game at each of its cycles, giving out only what the watcher may see."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..engine.errors import Diverged, StarclashError
from ..engine.game import CONCESSIONS, Game
from ..engine.orders import Order
from ..engine.position import Fleet
from ..engine.replaying import replayed
from ..engine.sector import SIDES
from ..engine.view import View
from ..snapshot.seats import commander
from ..snapshot.snapshot import Snapshot
from ..staff.estimate import win_chance
from ..staff.forecast import launched
from ..storage.files import read_snapshot
from .duel import Duel
from .rewind import before_any_concession
from .sides import as_two_people

STILL_SECRET = "the other side's secrets stay hidden until the game is over"

_EVEN = 0.4  # a chance of winning that is near enough a half


class Replay:
    def __init__(self, snapshot: Snapshot) -> None:
        self.problem: str | None = None
        self.live = False  # whether more cycles are still to come
        self._snapshot = as_two_people(snapshot)
        self._games: list[Game] = []
        try:
            for game in replayed(snapshot.game):
                self._games.append(game)
        except Diverged as error:
            self.problem = str(error)
        self._games = self._games or [snapshot.game]

    @classmethod
    def of_file(cls, path: Path, tell: Callable[[str], object]) -> "Replay":
        return cls(read_snapshot(path, tell))

    def __len__(self) -> int:
        return len(self._games)

    @property
    def over(self) -> bool:
        return self._snapshot.game.outcome is not None

    @property
    def open_sides(self) -> tuple[int, ...]:
        """The sides whose view may be asked for. In a person's unfinished game, only a person's own."""
        return SIDES if self.over else self._snapshot.humans or SIDES

    @property
    def confidential(self) -> bool:
        """Whether a watcher has to keep to one side."""
        return not self.over and bool(self._snapshot.humans)

    @property
    def whole(self) -> Snapshot:
        """With both sides' secrets, once they are secrets no longer."""
        if self.confidential:
            raise StarclashError(STILL_SECRET)
        return self._snapshot

    @property
    def first_side(self) -> int:
        return self._snapshot.player_side

    def commander(self, side: int) -> str:
        return commander(self._snapshot.game.names[side], self._snapshot.seats[side])

    def view(self, index: int, side: int) -> View:
        self._require_open(side)
        game = self._games[index]
        view = game.view(side)
        if game.outcome and game.outcome.reason in CONCESSIONS:  # which would hide the last resolution
            return replace(view, events=(*before_any_concession(game).view(side).events, *view.events))
        return view

    def last_even_cycle(self, side: int) -> int:
        """The last in which that side was not yet behind, or else the first."""
        self._require_open(side)
        even = [game.cycle for game in self._games[:-1] if win_chance(game.view(side)) >= _EVEN]
        return max(even, default=self._games[0].cycle)

    def orders(self, index: int, side: int) -> tuple[Order, ...]:
        self._require_open(side)
        turns = self._snapshot.game.turns
        legal = index < len(self._games) - 1 and index < len(turns)  # the last may be where it diverges
        return turns[index].orders[side] if legal else ()

    def unveiled(self, index: int, side: int) -> list[Fleet]:
        """The fleets of the enemy of `side`, once the game is over."""
        if not self.over:
            return []
        theirs = self.view(index, 1 - side)
        return [*theirs.my_fleets, *(launched(theirs, order, theirs.cycle) for order in self.orders(index, 1 - side))]

    def log(self, index: int, side: int) -> str:
        self._require_open(side)
        cycle = self._games[index].cycle
        sides = SIDES if self.over else (side,)
        said = ((each, dict(self._snapshot.seats[each].log).get(cycle)) for each in sides)
        return "\n\n".join(f"{self.commander(each)}:\n{text}" for each, text in said if text)

    def follow(self, duel: Duel, cycles: int, on_cycle: Callable[[], object]) -> threading.Thread:
        """Adds a duel's cycles as another thread plays them, until `live` is switched off."""

        def play() -> None:
            while self.live and not duel.game.outcome and len(self._games) <= cycles:
                duel.step()
                self._snapshot = duel.snapshot
                self._games[len(duel.game.turns) :] = [duel.game]  # a forfeit ends the same cycle
                on_cycle()
            self.live = False
            on_cycle()

        self.live = True
        thread = threading.Thread(target=play, daemon=True)
        thread.start()
        return thread

    def _require_open(self, side: int) -> None:
        if side not in self.open_sides:
            raise StarclashError(STILL_SECRET)
