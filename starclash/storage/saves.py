"""The saves folder: numbered saves, and one autosave for each game."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from ..text import cause
from . import binary, disk, folders
from .disk import BadFile
from .seats import THE_HOST, commander, invitation_of
from .snapshot import Snapshot

_AUTOSAVE = "autosave-"


class SavedGame(NamedTuple):
    path: Path
    modified: float
    heading: binary.Heading | None  # None for a file that has to be opened to say more
    problem: str | None = None

    @property
    def automatic(self) -> bool:
        return self.path.name.startswith(_AUTOSAVE)

    def summary(self) -> str:
        if not (heading := self.heading):
            return self.problem or "A game in a text file."
        sides = " against ".join(map(commander, heading.names, heading.seats))
        state = "Ended in cycle" if heading.outcome else "Cycle"
        return f"{state} {heading.cycle}, {heading.systems} systems: {sides}"


def saved_games() -> list[SavedGame]:
    """Newest first. A damaged file is listed with its problem."""
    found = []
    for path in folders.listing(folders.saves()):
        with suppress(OSError):  # removed meanwhile
            if path.suffix.lower() == ".clash":
                found.append(_look_at(path))
            elif path.suffix.lower() in (".toml", ".gam"):
                found.append(SavedGame(path, path.stat().st_mtime, None))
    return sorted(found, key=lambda saved: -saved.modified)


def _look_at(path: Path) -> SavedGame:
    try:
        return SavedGame(path, path.stat().st_mtime, binary.heading(disk.read(path), path))
    except BadFile as error:
        return SavedGame(path, path.stat().st_mtime, None, error.reason)


def to_continue() -> SavedGame | None:
    """The latest autosave of a game that is neither over nor being played."""
    with suppress(OSError):
        paths = [path for path in folders.listing(folders.saves()) if path.match(f"{_AUTOSAVE}*.clash")]
        for saved in map(_look_at, sorted(paths, key=lambda path: -path.stat().st_mtime)):
            if not (saved.heading and saved.heading.outcome) and (lock := _claim(saved.path)):
                lock.release()
                return saved
    return None


def last_hosted() -> SavedGame | None:
    for saved in saved_games():
        seats = saved.heading.seats if saved.automatic and saved.heading else ()
        if any(invitation_of(seat) not in (None, THE_HOST) for seat in seats):
            return saved
    return None


def save_numbered(snapshot: Snapshot) -> Path:
    """Saves under the first free name of the form clashN.clash."""
    folder = folders.saves()
    try:
        with _lock("numbering").acquire(timeout=5):
            path = next(path for n in count(1) if not (path := folder / f"clash{n}.clash").exists())
            disk.write(path, binary.encode(snapshot))
    except OSError as error:
        raise BadFile(folder, f"cannot be written: {cause(error)}") from None
    return path


class Autosave:
    """The autosave of one running game. A lock keeps every other game out of it."""

    def __init__(self, resumed: Path | None = None) -> None:
        self._lock = None
        if resumed and resumed.match(f"{_AUTOSAVE}*.clash") and resumed.absolute().parent == folders.saves():
            self._lock = _claim(resumed)
        fresh = folders.saves() / f"{_AUTOSAVE}{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.clash"
        self.path = resumed if resumed and self._lock else fresh
        self._lock = self._lock or _claim(self.path)
        self.problem: str | None = None  # why the last write failed
        self._written: Snapshot | None = None

    def write(self, snapshot: Snapshot) -> None:
        if snapshot is self._written:
            return
        try:
            disk.write(self.path, binary.encode(snapshot))
            self.problem, self._written = None, snapshot
        except BadFile as error:
            self.problem = f"The autosave {error.reason}."

    def close(self) -> None:
        if self._lock:
            self._lock.release()


def _lock(name: str) -> BaseFileLock:
    return FileLock(folders.home() / ".locks" / name, thread_local=False)


def _claim(path: Path) -> BaseFileLock | None:
    lock = _lock(path.stem)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    except OSError:
        pass  # where no lock can be made no autosave can be either, and writing will say so
    return lock
