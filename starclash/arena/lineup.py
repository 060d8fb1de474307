"""Holding each entrant to one version for as long as a figure is being made of its games."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from ..engine.errors import StarclashError
from ..plugins.decisions import are_alike
from ..plugins.file_watch import WRITTEN, FileUse
from ..plugins.fingerprint import Version, versions_of
from ..plugins.sources import Entry
from .games.referee import Played
from .settings import GameSettings


class Changed(StarclashError):
    """A game was played by another version than those before it, and does not count."""


class Lineup:
    """If games are kept, not even an entrant itself may change a file that it reads. Otherwise it is free to learn.

    So is one that is sealed, since each run starts from a new copy of it.
    """

    def __init__(self, entries: Sequence[Entry], settings: GameSettings, *, games_are_kept: bool) -> None:
        self._limits = settings.runner.limits_when_isolated
        self._games_are_kept = games_are_kept
        self._plays_copies = bool(settings.scheduler)
        to_hear = [self._plays_copies or (games_are_kept and not entry.source.sealed) for entry in entries]
        heard = iter(versions_of(list(compress(entries, to_hear)), self._limits))
        self.versions = [next(heard) if is_heard else Version(entry) for entry, is_heard in zip(entries, to_hear)]

    def admit(self, played: Played) -> Played:
        """Raises Changed unless both players are still what they were."""
        clashes = [
            (self.versions[entrant], path)
            for entrant, file_uses in played.file_uses.items()
            if not self.versions[entrant].entry.source.sealed
            for path in self._clashes(self.versions[entrant], file_uses)
        ]
        for version, path in clashes:
            self._judge(version, path)
        return played

    def programs_that_changed(self) -> list[Version]:
        """After the games. A program cannot be watched, so it gives its decisions again, and new files are noted."""
        if self._plays_copies:
            return []
        programs = [version for version in self.versions if version.is_program and not version.entry.source.sealed]
        changed = []
        for version, now in zip(programs, versions_of([version.entry for version in programs], self._limits)):
            if are_alike(version.fingerprint.decisions, now.fingerprint.decisions):
                version.fingerprint.files = now.fingerprint.files | version.fingerprint.files
            else:
                changed.append(version)
        return changed

    def _clashes(self, version: Version, file_uses: Sequence[FileUse]) -> list[Path]:
        clashes = version.take_in(file_uses)
        return clashes if self._plays_copies else clashes + version.take_in(version.look_again())

    def _judge(self, version: Version, path: Path) -> None:
        name, file = version.entry.name, version.name_of(path)
        if version.has_only_grown(path):  # its closing decisions judge this run, and the next begins afresh
            return
        if not any(path in each.written for each in self.versions):
            raise Changed(f"{name}'s {file} changed while the games ran, and one figure cannot be of two versions")
        if version.is_program:  # it is another entrant's output, which only lies in this one's folder
            version.fingerprint.files[file] = WRITTEN
        elif self._games_are_kept:
            raise Changed(f"{name} rewrites {file}, which it also reads, so its games are not those of one version")
