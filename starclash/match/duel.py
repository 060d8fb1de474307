"""A Duel: two opponents playing each other at full speed, in one thread."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine.ending import Reason
from ..engine.game import concede
from ..engine.sector import SIDES
from ..engine.view import View
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..snapshot.seats import LogEntry, OpponentSeat, memory_in
from ..snapshot.snapshot import Snapshot
from .answer import Answer, sifted
from .step import having_answered, with_log_entry


class IllegalAttempt(NamedTuple):
    cycle: int
    reason: str


@dataclass
class Conduct:
    """How one side has behaved so far."""

    seconds: list[float] = field(default_factory=list)  # for each cycle
    illegal: int = 0
    first_illegal: IllegalAttempt | None = None
    fault: Fault | None = None


class Duel:
    def __init__(self, start: Snapshot, players: Sequence[Player]) -> None:
        self.game = start.game
        self.conduct = Conduct(), Conduct()
        self._start, self._players = start, players
        self._seats = [
            OpponentSeat(player.name, memory_in(seat), log=seat.log) for player, seat in zip(players, start.seats)
        ]
        for player in players:
            player.forget()

    @property
    def snapshot(self) -> Snapshot:
        first, second = self._seats
        return replace(self._start.seeded(), game=self.game, seats=(first, second))

    def play(self, cycles: int) -> None:
        """Plays to the end, or for so many cycles."""
        for _ in range(cycles):
            if self.game.outcome:
                return
            self.step()

    def step(self) -> None:
        """Plays one cycle. A fault forfeits the game; if both sides fail, the first seat does."""
        game, seats, views = self.game, self._seats, [self.game.view(side) for side in SIDES]
        first, second = self._ask(views[0]), self._ask(views[1])
        if first and second:
            cycle = views[0].cycle
            seats[0], seats[1] = having_answered(seats[0], cycle, first), having_answered(seats[1], cycle, second)
            self.game = game.after((first.orders, second.orders))
        else:
            self.game = concede(game, 1 if first else 0, Reason.FORFEIT)

    def _ask(self, view: View) -> Answer | None:
        game, side = self.game, view.side
        conduct, seat = self.conduct[side], self._seats[side]
        began = time.perf_counter()
        try:
            reply = self._players[side].play(view, seat.memory)
            answer = sifted(reply, game.position.units[side], game.sector.names)
        except Fault as fault:
            conduct.fault = fault
            last_words = LogEntry(game.cycle, f"{fault.detail}\nForfeits: it {fault}".lstrip())
            self._seats[side] = with_log_entry(seat, last_words)
            return None
        conduct.seconds.append(time.perf_counter() - began)
        if answer.dropped:
            conduct.illegal += len(answer.dropped)
            conduct.first_illegal = conduct.first_illegal or IllegalAttempt(game.cycle, answer.dropped[0])
        return answer
