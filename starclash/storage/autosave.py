"""One autosave for each game. The latest few stay among the saves, and the rest are moved out of the way."""

import os
import time
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, Timeout

from ..snapshot.snapshot import Snapshot
from ..text import cause
from . import binary, disk, folders
from .disk import BadFile
from .saves import AUTOSAVE, SavedGame, autosaves, lock_named

OPEN_KEPT, FINISHED_KEPT = 6, 4


class Autosave:
    """The autosave of one running game. A lock keeps every other game out of it."""

    def __init__(self, resumed: Path | None = None, at_once: bool = False) -> None:
        """`at_once` is for a game that is worth keeping even before its first order."""
        self.at_once = at_once
        self._lock = _claim(resumed) if resumed and _is_autosave(resumed) else None
        fresh = folders.saves() / f"{AUTOSAVE}{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.clash"
        self.path = resumed if resumed and self._lock else fresh
        self._lock = self._lock or _claim(self.path)
        self.problem: str | None = None  # why the last write failed
        self._encoder = binary.Encoder()
        self._written: Snapshot | None = None

    def write(self, snapshot: Snapshot) -> None:
        if snapshot is self._written:
            return
        try:
            disk.write(self.path, self._encoder.encode(snapshot, played_at=time.time()))
        except BadFile as error:
            self.problem = f"The autosave {error.reason}."
        else:
            self.problem, self._written = None, snapshot

    @property
    def is_written(self) -> bool:
        return self._written is not None

    def close(self) -> None:
        if not self._lock:
            return
        if self._written:
            _clear_away()
        self._lock.release()
        self._lock = None


class NoAutosave:
    """For a game that is not worth keeping."""

    path = problem = None
    at_once = is_written = False

    def write(self, snapshot: Snapshot) -> None:
        pass

    def close(self) -> None:
        pass


def to_continue() -> SavedGame | None:
    """The game played last, of those that are whole, not over, and not being played."""
    for saved in autosaves():
        if saved.heading and not saved.heading.outcome and (lock := _claim(saved.path)):
            lock.release()
            with suppress(BadFile):
                binary.decode(disk.read(saved.path), saved.path)
                return saved
    return None


def delete_save(path: Path) -> None:
    if not (lock := _claim(path)):
        raise BadFile(path, "this game is being played")
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(path, f"cannot be deleted: {cause(error)}") from None
    finally:
        lock.release()


def _is_autosave(path: Path) -> bool:
    return path.match(f"{AUTOSAVE}*.clash") and path.absolute().parent == folders.saves()


def _claim(path: Path) -> BaseFileLock | None:
    lock = lock_named(path.stem)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    except OSError:
        pass  # where no lock can be made no autosave can be either, and writing will say so
    return lock


def _clear_away() -> None:
    """Nothing is deleted. A game with a guest stays, since the guest may come back at any time."""
    saves = autosaves()
    finished = [saved for saved in saves if saved.is_finished]
    still_open = [saved for saved in saves if saved not in finished and not saved.is_hosted]
    for saved in [*finished[FINISHED_KEPT:], *still_open[OPEN_KEPT:]]:
        if lock := _claim(saved.path):
            with suppress(OSError):
                folders.older_saves().mkdir(exist_ok=True)
                saved.path.replace(folders.older_saves() / saved.path.name)
            lock.release()
