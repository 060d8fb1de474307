"""A Sitting: a match with its autosave and its opponents' log, kept up whichever way it ends."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..engine.events import Event
from ..storage import folders
from ..storage.saves import Autosave
from ..storage.snapshot import Snapshot
from ..text import printable
from .match import Match

_PAUSE = 0.5
_MAX_LOG_FILE = 8 * 2**20


def log_path() -> Path:
    return folders.home() / "opponents.log"


class Sitting:
    def __init__(self, snapshot: Snapshot, resumed: Path | None = None) -> None:
        # In a game that two opponents began, the player takes over the first side.
        self.match = Match(
            snapshot if snapshot.humans else snapshot.with_seat(0, opponent=None, memory=None, remote=None)
        )
        self.autosave = Autosave(resumed)
        self._timer = threading.Timer(0, bool)
        self._committed: list[bool] = []
        self.match.subscribe(self._keep)

    def __enter__(self) -> "Sitting":
        return self

    def __exit__(self, *_: object) -> None:
        self.match.close()
        self._timer.cancel()
        self._write()
        self.autosave.close()

    def trouble(self) -> str | None:
        """Something that the player should know of, although play goes on."""
        dropped = self.match.dropped
        return self.autosave.problem or (f"The opponent's order was dropped: {dropped[0]}" if dropped else None)

    def farewell(self) -> str:
        if self.autosave.problem or self.match.snapshot.game.outcome:
            return self.autosave.problem or ""
        return f"The game is saved as {self.autosave.path}\nTo go on with it, run starclash and choose Continue."

    def _write(self) -> None:
        with self.match.lock:
            self.autosave.write(self.match.snapshot)

    def _keep(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        self._timer.cancel()
        committed, self._committed = self._committed, [seat.desk.done for seat in snapshot.seats]
        if events or committed != self._committed:
            self._write()
        else:  # orders still being given can wait for a pause in the typing
            self._timer = threading.Timer(_PAUSE, self._write)
            self._timer.start()
        for seat in snapshot.seats:
            if events and seat.log and seat.log[-1][0] == snapshot.game.cycle - 1:
                append_to_log(f"{seat.opponent}, cycle {seat.log[-1][0]}", seat.log[-1][1])


def append_to_log(heading: str, text: str) -> None:
    """The save holds the same text, so a log that cannot be written is no loss."""
    path = log_path()
    with suppress(OSError):
        full = path.exists() and path.stat().st_size > _MAX_LOG_FILE
        with path.open("w" if full else "a", encoding="utf-8") as log:
            log.write(printable(f"--- {heading}\n{text}\n"))
