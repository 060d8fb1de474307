"""A TryOut: the designer's own game of a scenario, which leaves no autosave and enters no record."""

from dataclasses import replace

from ..match.access import Retry, Status, Surrender
from ..match.local import LocalGame
from ..match.rewind import retried, with_memories
from ..plugins.discovery import by_name
from ..plugins.runner import Runner
from ..snapshot.snapshot import Snapshot
from ..storage.autosave import NoAutosave
from .sketch import Sketch
from .solution import Solution, is_won
from .templates import short_seed


class TryOut(LocalGame):
    seed_is_known = True

    def __init__(self, start: Snapshot, runner: Runner) -> None:
        super().__init__(start, runner, NoAutosave())

    @classmethod
    def of(cls, sketch: Sketch, runner: Runner) -> "TryOut":
        start = sketch.playable()
        game = start.game if start.scenario.seeded else replace(start.game, seed=short_seed())
        return cls(replace(start, game=game).seeded(), runner)

    def again(self, retry: Retry) -> "TryOut":
        whole = retry.replay.whole
        start = retried(whole, whole.player_side, retry.cycle)
        return TryOut(with_memories(start, whole, lambda name: self._runner.player(by_name(name))), self._runner)

    def status(self) -> Status:
        """A win may be kept as the solution, so it has to be played out."""
        return super().status()._replace(is_try_out=True, surrender=Surrender.NEVER)

    def solution(self, sketch: Sketch) -> Solution | None:
        """If it was won against the scenario's own opponent."""
        played = self.match.snapshot
        is_own = self.opponent is not None and self.opponent.label.casefold() == (sketch.opponent or "").casefold()
        return Solution.of(played.game, sketch.player) if is_own and is_won(played.game, sketch.player) else None
