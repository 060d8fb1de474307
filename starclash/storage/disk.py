"""Reading with a limit, and writing all or nothing."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from ..engine.errors import StarclashError
from ..text import cause

MAX_FILE = 16 * 2**20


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
    draft = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise BadFile(path, f"cannot be written: {cause(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
