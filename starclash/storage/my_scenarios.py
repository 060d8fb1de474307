"""The list of the scenarios that the user has made, wherever their files are.

Each is noted in a file of its own, which holds its path, so two editors never write over each other's notes.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..engine.errors import StarclashError
from . import disk, folders
from .disk import BadFile
from .drafts import digest
from .files import read_snapshot
from .packs import Pack, entry_of

MY_SCENARIOS = "My scenarios"
UNTITLED = "Untitled"  # the title that a new scenario starts with


@dataclass(frozen=True)
class MyScenario:
    """Its file is read once, when it is first wanted."""

    path: Path

    @cached_property
    def is_missing(self) -> bool:
        return not os.path.isfile(self.path)  # noqa: PTH113 (Path.is_file raises where a folder may not be entered)

    @cached_property
    def as_pack(self) -> Pack | StarclashError:
        """A pack of one, or why it cannot be played."""
        try:
            entry = entry_of(self.path.stem, read_snapshot(self.path))
        except StarclashError as error:
            return error
        return Pack(self.path, entry.title, "", "", (entry,))

    @property
    def title(self) -> str:
        """Its file's name stands in for one."""
        title = self.as_pack.title.strip() if isinstance(self.as_pack, Pack) else ""
        return self.path.name if title in ("", UNTITLED) else title

    @property
    def trouble(self) -> str:
        if self.is_missing:
            return "missing"
        return "" if isinstance(self.as_pack, Pack) else "broken"


def listed() -> list[MyScenario]:
    """The one that was saved last comes first."""
    found = []
    for note in folders.listing(folders.my_scenarios()):
        with suppress(BadFile, OSError, ValueError):
            path = Path(os.fsdecode(disk.read(note)).removesuffix("\n"))
            if note == _note_for(path):
                found.append((note.stat().st_mtime_ns, path))
    return [MyScenario(path) for _, path in sorted(found, reverse=True)]


def is_listed(path: Path) -> bool:
    return os.path.lexists(_note_for(path.resolve()))


def add(path: Path) -> None:
    """The scenario itself is safe by now, so a list that cannot be written must not look like a failed save."""
    whole = path.resolve()
    with suppress(BadFile):
        disk.write(_note_for(whole), os.fsencode(whole) + b"\n")


def forget(path: Path) -> None:
    """The scenario's own file stays."""
    with suppress(OSError):
        _note_for(path).unlink()


def _note_for(path: Path) -> Path:
    return folders.my_scenarios() / f"{digest(os.fsencode(path))}.txt"
