"""A game that runs on this computer, as its front end sees it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ..engine.errors import StarclashError
from ..plugins import discovery
from ..plugins.fingerprint import origin_of, revision_of
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..snapshot.seats import CHANGE_OF_OPPONENT, OpponentSeat, opponent_in
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk
from ..storage.autosave import Autosave, NoAutosave
from ..storage.saves import save_numbered
from .access import Credit, SideState, Status, Stoppage, Surrender
from .autosaved import AutosavedMatch, Witness
from .replay import Replay
from .sequels import following
from .surrender import surrender_in


class LocalSide:
    def __init__(self, match: AutosavedMatch, side: int) -> None:
        self._match, self._side = match, side

    def state(self) -> SideState:
        with self._match.lock:
            return SideState(self._match.view(self._side), self._match.desk(self._side))

    def write(self, cycle: int, desk: Desk) -> None:
        self._match.write(self._side, cycle, desk)

    def note_aid(self, aid: str) -> None:
        self._match.take_aid(self._side, aid)

    def told(self) -> Sequence[str]:
        return self._match.snapshot.seats[self._side].told

    def note_told(self, result: str) -> None:
        self._match.note_told(self._side, result)
        self._match.save_now()

    def resign(self) -> None:
        self._match.resign(self._side)


class LocalGame:
    seed_is_known = False  # because the player chose it
    opponent: Entry | None = None  # the one that is seated

    def __init__(
        self,
        snapshot: Snapshot,
        runner: Runner,
        autosave: Autosave | NoAutosave,
        opponent: Entry | None = None,
        witness: Witness | None = None,
    ) -> None:
        """`opponent` plays in place of the one that the snapshot names."""
        self.title, self.scenario = snapshot.title, snapshot.scenario
        self.match = AutosavedMatch(snapshot, autosave, witness)
        self.sides = [LocalSide(self.match, side) for side in snapshot.humans]
        self._runner = runner
        self._has_namesake = False
        self._notice: str | None = None
        self._first_cycle = snapshot.game.cycle
        for name in self.match.vacancies().values():
            entry = opponent or _installed(name, runner)
            self._has_namesake = bool(entry and not opponent and self._is_namesake(entry))
            if entry and not self._has_namesake:
                self.seat_opponent(entry)
        self.match.begin()

    def is_ready(self) -> bool:
        return True

    def watch(self, on_change: Callable[[], object]) -> None:
        self.match.subscribe(lambda *_: on_change())

    def status(self) -> Status:
        with self.match.lock:
            game, witness = self.match.snapshot.game, self.match.witness
            credit = witness.credit(self.match.snapshot) if witness else Credit()
            return Status(
                self._trouble() or credit.warning or None,
                self._stoppage(),
                unsaved=bool(self.match.autosave.problem),
                seed=game.seed if game.outcome or self.seed_is_known else None,
                credit=credit,
                surrender=surrender_in(self.match.snapshot, self.opponent, self.match.view(self._opponents_side)),
                next_scenario=self._next_scenario if game.outcome else "",
            )

    def seat_opponent(self, entry: Entry) -> None:
        side, revision = self._opponents_side, revision_of(entry)
        before = self.match.snapshot.seats[side]
        if isinstance(before, OpponentSeat) and before.name == entry.label and before.revision not in ("", revision):
            self._notice = f"{entry.name} has changed since this game was saved."
            keeps_its_rating = entry.source.built_in and not before.origin and not self.scenario.identity
            if self.match.snapshot.game.turns and not keeps_its_rating:
                self.match.note_aid(1 - side, CHANGE_OF_OPPONENT)
        player, self.opponent = self._runner.player(entry), entry
        with self.match.lock:
            self.match.seat(side, player)
            self.match.note_revision(side, revision, origin_of(entry))

    def retry_opponent(self) -> None:
        self.match.retry(self._opponents_side)

    def accept_surrender(self) -> None:
        with self.match.lock:
            if self.status().surrender is not Surrender.OFFERED:
                raise StarclashError("the enemy does not offer to surrender")
            self.match.resign(self._opponents_side)

    def say(self, text: str) -> None:
        raise StarclashError("there is nobody at another computer")

    def save(self, header: str) -> Path:
        self.match.save_now()  # so that the witness has seen all that the save holds
        return save_numbered(replace(self.match.snapshot, title=header or self.title))

    def keep(self) -> str | None:
        self.match.save_now()
        return self.match.autosave.problem

    def replay(self) -> Replay | None:
        return Replay(self.match.snapshot) if self.match.snapshot.game.outcome else None

    def close(self) -> None:
        self.match.close()

    def farewell(self) -> str:
        """What became of the game, once it is closed."""
        autosave = self.match.autosave
        if autosave.problem:
            return autosave.problem
        if self.match.snapshot.game.outcome or not autosave.is_written:
            return ""
        return f"The game is saved as {autosave.path}\nTo go on with it, run starclash and choose Continue."

    @cached_property
    def _next_scenario(self) -> str:
        place = following(self.scenario.identity)
        return f"{place.pack.name}:{place.entry.name}" if place else ""

    @property
    def _opponents_side(self) -> int:
        return 1 - self.match.snapshot.player_side

    def _trouble(self) -> str | None:
        if self.match.autosave.problem:
            return self.match.autosave.problem
        if self.match.dropped:
            return f"The opponent's order was dropped: {self.match.dropped[0]}"
        return self._notice if self.match.snapshot.game.cycle == self._first_cycle else None

    def _is_namesake(self, entry: Entry) -> bool:
        """The same code in another place is the same opponent, and so is changed code in the same place."""
        seat = self.match.snapshot.seats[self._opponents_side]
        if not isinstance(seat, OpponentSeat) or not seat.revision:
            return False
        return seat.origin != origin_of(entry) and seat.revision != revision_of(entry)

    def _stoppage(self) -> Stoppage | None:
        side = self._opponents_side
        name = opponent_in(self.match.snapshot.seats[side])
        if name and (side in self.match.faults or side in self.match.vacancies()):
            return Stoppage(name, self.match.faults.get(side), self._has_namesake)
        return None


def _installed(label: str, runner: Runner) -> Entry | None:
    """Its options are left for the opponent to check, since its complaint is shown to the player."""
    name, _, options = label.partition(":")
    with suppress(StarclashError):
        return discovery.by_name(name, runner)._replace(options=options)
    return None
