"""A match with its autosave and its opponents' log, kept up whichever way it ends."""

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Protocol

from ..engine.events import Event
from ..plugins.faults import Fault
from ..snapshot.seats import opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage import folders
from ..storage.autosave import Autosave, NoAutosave
from ..text import printable
from .access import Credit
from .match import Match

_PAUSE = 0.5
_MAX_LOG_FILE = 8 * 2**20


class Witness(Protocol):
    """Sees each state of a game that is saved, on behalf of the player's records."""

    def noting(self, snapshot: Snapshot, autosave: Path | None) -> AbstractContextManager[None]: ...
    def credit(self, snapshot: Snapshot) -> Credit: ...


class AutosavedMatch(Match):
    def __init__(self, snapshot: Snapshot, autosave: Autosave | NoAutosave, witness: Witness | None = None) -> None:
        super().__init__(snapshot)
        self.autosave, self.witness = autosave, witness
        self.is_played = False  # until then it has only been opened, and leaves no trace
        self._opened = snapshot
        self._timer: threading.Timer | None = None
        self._done: list[bool] = []  # for each side, as last saved
        self._logged_fault: Fault | None = None
        self.subscribe(self._keep)
        self.subscribe(self._log)

    def close(self) -> None:
        super().close()
        self._cancel_timer()
        self.save_now()
        self.autosave.close()

    def _keep(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        self._cancel_timer()
        desks, at_first = ([seat.desk for seat in each.seats] for each in (snapshot, self._opened))
        if events or desks != at_first:
            self.is_played = True
        done = [seat.desk.done for seat in snapshot.seats]
        if events or done != self._done:
            self._done = done
            self.save_now()
        else:  # orders still being given can wait for a pause in the typing
            self._timer = threading.Timer(_PAUSE, self.save_now)
            self._timer.start()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def save_now(self) -> None:
        with self.lock:
            if self.is_played and self.witness:
                with self.witness.noting(self.snapshot, self.autosave.path):
                    self.autosave.write(self.snapshot)
            elif self.is_played or self.autosave.at_once:
                self.autosave.write(self.snapshot)

    def take_aid(self, side: int, aid: str) -> None:
        """It is saved before it is given, so that a kill cannot undo it."""
        with self.lock:
            self.note_aid(side, aid)
            self.is_played = True
            self.save_now()

    def _log(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        for side, seat in enumerate(snapshot.seats):
            fault = self.faults.get(side)
            if fault and fault is not self._logged_fault:
                self._logged_fault = fault
                _append_to_log(f"{opponent_in(seat)} {fault}", fault.detail)
            if events and seat.log and seat.log[-1].cycle == snapshot.game.cycle - 1:
                _append_to_log(f"{opponent_in(seat)}, cycle {seat.log[-1].cycle}", seat.log[-1].text)


def _append_to_log(heading: str, text: str) -> None:
    """The save holds the same text, so a log that cannot be written is no loss."""
    path = folders.opponents_log()
    with suppress(OSError):
        full = path.exists() and path.stat().st_size > _MAX_LOG_FILE
        with path.open("w" if full else "a", encoding="utf-8") as log:
            log.write(printable(f"--- {heading}\n{text}\n"))
