"""Checking an opponent in one position: is it legal, sound, quick, repeatable, and the same after a resume?"""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from typing import NamedTuple

from ...engine.replaying import replayed
from ...match.answer import consult
from ...match.duel import Duel
from ...plugins.discovery import by_name
from ...plugins.faults import Fault
from ...plugins.isolated import Isolated
from ...plugins.player import Player
from ...plugins.runner import Runner
from ...plugins.sources import Entry
from ...snapshot.seats import DEFAULT_OPPONENT, OpponentSeat
from ...snapshot.snapshot import Snapshot
from ...storage import binary
from .cases import Case

CYCLES = 30
SLOW = 0.2  # of the time limit

_CHANCE = "Take every random choice from view.rng, and keep nothing in globals or on the class."
_MEMORY = (
    "A resumed game makes a new object, which keeps only its attribute `memory`. "
    "Put whatever must outlast a cycle there, as plain lists, dicts, numbers and strings."
)


class Finding(NamedTuple):
    kind: str
    text: str
    evidence: Snapshot  # the game up to the cycle in question


class Inspection:
    def __init__(self, entry: Entry, runner: Runner, case: Case) -> None:
        self._entry, self._runner, self._side, self._retraces = entry, runner, case.side, case.retraces
        start = Snapshot(case.game, f"A check of {entry.name}")
        self._start = start.with_seat(1 - case.side, OpponentSeat(DEFAULT_OPPONENT))
        self._start = self._start.with_seat(case.side, OpponentSeat(entry.label, case.memory))
        self._rival = Runner(trust=True).player(by_name(DEFAULT_OPPONENT))
        self._course: list[Snapshot] = []  # the first game, at each cycle

    def findings(self) -> Iterator[Finding]:
        with closing(self._player()) as player:
            if self._retraces:
                yield from self._retrace(player)
                return
            troubles = list(self._first_game(player))
            yield from troubles
            if any(trouble.kind != "illegal order" for trouble in troubles):
                return
            if finding := self._again(player, 0) or self._in_new_process(0):
                yield finding._replace(
                    kind="not repeatable", text=f"{finding.text} when the game was repeated. {_CHANCE}"
                )
                return
            resumed = (self._again(player, index, 2) for index in range(1, len(self._course) - 1))
            if finding := next(filter(None, resumed), None) or self._in_new_process(len(self._course) // 2):
                yield finding._replace(
                    kind="changes after a resume", text=f"{finding.text} after a save and resume. {_MEMORY}"
                )

    def _player(self) -> Player:
        if isinstance(player := self._runner.player(self._entry), Isolated):
            with suppress(Fault):  # it will fail again in the game
                player.warm_up()
        return player

    def _duel(self, start: Snapshot, player: Player) -> Duel:
        return Duel(start, [self._rival, player] if self._side else [player, self._rival])

    def _first_game(self, player: Player) -> Iterator[Finding]:
        duel = self._duel(self._start, player)
        conduct, slow = duel.conduct[self._side], SLOW * self._runner.time_limit
        self._course = [duel.snapshot]
        while not duel.game.outcome and len(self._course) <= CYCLES and max(conduct.seconds, default=0) <= slow:
            duel.step()
            self._course.append(duel.snapshot)
        if conduct.first_illegal:
            cycle, reason = conduct.first_illegal
            text = f"In cycle {cycle}, {reason}. That made {conduct.illegal} in all."
            yield Finding("illegal order", text, self._course[cycle - self._start.game.cycle + 1])
        if fault := conduct.fault:
            yield Finding(
                fault.kind, f"In cycle {duel.game.cycle} it {fault}\n{fault.detail}".strip(), self._course[-1]
            )
        elif (seconds := max(conduct.seconds, default=0)) > slow:
            text = (
                f"Cycle {duel.game.cycle - 1} took {seconds:.1f} s. On a slower machine "
                f"it could pass the limit of {self._runner.time_limit:g} s."
            )
            yield Finding("slow", text, self._course[-1])

    def _retrace(self, player: Player) -> Iterator[Finding]:
        """Shows it each view of the recorded game, whatever it answers."""
        for game in replayed(self._start.game):
            if game.outcome:
                return
            try:
                answer = consult(player, game.view(self._side), None)
            except Fault as fault:
                text = f"In cycle {game.cycle} it {fault}\n{fault.detail}".strip()
                yield Finding(fault.kind, text, replace(self._start, game=game))
                return
            if answer.dropped:
                text = f"In cycle {game.cycle}, {answer.dropped[0]}."
                yield Finding("illegal order", text, replace(self._start, game=game))
                return

    def _in_new_process(self, index: int) -> Finding | None:
        with closing(self._player()) as player:
            return self._again(player, index)

    def _again(self, player: Player, index: int, cycles: int = CYCLES) -> Finding | None:
        """Plays on from a save of the first game, and looks for the first difference."""
        duel = self._duel(binary.decode(binary.encode(self._course[index]), "a save"), player)
        for expected in self._course[index + 1 :][:cycles]:
            cycle = duel.game.cycle
            duel.step()
            if fault := duel.conduct[self._side].fault:
                return Finding("", f"In cycle {cycle} it {fault}", expected)
            if duel.game.turns[-1].orders != expected.game.turns[-1].orders:
                return Finding("", f"In cycle {cycle} it gave other orders", expected)
        return None
