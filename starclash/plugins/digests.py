"""Short digests of files and texts, by which a change is noticed."""

import hashlib
import os
import stat
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

MISSING = "missing"  # in place of a digest, where there is no file to read

_LARGEST_READ = 64 * 2**20  # bytes. A larger file is known by its size and date, so that no cycle waits for it


class Stamp(NamedTuple):
    """All that the file system knows of a file's last change."""

    size: int
    modified: int
    changed: int
    inode: int


def stamp_of(path: Path) -> Stamp | None:
    """None for all but an ordinary file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def digest_of_file(path: Path) -> str:
    stamp = stamp_of(path)
    if not stamp:
        return MISSING
    if stamp.size > _LARGEST_READ:
        return digest_of_text(f"{stamp.size} {stamp.modified}")
    try:
        return _digest_of_content(path, stamp)
    except OSError:
        return MISSING


def digest_of_text(text: str) -> str:
    return digest_of_bytes(os.fsencode(text))


def digest_of_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@lru_cache(maxsize=50_000)
def _digest_of_content(path: Path, stamp: Stamp) -> str:
    """The stamp is there so that a file is read again only once it has changed."""
    return digest_of_bytes(path.read_bytes())
