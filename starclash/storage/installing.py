"""Putting packs into the user's folder, and taking them out again."""

import re
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..text import folded
from . import disk, folders
from .library import built_in_paths, installed_as, installed_paths, path_of_pack
from .packs import ENDING, Pack, name_of_pack

_COPY_MARK = re.compile(r" ?\([0-9]{1,3}\)$")  # which a browser adds to a second download


class Installation(NamedTuple):
    name: str
    target: Path
    data: bytes

    @classmethod
    def of(cls, pack: Pack) -> "Installation":
        name = _COPY_MARK.sub("", pack.name) or pack.name
        older = installed_as(name)
        if older in built_in_paths():
            raise StarclashError(f"a built-in pack is named {name} too: rename yours")
        return cls(name, older if older and older.is_file() else folders.scenarios() / f"{name}{ENDING}", pack.encode())

    @property
    def replaces_another(self) -> bool:
        return self.target.exists() and self.target.read_bytes() != self.data

    def carry_out(self) -> None:
        if self.replaces_another or not self.target.exists():
            disk.write(self.target, self.data)


def removable(words: str) -> Path:
    """An installed pack, by its name or its file's, even if it is damaged or a built-in one has taken that name."""
    for path in installed_paths():
        is_meant = folded(words) in (folded(name_of_pack(path)), folded(path.name))
        if is_meant or folders.typed_path(words).absolute() == path:
            return path
    raise StarclashError(f"{name_of_pack(path_of_pack(words))} is built in, and cannot be removed")


def remove(path: Path) -> Path:
    """Returns where it was put aside, for it may be somebody's only copy. Its records stay where they are."""
    return disk.put_aside(path, folders.removed())
