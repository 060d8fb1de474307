"""A game that runs on this computer, as its front end sees it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ..engine.errors import StarclashError
from ..plugins import discovery
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..staff.desk import Desk
from ..storage import records
from ..storage.saves import save_numbered
from ..storage.seats import PersonSeat, opponent_in
from ..storage.snapshot import Snapshot
from .access import SideState, Status, Stoppage
from .autosaved import AutosavedMatch
from .match import Match
from .replay import Replay


class LocalSide:
    def __init__(self, match: Match, side: int) -> None:
        self._match, self._side = match, side

    def state(self) -> SideState:
        with self._match.lock:
            return SideState(self._match.view(self._side), self._match.desk(self._side))

    def write(self, cycle: int, desk: Desk) -> None:
        self._match.write(self._side, cycle, desk)

    def note_aid(self, aid: str) -> None:
        self._match.note_aid(self._side, aid)

    def resign(self) -> None:
        self._match.resign(self._side)


class LocalGame:
    def __init__(
        self, snapshot: Snapshot, runner: Runner, resumed: Path | None = None, opponent: Entry | None = None
    ) -> None:
        """`opponent` plays in place of the one that the snapshot names."""
        if not snapshot.humans:  # two opponents began it, and the player takes over the first side
            snapshot = snapshot.handed_to(0, PersonSeat())
        self.title, self.scenario = snapshot.title, snapshot.scenario
        self.match = AutosavedMatch(snapshot, resumed)
        self.sides = [LocalSide(self.match, side) for side in snapshot.humans]
        self._runner = runner
        for side, name in self.match.vacancies().items():
            if entry := opponent or _installed(name):
                self.match.seat(side, runner.player(entry))
        self.match.begin()

    def is_ready(self) -> bool:
        return True

    def watch(self, on_change: Callable[[], object]) -> None:
        self.match.subscribe(lambda *_: on_change())

    def status(self) -> Status:
        with self.match.lock:
            record = self._record if self.match.snapshot.game.outcome else ""
            return Status(self._trouble(), self._stoppage(), record=record)

    def seat_opponent(self, entry: Entry) -> None:
        self.match.seat(self._opponents_side, self._runner.player(entry))

    def retry_opponent(self) -> None:
        self.match.retry(self._opponents_side)

    def say(self, text: str) -> None:
        raise StarclashError("there is nobody at another computer")

    def save(self, header: str) -> Path:
        return save_numbered(replace(self.match.snapshot, title=header or self.title))

    def replay(self) -> Replay | None:
        return Replay(self.match.snapshot) if self.match.snapshot.game.outcome else None

    def close(self) -> None:
        self.match.close()

    def farewell(self) -> str:
        """What became of the game, once it is closed."""
        autosave = self.match.autosave
        if autosave.problem:
            return autosave.problem
        if self.match.snapshot.game.outcome:
            return ""
        return f"The game is saved as {autosave.path}\nTo go on with it, run starclash and choose Continue."

    @cached_property
    def _record(self) -> str:
        return records.enter(self.match.snapshot)

    @property
    def _opponents_side(self) -> int:
        return 1 - self.match.snapshot.player_side

    def _trouble(self) -> str | None:
        if self.match.autosave.problem:
            return self.match.autosave.problem
        if self.match.dropped:
            return f"The opponent's order was dropped: {self.match.dropped[0]}"
        return None

    def _stoppage(self) -> Stoppage | None:
        side = self._opponents_side
        name = opponent_in(self.match.snapshot.seats[side])
        if name and (side in self.match.faults or side in self.match.vacancies()):
            return Stoppage(name, self.match.faults.get(side))
        return None


def _installed(name: str) -> Entry | None:
    with suppress(StarclashError):
        return discovery.by_name(name)
    return None
