"""The set-up of the last new game, which the next one starts from."""

from contextlib import suppress
from pathlib import Path

import msgspec

from . import disk, folders
from .disk import BadFile


class StoredSetup(msgspec.Struct):
    systems: int
    depth: int
    humans: int
    opponent: str
    names: tuple[str, str]
    extra: tuple[int, int]
    fair: bool


def last_setup() -> StoredSetup | None:
    """It is only a convenience, so a damaged file counts as none."""
    with suppress(BadFile, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(disk.read(_path(), 2**20), type=StoredSetup)
    return None


def remember_setup(setup: StoredSetup) -> None:
    with suppress(BadFile):
        disk.write(_path(), msgspec.json.encode(setup))


def _path() -> Path:
    return folders.home() / "last-setup.json"
