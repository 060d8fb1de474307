"""Replays that a tournament without a folder keeps in the user's: its crashes, and each entrant's first loss."""

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..storage import disk, folders
from ..storage.disk import BadFile

MOST_KEPT = 1000


def file_name(label: str) -> str:
    return re.sub(r"[^\w-]+", "_", label)[-30:]


def keep_example(labels: Sequence[str], replay: bytes) -> Path | None:
    """Named after its content, so that no other game can come to stand under a name that we have printed."""
    path = _folder() / f"{'-'.join(map(file_name, labels))}-{hashlib.sha256(replay).hexdigest()[:8]}.clash"
    try:
        disk.write(path, replay)
    except BadFile:
        return None
    return path


def drop_old_examples() -> None:
    with suppress(OSError):
        examples = [each for each in folders.listing(_folder()) if re.fullmatch(r".*-[0-9a-f]{8}\.clash", each.name)]
        for old in sorted(examples, key=os.path.getmtime)[:-MOST_KEPT]:
            old.unlink()


def _folder() -> Path:
    return folders.home() / "arena"
