"""Reading with a limit, and writing all or nothing."""

import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import chain, count
from pathlib import Path

from ..engine.errors import StarclashError
from ..text import cause

MAX_FILE = 16 * 2**20

_DRAFT = re.compile(r"\.(?:([0-9]{1,9})-)?[0-9a-f]{12}\.part")  # with the id of the process that writes it
_LONGEST_WRITE = 60  # seconds


class BadFile(StarclashError):
    """A file that cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: object, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.path, self.reason = path, reason

    def __reduce__(self) -> tuple[object, ...]:
        return BadFile, (self.path, self.reason)


def read(path: Path, limit: int = MAX_FILE) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe could wait for ever
            raise BadFile(path, "this is a folder, not a file" if path.is_dir() else "not an ordinary file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadFile(path, f"cannot be read: {cause(error)}") from None
    if len(data) > limit:
        raise BadFile(path, f"too large: the limit is {limit // 2**20} MB")
    if not data:
        raise BadFile(path, "the file is empty")
    return data


def write(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replaces `path` in one step, so that a kill or a full disk leaves the previous file whole."""
    if len(data) > MAX_FILE:
        raise BadFile(path, f"not written, since it would pass the limit of {MAX_FILE // 2**20} MB")
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.getpid()}-{os.urandom(6).hex()}.part"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not private:
            _keep_permissions(target, draft)
        _replace(draft, target)
    except OSError as error:
        raise BadFile(path, f"cannot be written: {cause(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def free_name(wanted: Path, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """With a number before its ending, if it needs one. A folder has no ending, whatever dots are in its name."""
    stem, ending = (wanted.name, "") if wanted.is_dir() else (wanted.stem, wanted.suffix)
    numbered = (wanted.with_name(f"{stem}-{number}{ending}") for number in count(2))
    return next(path for path in chain([wanted], numbered) if not is_taken(path))


def put_aside(path: Path, folder: Path, name: str = "") -> Path:
    """Moves a file or a folder there, and replaces nothing."""
    target = free_name(folder / (name or path.name))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    except OSError as error:
        raise BadFile(path, f"cannot be moved to {folder}: {cause(error)}") from None
    return target


def _keep_permissions(target: Path, draft: Path) -> None:
    with suppress(OSError):  # the target may be new, and some file systems have no permissions
        draft.chmod(stat.S_IMODE(target.stat().st_mode))


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while a reader, such as a virus scanner, has the target open."""
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@cache
def _sweep(folder: Path) -> None:
    """Removes the drafts that a kill has left, the first time that we write there."""
    for path in folder.glob(".*.part"):
        with suppress(OSError):
            draft = _DRAFT.fullmatch(path.name)
            if draft and (not _may_be_running(draft[1]) or time.time() - path.stat().st_mtime > _LONGEST_WRITE):
                path.unlink()


def _may_be_running(process: str | None) -> bool:
    if process is None:
        return False
    if os.name != "posix":  # where os.kill would do more than ask
        return True
    try:
        os.kill(int(process), 0)
    except ProcessLookupError:
        return False
    return True
