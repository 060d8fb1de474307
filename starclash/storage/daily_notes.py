"""What is known of a day beside its game: its sector's par, and how its problem went."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec

from . import disk, folders
from .disk import BadFile


class Par(msgspec.Struct, frozen=True):
    cycle: int | None  # None where admiral did not win


class ProblemResult(msgspec.Struct, frozen=True):
    tries: int = 0
    solved: bool = False
    helped: bool = False  # by a nudge, or a look at the solution

    def followed_by(self, tries: int, solved: bool, helped: bool) -> "ProblemResult":
        """With a later sitting."""
        return ProblemResult(self.tries + tries, solved, self.helped or helped)


class DailyNotes(msgspec.Struct, frozen=True):
    version: Literal[1] = 1
    par: Par | None = None  # until it has been worked out
    problem: ProblemResult | None = None


def read_notes(day: date) -> DailyNotes:
    """No rating or streak rests on them, so a damaged file counts as none."""
    return _stored(day) or DailyNotes()


def write_notes(day: date, notes: DailyNotes) -> None:
    """A file that cannot be read is put aside, since it may be from a later release."""
    path = _path(day)
    if path.exists() and not _stored(day):
        disk.put_aside(path, path.parent, f"{path.stem}-unreadable.json")
    disk.write(path, msgspec.json.encode(notes))


def _stored(day: date) -> DailyNotes | None:
    with suppress(BadFile, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(disk.read(_path(day)), type=DailyNotes)
    return None


def _path(day: date) -> Path:
    return folders.home() / "daily" / f"notes-{day}.json"
