"""A Duel: two opponents playing each other at full speed, in one thread."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..engine.ending import Reason
from ..engine.game import concede
from ..engine.orders import Order
from ..engine.resolve import resolve
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..storage.snapshot import Seat, Snapshot
from .answer import CycleLog, consult, logged


@dataclass
class Conduct:
    """How one side has behaved so far."""

    memory: str | None
    log: CycleLog
    seconds: list[float] = field(default_factory=list)  # for each cycle
    illegal: int = 0
    first_illegal: tuple[int, str] | None = None  # its cycle and reason
    fault: Fault | None = None


class Duel:
    def __init__(self, start: Snapshot, players: Sequence[Player]) -> None:
        self.game = start.game
        self.conduct = [Conduct(seat.memory, seat.log) for seat in start.seats]
        self._start, self._players = start, players
        for player in players:
            player.forget()

    def play(self, cycles: int) -> None:
        """Plays to the end, or for so many cycles."""
        for _ in range(cycles):
            if self.game.outcome:
                return
            self.step()

    def step(self) -> None:
        """Plays one cycle. A fault forfeits the game; if both sides fail, the first seat does."""
        memories = self.conduct[0].memory, self.conduct[1].memory
        first, second = self._orders(0), self._orders(1)
        if first is None or second is None:
            self.game = concede(self.game, 0 if first is None else 1, Reason.FORFEIT)
            self.conduct[0].memory, self.conduct[1].memory = memories
        else:
            self.game, _ = resolve(self.game, (first, second))

    def snapshot(self) -> Snapshot:
        first, second = (Seat(p.name, memory=c.memory, log=c.log) for p, c in zip(self._players, self.conduct))
        scenario = replace(self._start.scenario, seeded=True)
        return replace(self._start, game=self.game, seats=(first, second), scenario=scenario)

    def _orders(self, side: int) -> tuple[Order, ...] | None:
        conduct, view = self.conduct[side], self.game.view(side)
        began = time.perf_counter()
        try:
            answer = consult(self._players[side], view, conduct.memory)
        except Fault as fault:
            conduct.fault = fault
            conduct.log = logged(conduct.log, view.cycle, f"{fault.detail}\nForfeits: it {fault}".lstrip())
            return None
        conduct.seconds.append(time.perf_counter() - began)
        conduct.memory = answer.memory
        conduct.log = logged(conduct.log, view.cycle, answer.text())
        if answer.dropped:
            conduct.illegal += len(answer.dropped)
            conduct.first_illegal = conduct.first_illegal or (view.cycle, answer.dropped[0])
        return answer.orders
