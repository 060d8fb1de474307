"""A match with its autosave and its opponents' log, kept up whichever way it ends."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from ..engine.events import Event
from ..plugins.faults import Fault
from ..storage import folders
from ..storage.autosave import Autosave, NoAutosave
from ..storage.seats import opponent_in
from ..storage.snapshot import Snapshot
from ..text import printable
from .match import Match

_PAUSE = 0.5
_MAX_LOG_FILE = 8 * 2**20


class AutosavedMatch(Match):
    def __init__(self, snapshot: Snapshot, autosave: Autosave | NoAutosave) -> None:
        super().__init__(snapshot)
        self.autosave = autosave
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
            self.autosave.write(self.snapshot)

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
