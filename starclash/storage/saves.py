"""The saves folder."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock

from ..snapshot.seats import THE_HOST, commander, invitation_of
from ..snapshot.snapshot import Snapshot
from ..text import cause
from . import binary, disk, folders
from .disk import BadFile
from .files import write_snapshot

AUTOSAVE = "autosave-"
Heading = binary.Heading


class SavedGame(NamedTuple):
    path: Path
    played_at: float  # as the file itself says; or else its time on disk, which a copy or a sync may have renewed
    heading: Heading | None  # None for a file that has to be opened to say more
    problem: str | None = None

    @property
    def automatic(self) -> bool:
        return self.path.name.startswith(AUTOSAVE)

    @property
    def is_finished(self) -> bool:
        return bool(self.heading and self.heading.outcome)

    @property
    def is_hosted(self) -> bool:
        seats = self.heading.seats if self.heading else ()
        return any(invitation_of(seat) not in (None, THE_HOST) for seat in seats)

    def summary(self) -> str:
        if not (heading := self.heading):
            return self.problem or "A game in a text file."
        sides = " against ".join(map(commander, heading.names, heading.seats))
        state = "Ended in cycle" if heading.outcome else "Cycle"
        return f"{state} {heading.cycle}, {heading.systems} systems: {sides}"


def saved_games() -> list[SavedGame]:
    """Newest first. A damaged file is listed with its problem."""
    paths = [path for path in folders.listing(folders.saves()) if path.suffix.lower() in (".clash", ".toml", ".gam")]
    return sorted(_looked_at(paths), key=lambda saved: -saved.played_at)


def autosaves() -> list[SavedGame]:
    """Newest first. Those that do not say when they were played are from before any that do."""

    def recency(saved: SavedGame) -> tuple[bool, float]:
        return bool(saved.heading and saved.heading.played_at), saved.played_at

    paths = [path for path in folders.listing(folders.saves()) if path.match(f"{AUTOSAVE}*.clash")]
    return sorted(_looked_at(paths), key=recency, reverse=True)


def last_hosted() -> SavedGame | None:
    return next((saved for saved in autosaves() if saved.is_hosted), None)


def save_numbered(snapshot: Snapshot) -> Path:
    """Saves under the first free name of the form clashN.clash."""
    folder = folders.saves()
    try:
        with lock_named("numbering").acquire(timeout=5):
            names = (folder / f"clash{number}.clash" for number in count(1))
            path = next(name for name in names if not name.exists())
            write_snapshot(snapshot, path)
    except OSError as error:
        raise BadFile(folder, f"cannot be written: {cause(error)}") from None
    return path


def lock_named(name: str) -> BaseFileLock:
    return FileLock(folders.home() / ".locks" / name, thread_local=False)


def _looked_at(paths: list[Path]) -> list[SavedGame]:
    found = []
    for path in paths:
        with suppress(OSError):  # removed meanwhile
            found.append(_look_at(path))
    return found


def _look_at(path: Path) -> SavedGame:
    modified = path.stat().st_mtime
    if path.suffix.lower() != ".clash":
        return SavedGame(path, modified, None)
    try:
        heading = binary.heading(disk.read(path), path)
    except BadFile as error:
        return SavedGame(path, modified, None, error.reason)
    return SavedGame(path, heading.played_at or modified, heading)
