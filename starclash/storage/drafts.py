"""The editor's unsaved work, which is kept apart from the file that it is meant for."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import BaseFileLock

from . import disk, folders
from .disk import BadFile
from .saves import lock_named


class KeptDraft(msgspec.Struct):
    path: str
    text: str
    based_on: str | None  # the digest of that file when the work began, if there was one
    is_named: bool


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def keep(draft: KeptDraft) -> None:
    try:
        disk.write(_place_for(Path(draft.path)), msgspec.json.encode(draft))
    except UnicodeEncodeError:
        raise BadFile(draft.path, "has a name that is not Unicode") from None


def forget(path: Path) -> None:
    with suppress(OSError):
        _place_for(path).unlink()


def kept_for(path: Path) -> KeptDraft | None:
    return _read(_place_for(path))


def all_kept() -> Iterator[KeptDraft]:
    return filter(None, map(_read, folders.listing(folders.drafts())))


def lock_for(path: Path) -> BaseFileLock:
    return lock_named(f"draft-{_place_for(path).stem}")


def _place_for(path: Path) -> Path:
    return folders.drafts() / f"{digest(os.fsencode(path))}.json"


def _read(place: Path) -> KeptDraft | None:
    with suppress(BadFile, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(disk.read(place), type=KeptDraft)
    return None
