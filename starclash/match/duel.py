"""A Duel: two opponents playing each other at full speed, in one thread."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine.ending import Reason
from ..engine.game import Game, concede
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..storage.seats import LogEntry, OpponentSeat, memory_in
from ..storage.snapshot import Snapshot
from .answer import Answer, consult
from .step import step, with_log_entry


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
        first, second = (
            OpponentSeat(player.name, memory_in(seat), log=seat.log) for player, seat in zip(players, start.seats)
        )
        self.snapshot = replace(start.seeded(), seats=(first, second))
        self.conduct = Conduct(), Conduct()
        self._players = players
        for player in players:
            player.forget()

    @property
    def game(self) -> Game:
        return self.snapshot.game

    def play(self, cycles: int) -> None:
        """Plays to the end, or for so many cycles."""
        for _ in range(cycles):
            if self.game.outcome:
                return
            self.step()

    def step(self) -> None:
        """Plays one cycle. A fault forfeits the game; if both sides fail, the first seat does."""
        first, second = self._ask(0), self._ask(1)
        if first and second:
            self.snapshot = step(self.snapshot, {0: first, 1: second}).snapshot
        else:
            self.snapshot = replace(self.snapshot, game=concede(self.game, 1 if first else 0, Reason.FORFEIT))

    def _ask(self, side: int) -> Answer | None:
        conduct, seat, view = self.conduct[side], self.snapshot.seats[side], self.game.view(side)
        began = time.perf_counter()
        try:
            answer = consult(self._players[side], view, memory_in(seat))
        except Fault as fault:
            conduct.fault = fault
            last_words = LogEntry(view.cycle, f"{fault.detail}\nForfeits: it {fault}".lstrip())
            self.snapshot = self.snapshot.with_seat(side, with_log_entry(seat, last_words))
            return None
        conduct.seconds.append(time.perf_counter() - began)
        if answer.dropped:
            conduct.illegal += len(answer.dropped)
            conduct.first_illegal = conduct.first_illegal or IllegalAttempt(view.cycle, answer.dropped[0])
        return answer
